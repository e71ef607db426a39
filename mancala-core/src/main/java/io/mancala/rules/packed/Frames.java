package io.mancala.rules.packed;

import io.mancala.cells.Cells;

/**
 * A stack of positions, one for each ply. The methods are those that {@code SearchBoard} asks of a
 * subclass.
 */
public interface Frames {
  /** Returns the legal moves, bit p for pit p. */
  int legalMoves(int ply);

  /** Plays a move from one ply into the next, or returns false if it is not legal. */
  boolean advance(int ply, int pit);

  /** Returns a cell, as {@link Cells} numbers them. */
  int cell(int ply, int cell);

  /** Returns a side's store. */
  int store(int ply, int side);

  /** Writes a side's pits, then the other's, at the start of an array. */
  void readPits(int ply, int side, int[] into);
}
