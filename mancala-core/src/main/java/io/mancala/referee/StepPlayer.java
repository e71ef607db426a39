package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.Layout;

/** Applies a move's steps to bare counts, as an animation would. */
final class StepPlayer {
  private StepPlayer() {}

  /** Returns a cell's place among {@link Position#counts()}. */
  private static int index(int pits, Cell cell) {
    return (cell.side() == Side.SOUTH ? 0 : pits + 1) + (cell.isStore() ? pits : cell.pit() - 1);
  }

  static int[] play(Move move) {
    return play(move, true);
  }

  static int[] beforeSweep(Move move) {
    return play(move, false);
  }

  private static int[] play(Move move, boolean sweeps) {
    int pits = move.before().rules().pits();
    int[] counts = move.before().counts();
    for (Step step : move.steps()) {
      int cell = index(pits, step.cell());
      switch (sweeps || step.kind() != Step.Kind.SWEEP ? step.kind() : Step.Kind.NO_SWEEP) {
        case LIFT -> counts[cell] -= step.seeds();
        case DROP -> counts[cell]++;
        case CAPTURE, SWEEP -> {
          counts[cell] -= step.seeds();
          counts[index(pits, Cell.storeOf(step.side()))] += step.seeds();
        }
        case SWAP -> Layout.swapRows(pits, counts);
        default -> {}
      }
    }
    return counts;
  }
}
