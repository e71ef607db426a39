package io.mancala.solver.network;

import io.mancala.cells.Cells;

/**
 * What a {@link Network} sees of a position, from the mover's side. It has a slot for each pit,
 * then for each extra cell, then perhaps for each store; the mover's come first of each kind. What
 * is in a slot selects one of its rows of weights. Immutable.
 */
public final class Inputs {
  public static final int MOST_VALUES = 48;
  private static final int FEWEST_VALUES = 32;

  /**
   * A store is told by the seeds that it lacks of half: exactly up to here, then in coarse steps.
   */
  private static final int NEAR_HALF = 12;

  private static final int STORE_STEP = 6;

  // Each is for one side.
  public final int pits;
  public final int extraCells;
  public final int stores;

  /** The values that a slot can have, each with a row of weights. */
  public final int values;

  /** Takes the fields, which are checked. */
  public Inputs(int pits, int extraCells, int stores, int values) {
    if (pits < 1
        || pits > Cells.MAX_PITS
        || extraCells < 0
        || extraCells > Cells.MAX_EXTRA_CELLS
        || stores >>> 1 != 0
        || values < FEWEST_VALUES
        || values > MOST_VALUES) {
      throw new IllegalArgumentException("no network has those inputs");
    }
    this.pits = pits;
    this.extraCells = extraCells;
    this.stores = stores;
    this.values = values;
  }

  /** Returns the inputs that suit a board with so many seeds a pit. */
  public static Inputs of(int pits, int seeds, int extraCells, boolean storesMatter) {
    return new Inputs(
        pits,
        extraCells,
        storesMatter ? 1 : 0,
        Math.max(FEWEST_VALUES, Math.min(MOST_VALUES, 4 * seeds)));
  }

  /** Returns the number of slots. */
  public int slots() {
    return 2 * (pits + extraCells + stores);
  }

  /** Returns the number of rows. */
  public int rows() {
    return slots() * values;
  }

  /**
   * Returns the value for a count or an extra cell. Past the last values, only its parity is kept.
   */
  public int value(int count) {
    return count >= 0 && count < values ? count : values - 2 + ((count - values) & 1);
  }

  /** Returns the value for a store, in a game of so many seeds. */
  public int storeValue(int store, int total) {
    int lacking = Math.max(0, total / 2 + 1 - store);
    return Math.min(
        values - 1, Math.min(lacking, NEAR_HALF + Math.max(0, lacking - NEAR_HALF) / STORE_STEP));
  }
}
