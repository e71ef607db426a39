package io.mancala.rules.packed;

import io.mancala.cells.Cells;

/**
 * A whole Kalah position in two {@link Lanes} rows. A row's flag is its owner's right to swap. The
 * sign of South's row says that North is to move; that of North's, that the game is over.
 */
public final class Rows {
  static final long SIGN = Long.MIN_VALUE;

  public long south;
  public long north;

  /** Packs a {@link Cells} array. */
  public Rows(int pits, int[] cells) {
    int turn = cells[Cells.turn(pits)];
    south = Lanes.pack(pits, cells, 0) | (turn == 1 ? SIGN : 0);
    north = Lanes.pack(pits, cells, 1) | (turn == Cells.OVER ? SIGN : 0);
    if (cells.length > Cells.extra(pits, 0, 0)) {
      south |= cells[Cells.extra(pits, 0, 0)] * Lanes.FLAG;
      north |= cells[Cells.extra(pits, 1, 0)] * Lanes.FLAG;
    }
  }

  /** Returns one cell of a position, as {@link Cells} numbers them. */
  public static int cell(long south, long north, int pits, int cell) {
    int past = cell - Cells.turn(pits);
    if (past < 0) {
      return Lanes.cell(south, north, pits, cell);
    }
    if (past == 0) {
      return north < 0 ? Cells.OVER : (int) (south >>> 63);
    }
    return (int) (past == 1 ? south : north) >>> 7 & 1;
  }

  /** Returns the legal moves of a position. */
  public static int legalMoves(long south, long north) {
    long own = FastMove.key(south, north);
    return north < 0 ? 0 : Lanes.occupied(own) | ((int) own >>> 7 & 1);
  }

  /** Returns all the seeds. */
  int total() {
    return Lanes.store(Lanes.swept((south + north) & ~SIGN));
  }
}
