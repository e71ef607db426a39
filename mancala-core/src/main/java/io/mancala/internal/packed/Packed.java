package io.mancala.internal.packed;

/** A search board that can show its rows to an evaluator. */
public interface Packed {
  /** Returns whether the game is Kalah and the position fits {@link Lanes}. */
  boolean hasRows();

  /**
   * Returns a side's row, as in {@link Rows}. It needs {@link #hasRows}, and is right only just
   * after a move is made.
   */
  long latestRow(boolean ofSouth);

  /**
   * Writes a side's pits, then the other's, at the start of an array. It too is right only just
   * after a move is made.
   */
  void readLatest(boolean southFirst, int[] into);
}
