package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.tutor.Hint;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "hint", description = "Suggest a move, and say why.")
final class HintCommand extends GameCommand {
  @Mixin SolverOptions resources;

  @Override
  int run(Terminal terminal) throws IOException {
    Game game = oneGame(terminal).toRecord().game();
    if (game.isOver()) {
      throw new MancalaException(
          "the game is over, so there is no move to suggest: " + game.outcome().orElseThrow());
    }
    Hint hint = resources.tutor().hint(game);
    terminal.print(
        !json
            ? game.position().diagram() + "\n" + game.toMove() + ": " + hint
            : new Json()
                .put("best", hint.move())
                .put("margin", hint.margin().seeds())
                .put("exact", hint.margin().isExact())
                .put("text", hint)
                .put(
                    "reasons",
                    hint.reasons().stream()
                        .map(
                            reason ->
                                new Json()
                                    .put("code", Json.code(reason.kind()))
                                    .put("pits", reason.pits())
                                    .put("seeds", reason.seeds())
                                    .put("text", reason))
                        .toList()));
    return DONE;
  }
}
