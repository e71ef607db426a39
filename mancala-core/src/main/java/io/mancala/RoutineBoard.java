package io.mancala;

import io.mancala.internal.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The search board of any ruleset: its own routine, run on a stack of boards. */
final class RoutineBoard extends SearchBoard {
  private final @Nullable Clause repetition;
  private Board[] boards = {};
  private int[] legal = {};

  RoutineBoard(Position root) {
    super(root);
    repetition = root.rules().repetition().orElse(null);
    grow();
    legal[0] = root.legalMask();
  }

  @Override
  protected int legalMoves(int ply) {
    return legal[ply];
  }

  @Override
  protected boolean advance(int ply, int pit) {
    if (ply + 1 == boards.length) {
      grow();
    }
    if (!Position.contains(legal[ply], pit)) {
      return false;
    }
    Board after = boards[ply + 1];
    after.copy(boards[ply]);
    legal[ply + 1] = after.move(rules(), boards[ply].cells(), pit);
    if (repetition != null && repeats(ply, after.cells())) {
      after.endByRepetition(repetition);
      legal[ply + 1] = 0;
    }
    return true;
  }

  @Override
  protected int cell(int ply, int cell) {
    return boards[ply].seeds(cell);
  }

  /** Looks back from a ply for the same cells, as far as the stores are the same. */
  private boolean repeats(int ply, int[] cells) {
    for (int back = ply;
        back >= 0 && Layout.sameStores(rules().pits(), boards[back].cells(), cells);
        back--) {
      if (Arrays.equals(boards[back].cells(), cells)) {
        return true;
      }
    }
    return false;
  }

  private void grow() {
    Board[] old = boards;
    boards = new Board[Math.max(32, 2 * old.length)];
    Arrays.setAll(boards, ply -> ply < old.length ? old[ply] : root.scratch());
    legal = Arrays.copyOf(legal, boards.length);
  }
}
