package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.tutor.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "puzzle",
    description = "Find the positions of a game where just one move wins; with no game, draw one.")
final class PuzzleCommand extends GameCommand {
  @Mixin SolverOptions resources;

  @Option(names = "--seed", paramLabel = "N", description = "Draws the same puzzle every time.")
  @Nullable Long seed;

  @Override
  int run(Terminal terminal) throws IOException {
    boolean given = file != null || moves != null || from != null;
    if (given && seed != null) {
      throw new MancalaException("give a game or --seed, not both");
    }
    Game game = oneGame(terminal).toRecord().game();
    List<Puzzle> puzzles =
        given
            ? resources.tutor(terminal).puzzles(game)
            : resources
                .tutor(terminal)
                .puzzle(game.rules(), seed != null ? seed : new Random().nextLong())
                .stream()
                .toList();
    if (json) {
      terminal.print(
          new JsonLine().put("puzzles", puzzles.stream().map(PuzzleCommand::toJson).toList()));
    } else if (puzzles.isEmpty()) {
      terminal.print(wording.say("command.no-puzzle"));
    } else {
      puzzles.forEach(puzzle -> terminal.print(toText(puzzle)));
    }
    return DONE;
  }

  private static JsonLine toJson(Puzzle puzzle) {
    return new JsonLine()
        .put("position", puzzle.position())
        .put("difficulty", puzzle.difficulty())
        .put("best", puzzle.move())
        .put("line", puzzle.line());
  }

  private String toText(Puzzle puzzle) {
    return puzzle.position().diagram()
        + "\n"
        + wording.say(
            "command.puzzle",
            "side",
            puzzle.move().side(),
            "n",
            puzzle.difficulty(),
            "position",
            puzzle.position(),
            "line",
            puzzle.line(),
            "outcome",
            puzzle.line().outcome().orElseThrow().toString(wording));
  }
}
