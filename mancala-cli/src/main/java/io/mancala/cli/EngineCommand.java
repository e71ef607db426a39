package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.bot.Bot;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "engine",
    description = "Play as a UCI engine, for Aualé or a match. The default rules are oware.")
final class EngineCommand extends Subcommand {
  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      description = "Who plays: " + Bots.KINDS + ". Default: strongest.")
  String player = "strongest";

  @Option(names = "--seed", paramLabel = "N", description = "Makes the bot's choices repeatable.")
  long seed = new Random().nextLong();

  @Mixin Bots bots = new Bots();

  @Override
  int run(Terminal terminal) throws IOException {
    if (json || notationName != null) {
      throw new MancalaException("an engine speaks only UCI, so it takes no --json or --notation");
    }
    rulesId = Objects.requireNonNullElse(rulesId, Rulesets.oware().id());
    Position start = start();
    Optional<LongFunction<Bot>> library = Bots.library(player, start.rules(), terminal);
    Bot bot = library.isPresent() ? library.get().apply(seed) : own(terminal);
    new UciServer(terminal, bot, start, this::known).serve();
    return DONE;
  }

  private Bot own(Terminal terminal) throws IOException {
    // What a user's bot prints must not pass for the protocol.
    System.setOut(System.err);
    return JavaSource.instance(bots.own(player, terminal), player);
  }
}
