package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleTest {
  private final Tutor tutor = Tutor.create().withSolver(Solver.create().withThreads(1));

  static Stream<Arguments> kinds() {
    return Stream.of(Puzzle.Theme.values())
        .flatMap(theme -> Stream.of(1, 2, 3).map(difficulty -> Arguments.of(theme, difficulty)));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void eachHasOneAnswerForSouthAndAReason(Puzzle.Theme theme, int difficulty) {
    List<Puzzle> puzzles = tutor.puzzles(Rulesets.boqi(), theme, difficulty, 2, 1);
    assertEquals(2, puzzles.stream().map(Puzzle::position).distinct().count());

    for (Puzzle puzzle : puzzles) {
      Position position = puzzle.position();
      assertEquals(
          List.of(Side.SOUTH, theme, difficulty),
          List.of(position.toMove(), puzzle.theme(), Math.min(3, puzzle.difficulty())));
      if (puzzle.asks() == Exercise.Asks.MOVE) {
        assertEquals(
            List.of(puzzle.move()),
            moves(position).filter(move -> answers(move, theme, difficulty)).toList());
        assertEquals(
            Optional.empty(), tutor.consider(Game.from(position), puzzle.answer()).better());
      } else {
        assertEquals(counted(puzzle), puzzle.answer(), puzzle::toString);
      }
      for (Answer answer : puzzle.answers()) {
        assertEquals(answer.choice() == puzzle.answer(), answer.isRight());
        assertFalse(answer.toString().contains("{"), answer::toString);
        if (puzzle.asks() == Exercise.Asks.MOVE && position.isLegal(answer.choice())) {
          assertShows(answer, puzzle);
        }
      }

      Wording chinese = Wording.of(Locale.CHINESE);
      String words = puzzle.question(chinese) + puzzle.reason().toString(chinese);
      assertFalse(words.matches(".*[a-z{].*"), words);
    }
  }

  private static void assertShows(Answer answer, Puzzle puzzle) {
    Move last = answer.line().get(answer.line().size() - 1);
    assertEquals(puzzle.position().preview(answer.choice()), answer.line().get(0));
    boolean works =
        switch (puzzle.theme()) {
          case MOVE_AGAIN -> last.earnsExtraMove();
          case CAPTURE -> last.side() == Side.SOUTH && takes(last);
          case SAVE_A_PIT -> last.side() == Side.SOUTH || !takes(last);
          default -> last.outcome().orElseThrow().winner().equals(Optional.of(Side.SOUTH));
        };
    assertEquals(answer.isRight(), works, answer::toString);
  }

  /** Counts on Boqi's ring of thirteen cells, which has the store at 6. */
  private static int counted(Puzzle puzzle) {
    int pit = puzzle.move().pit();
    int last = (pit - 1 + puzzle.position().seeds(Side.SOUTH, pit)) % 13;
    return switch (puzzle.theme()) {
      case LAST_SEED -> last;
      case REACH_THE_STORE -> Math.floorMod(6 - last, 13);
      default ->
          puzzle.position().play(pit).store(Side.SOUTH) - puzzle.position().store(Side.SOUTH);
    };
  }

  @Test
  void aSeedDrawsTheSamePuzzles() {
    assertEquals(
        tutor.puzzles(Rulesets.oware(), Puzzle.Theme.CAPTURE, 1, 2, 1),
        tutor.puzzles(Rulesets.oware(), Puzzle.Theme.CAPTURE, 1, 2, 1));
  }

  @Test
  void aSeedThatOnlyFallsIntoATuzdykIsNoCapture() {
    Position position =
        Samples.position("togyzkumalak", "1,1,1,0,0,0,0,0,3:60/2,0,2,2,2,2,2,2,2:60/S/tuzdyk=N2");
    assertEquals(1, position.preview(9).captured());
    assertEquals(Optional.empty(), new Tactics(Puzzle.Theme.CAPTURE, position).puzzle(1));
  }

  private boolean answers(Move move, Puzzle.Theme theme, int moves) {
    return switch (theme) {
      case MOVE_AGAIN ->
          move.after().isToMove(Side.SOUTH)
              && (moves == 1
                  || moves(move.after()).anyMatch(next -> answers(next, theme, moves - 1)));
      case CAPTURE -> takesInTime(move, moves);
      case SAVE_A_PIT -> !canTake(move.after(), Side.NORTH, moves);
      default -> Solver.create().withThreads(1).solve(move.after()).value() > 0;
    };
  }

  /** In Boqi a lone seed is banked with nothing opposite, which is no capture to a child. */
  private static boolean takes(Move move) {
    return move.captured() > 1;
  }

  private static boolean takesInTime(Move move, int turns) {
    return takes(move)
        || canTake(move.after(), move.side(), move.earnsExtraMove() ? turns : turns - 1);
  }

  private static boolean canTake(Position position, Side side, int moves) {
    if (moves == 0 || position.isOver()) {
      return false;
    }
    return position.isToMove(side)
        ? moves(position).anyMatch(move -> takesInTime(move, moves))
        : moves(position).allMatch(move -> canTake(move.after(), side, moves));
  }

  private static Stream<Move> moves(Position position) {
    return position.legalMoves().stream().map(position::preview);
  }

  @ParameterizedTest
  @EnumSource(Puzzle.Theme.class)
  void theEasiestNeedOneMoveAndASmallCount(Puzzle.Theme theme) {
    for (Puzzle puzzle : tutor.puzzles(Rulesets.boqi(), theme, 1, 4, 2)) {
      assertEquals(List.of(puzzle.move()), puzzle.line().moves());
      assertTrue(puzzle.position().seeds(Side.SOUTH, puzzle.move().pit()) <= 10);
    }
  }

  @Test
  void whatCannotBeSetIsEmptyOrRefused() {
    Ruleset oware = Rulesets.oware();
    assertEquals(List.of(), tutor.puzzles(oware, Puzzle.Theme.MOVE_AGAIN, 1, 1, 1));
    assertEquals(
        "Oware has no extra moves.",
        Puzzle.Theme.MOVE_AGAIN.whyNot(oware).orElseThrow().toString(Wording.english()));
    assertEquals(Optional.empty(), Puzzle.Theme.CAPTURE.whyNot(oware));
    assertEquals(1, tutor.puzzles(oware, Puzzle.Theme.WIN_THE_ENDING, 1, 1, 1).size());
    assertThrows(
        LimitExceededException.class, () -> tutor.puzzles(oware, Puzzle.Theme.CAPTURE, 4, 1, 1));
    assertThrows(
        LimitExceededException.class, () -> tutor.puzzles(oware, Puzzle.Theme.CAPTURE, 1, 0, 1));
  }
}
