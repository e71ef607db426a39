package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Wording;
import io.mancala.notation.IllegalRecordException;
import io.mancala.notation.Notation;
import io.mancala.render.View;
import io.mancala.tutor.Figure;
import io.mancala.tutor.Hint;
import io.mancala.tutor.ReviewedMove;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "hint", description = "Suggest a move, and say why.")
final class HintCommand extends GameCommand {
  @Mixin SolverOptions resources;
  @Mixin WeightsOption weights;
  @Mixin SideOption reader;

  @Option(names = "--all", description = "Give the value of every legal move.")
  boolean all;

  @Option(
      names = "--try",
      paramLabel = "MOVE",
      description = "Say what a move of your own would cost, and why.")
  @Nullable String own;

  @Override
  int run(Terminal terminal) throws IOException {
    Game game = oneGame(terminal).toRecord().game();
    if (game.isOver()) {
      throw new MancalaException(
          "the game is over, so there is no move to suggest: " + game.outcome().orElseThrow());
    }
    Tutor tutor = weights.advising(resources.tutor(terminal), terminal, wording, game);
    if (all && own != null) {
      throw new MancalaException("give --all or --try, not both");
    }
    if (all) {
      printValues(terminal, game, tutor.values(game));
      return DONE;
    }
    if (own != null) {
      Wording addressed = reader.side().map(wording::addressing).orElse(wording);

      List<Move> tried;
      try {
        tried = Notation.NATIVE.readMoves(game.position(), own).moves();
      } catch (IllegalRecordException e) {
        terminal.fail("--try is illegal: " + e.replay().fault().orElseThrow().message(wording));
        return BREAKS_RULES;
      }
      if (tried.size() != 1) {
        throw new MancalaException("--try takes one move, such as 3");
      }
      ReviewedMove verdict = tutor.consider(game, tried.get(0).pit());
      terminal.print(
          json
              ? new JsonLine().putAll(View.in(addressed).of(verdict))
              : game.position().diagram() + "\n" + verdict.toString(addressed));
      return DONE;
    }
    Hint hint = tutor.hint(game);
    terminal.print(
        !json
            ? game.position().diagram()
                + "\n"
                + wording.say("command.hint", "side", game.toMove(), "hint", hint.toString(wording))
                + (hint.turn().size() == 1
                    ? ""
                    : "\n"
                        + wording.say(
                            "command.turn",
                            "moves",
                            hint.turn().stream()
                                .map(Move::toString)
                                .collect(Collectors.joining(" "))))
            : new JsonLine().putAll(View.in(wording).of(hint)));
    return DONE;
  }

  private void printValues(Terminal terminal, Game game, Map<Integer, Figure> values) {
    if (json) {
      terminal.print(new JsonLine().putAll(View.in(wording).of(game, values)));
      return;
    }
    terminal.print(game.position().diagram() + "\n" + wording.say("command.values.heading"));
    values.forEach(
        (pit, value) ->
            terminal.print(
                wording.say("command.values", "move", game.preview(pit), "value", value)));
  }
}
