package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Evaluation;
import io.mancala.bot.Weights;
import io.mancala.solver.Budget;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The evaluation that a command plays or advises by. */
final class WeightsOption {
  /** More than the weights of the largest board take. */
  private static final int MOST_BYTES = 4 << 20;

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Judge positions by what learn wrote. Default: the nearest weights shipped.")
  @Nullable String file;

  /** Returns the weights that are named, if any. */
  Optional<Weights> read(Terminal terminal, Ruleset rules) {
    if (file == null) {
      return Optional.empty();
    }
    try (InputStream in = terminal.open(file)) {
      return Optional.of(parse(rules, in));
    } catch (IOException e) {
      throw new MancalaException(Terminal.describe(e));
    } catch (NotationException e) {
      throw new MancalaException(file + ": " + e.getMessage());
    }
  }

  /** Reads weights, and throws {@link NotationException} unless they are for these rules. */
  static Weights parse(Ruleset rules, InputStream in) throws IOException {
    return Weights.parse(rules, new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8));
  }

  /** Returns a tutor with those weights, or notes that it will only count the stores. */
  Tutor advising(Tutor tutor, Terminal terminal, Wording wording, Game game) {
    if (file == null
        && !game.isOver()
        && AlphaBeta.create()
            .analyse(game, Budget.ofTime(Duration.ZERO))
            .evaluation()
            .equals(Evaluation.STORES)) {
      terminal.note(wording.say("command.by-stores"));
    }
    return read(terminal, game.rules()).map(tutor::withEvaluation).orElse(tutor);
  }
}
