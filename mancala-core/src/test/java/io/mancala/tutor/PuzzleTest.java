package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
import io.mancala.solver.UnsolvableException;
import java.util.List;
import java.util.Locale;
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
    List<Puzzle> puzzles = tutor.puzzles(Rulesets.boqi(), theme, difficulty, 4, 1);
    assertEquals(4, puzzles.stream().map(Puzzle::position).distinct().count());
    assertEquals(puzzles, tutor.puzzles(Rulesets.boqi(), theme, difficulty, 4, 1));
    for (Puzzle puzzle : puzzles) {
      Position position = puzzle.position();
      assertEquals(
          List.of(Side.SOUTH, theme, difficulty),
          List.of(position.toMove(), puzzle.theme(), Math.min(3, puzzle.difficulty())));
      assertEquals(
          List.of(puzzle.move()),
          moves(position).filter(move -> answers(move, theme, difficulty)).toList());
      Wording chinese = Wording.of(Locale.CHINESE);
      String words = puzzle.question(chinese) + puzzle.reason().toString(chinese);
      assertFalse(words.matches(".*[a-z{].*"), words);
    }
  }

  private boolean answers(Move move, Puzzle.Theme theme, int moves) {
    return switch (theme) {
      case MOVE_AGAIN ->
          move.after().isToMove(Side.SOUTH)
              && (moves == 1
                  || moves(move.after()).anyMatch(next -> answers(next, theme, moves - 1)));
      case CAPTURE -> takes(move) || canTake(move.after(), Side.SOUTH, moves - 1);
      case SAVE_A_PIT -> !canTake(move.after(), Side.NORTH, moves);
      case WIN_THE_ENDING -> Solver.create().withThreads(1).solve(move.after()).value() > 0;
    };
  }

  /** In Boqi a lone seed is banked with nothing opposite, which is no capture to a child. */
  private static boolean takes(Move move) {
    return move.captured() > 1;
  }

  private static boolean canTake(Position position, Side side, int moves) {
    if (moves == 0 || position.isOver()) {
      return false;
    }
    return position.isToMove(side)
        ? moves(position).anyMatch(move -> takes(move) || canTake(move.after(), side, moves - 1))
        : moves(position).allMatch(move -> canTake(move.after(), side, moves));
  }

  private static Stream<Move> moves(Position position) {
    return position.legalMoves().stream().map(position::preview);
  }

  @ParameterizedTest
  @EnumSource(Puzzle.Theme.class)
  void theEasiestNeedOneMoveAndASmallCount(Puzzle.Theme theme) {
    for (Puzzle puzzle : tutor.puzzles(Rulesets.boqi(), theme, 1, 20, 2)) {
      assertEquals(List.of(puzzle.move()), puzzle.line().moves());
      assertTrue(puzzle.position().seeds(Side.SOUTH, puzzle.move().pit()) <= 10);
    }
  }

  @Test
  void whatCannotBeSetIsEmptyOrRefused() {
    Ruleset oware = Rulesets.oware();
    assertEquals(List.of(), tutor.puzzles(oware, Puzzle.Theme.MOVE_AGAIN, 1, 1, 1));
    assertEquals(2, tutor.puzzles(oware, Puzzle.Theme.CAPTURE, 1, 2, 1).size());
    assertThrows(
        UnsolvableException.class,
        () -> tutor.puzzles(oware, Puzzle.Theme.WIN_THE_ENDING, 1, 1, 1));
    assertThrows(
        LimitExceededException.class, () -> tutor.puzzles(oware, Puzzle.Theme.CAPTURE, 4, 1, 1));
    assertThrows(
        LimitExceededException.class, () -> tutor.puzzles(oware, Puzzle.Theme.CAPTURE, 1, 0, 1));
  }
}
