package io.mancala.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Games in which play can go round. */
class CycleTest {
  private static final Budget UNLIMITED = Budget.unlimited();

  /** A separate solver gives this the value +6. */
  private static final Position ENDING =
      Samples.position("togyzkumalak", "0,0,2,0,0,0,1,0,0:79/0,0,0,0,0,0,1,1,0:78/S");

  /**
   * With one pit, a move does nothing. With two, pit 1 takes every seed, and pit 2 moves a seed out
   * of pit 1 or back, and earns another move.
   */
  private record Shuttle(int pits) implements Ruleset {
    private static final Clause RULE = Clause.of("X1", "seeds shuttle", "Seeds shuttle.");

    @Override
    public String id() {
      return "shuttle";
    }

    @Override
    public int seeds() {
      return 1;
    }

    @Override
    public List<Clause> clauses() {
      return List.of(RULE);
    }

    @Override
    public void play(Board board, int pit) {
      Side mover = board.toMove();
      if (pit == 2) {
        int from = board.seeds(board.pit(mover, 1)) > 0 ? 1 : 2;
        board.lift(board.pit(mover, from), 1, RULE);
        board.drop(board.pit(mover, 3 - from), RULE);
        board.moveAgain(RULE);
      } else if (pits == 2) {
        board.end(Outcome.Reason.OTHER, RULE);
        board.sweep(Side.SOUTH, mover, RULE);
        board.sweep(Side.NORTH, mover, RULE);
      }
    }

    @Override
    public void endIfOver(Board board) {}
  }

  @Test
  void aGameThatCanOnlyGoRoundForEverHasOnlyBounds() {
    assertEquals("between -2 and +2", Solver.create().solve(new Shuttle(1).start()).toString());
  }

  @Test
  void aPerfectLineBacksOutOfACycle() {
    assertEquals("S1", Solver.create().perfectLine(new Shuttle(2).start(), UNLIMITED).toString());
  }

  @Test
  void anEndingThatCanGoRoundIsSolvedAndPlayedOut() {
    Solver solver = Solver.create();
    assertEquals(6, solver.solve(ENDING).value());
    Game line = solver.perfectLine(ENDING, UNLIMITED);
    assertEquals(List.of(true, 6), List.of(line.isOver(), line.position().margin()));
  }

  @Test
  void aCallThatRanOutLeavesNothingFalseForTheNext() {
    Solver solver = Solver.create();
    assertFalse(solver.solve(ENDING, Budget.ofNodes(300)).isExact());
    assertEquals(6, solver.solve(ENDING).value());
  }

  @Test
  void tooLittleMemoryForTheCyclesGivesTrueBounds() {
    Solution solution = Solver.create().withMemory(4 << 20).solve(ENDING, Budget.ofNodes(20_000));
    assertTrue(solution.lower() <= 6 && 6 <= solution.upper(), solution.toString());
  }
}
