package io.mancala.cli;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Message;
import io.mancala.render.View;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "puzzle",
    description =
        "Find the positions of a game where just one move wins; with no game, draw puzzles.")
final class PuzzleCommand extends GameCommand {
  @Mixin SolverOptions resources;

  @Option(names = "--seed", paramLabel = "N", description = "Draws the same puzzle every time.")
  @Nullable Long seed;

  @Option(
      names = "--theme",
      paramLabel = "NAME",
      description =
          "move-again, capture, save-a-pit, win-the-ending (the default), last-seed, seeds-banked"
              + " or reach-the-store.")
  @Nullable String theme;

  @Option(
      names = "--difficulty",
      paramLabel = "1|2|3",
      description = "1 (the default) needs one move and only counting.")
  @Nullable Integer difficulty;

  @Option(names = "--count", paramLabel = "N", description = "How many to draw. Default: 1.")
  @Nullable Integer count;

  @Override
  int run(Terminal terminal) throws IOException {
    boolean given = file != null || moves != null || from != null;
    boolean themed = theme != null || difficulty != null || count != null;
    if (given && (seed != null || themed)) {
      throw new MancalaException(
          "give a game or "
              + (themed ? "--theme, --difficulty and --count" : "--seed")
              + ", not both");
    }
    Game game = oneGame(terminal).toRecord().game();
    Tutor tutor = resources.tutor(terminal);
    long dice = seed != null ? seed : new Random().nextLong();
    int wanted = Objects.requireNonNullElse(count, 1);
    Optional<Message> whyNot = themed ? theme().whyNot(game.rules()) : Optional.empty();
    List<Puzzle> puzzles =
        whyNot.isPresent()
            ? List.of()
            : given
                ? tutor.puzzles(game)
                : themed
                    ? tutor.puzzles(
                        game.rules(),
                        theme(),
                        Objects.requireNonNullElse(difficulty, 1),
                        wanted,
                        dice)
                    : tutor.puzzle(game.rules(), dice).stream().toList();
    if (themed && puzzles.size() < wanted) {
      terminal.note(
          whyNot
              .orElse(Message.of("command.fewer-puzzles", "n", puzzles.size()))
              .toString(wording));
    }
    if (json) {
      terminal.print(
          new JsonLine().put("puzzles", puzzles.stream().map(View.in(wording)::of).toList()));
    } else if (puzzles.isEmpty() && !themed) {
      terminal.print(wording.say("command.no-puzzle"));
    } else {
      puzzles.forEach(puzzle -> terminal.print(themed ? ask(puzzle) : toText(puzzle)));
    }
    return DONE;
  }

  private Puzzle.Theme theme() {
    List<Puzzle.Theme> themes = List.of(Puzzle.Theme.values());
    return theme == null
        ? Puzzle.Theme.WIN_THE_ENDING
        : themes.stream()
            .filter(each -> JsonLine.code(each).equalsIgnoreCase(theme))
            .findFirst()
            .orElseThrow(
                () ->
                    new MancalaException(
                        "unknown theme "
                            + theme
                            + "; the themes are "
                            + themes.stream()
                                .map(JsonLine::code)
                                .collect(Collectors.joining(", "))));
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

  private String ask(Puzzle puzzle) {
    String answer =
        switch (puzzle.asks()) {
          case MOVE ->
              wording.say(
                  "command.puzzle.answer",
                  "pit",
                  pit(puzzle.answer(), wording),
                  "why",
                  puzzle.reason());
          case CELL -> solution(Cell.at(puzzle.answer(), puzzle.position().rules()), puzzle);
          case NUMBER -> solution(puzzle.answer(), puzzle);
        };
    return String.join("\n", puzzle.position().diagram(), puzzle.question(wording), answer, "");
  }

  private String solution(Object answer, Puzzle puzzle) {
    return wording.say("command.puzzle.solution", "answer", answer, "why", puzzle.reason());
  }
}
