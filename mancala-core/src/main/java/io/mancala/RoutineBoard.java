package io.mancala;

import java.util.Arrays;
import java.util.function.IntFunction;

/** The search board of any ruleset: its own routine, run on a stack of boards. */
final class RoutineBoard extends SearchBoard {

  private Board[] boards = {};
  private final IntFunction<int[]> line = this::cellsAt;
  private int[] legal = {};

  RoutineBoard(Position root) {
    super(root);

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
    legal[ply + 1] = after.move(boards[ply].cells(), pit);
    Clause ending = legal[ply + 1] != 0 ? after.endingAfter(ply, line) : null;
    if (ending != null) {
      after.endByHistory(ending);
      legal[ply + 1] = 0;
    }
    return true;
  }

  @Override
  protected int cell(int ply, int cell) {
    return cellsAt(ply)[cell];
  }

  private void grow() {
    Board[] old = boards;
    boards = new Board[Math.max(32, 2 * old.length)];
    Arrays.setAll(boards, ply -> ply < old.length ? old[ply] : root.scratch());
    legal = Arrays.copyOf(legal, boards.length);
  }

  private int[] cellsAt(int ply) {
    return boards[ply].cells();
  }
}
