package io.mancala.rules.packed;

import io.mancala.cells.Cells;

/**
 * One side of a board of up to seven pits, packed in a long.
 *
 * <pre>
 * byte    7      6      5      4      3      2      1         0
 *       pit 7  pit 6  pit 5  pit 4  pit 3  pit 2  pit 1  flag, store
 * </pre>
 *
 * <p>A position fits when it has at most {@link #MAX_SEEDS} seeds in all. Then no lane reaches its
 * top bit, so lanes never carry into each other. That bit is the {@link #FLAG} in the store's lane,
 * and is free for comparisons in the others.
 */
public final class Lanes {
  public static final int MAX_PITS = 7;
  public static final int MAX_SEEDS = 127;
  public static final long PITS = 0x7F7F_7F7F_7F7F_7F00L;
  public static final long FLAG = 0x80;

  private static final long ONES = 0x0101_0101_0101_0100L;
  static final long TOPS = ONES << 7;

  private Lanes() {}

  /**
   * Returns a side's pits and store from a {@link Cells} array of at most {@link #MAX_SEEDS} seeds.
   */
  static long pack(int pits, int[] cells, int side) {
    return pits(pits, cells, side) | cells[Cells.store(pits, side)];
  }

  /** Returns a side's pits alone, whatever is in the stores. */
  public static long pits(int pits, int[] cells, int side) {
    long row = 0;
    for (int pit = pits; pit > 0; pit--) {
      row = (row | cells[Cells.pit(pits, side, pit)]) << 8;
    }
    return row;
  }

  /** Returns a pit or a store, as {@link Cells} numbers them. */
  static int cell(long south, long north, int pits, int cell) {
    int pit = cell > pits ? cell - pits : cell + 1;
    return seeds(cell > pits ? north : south, pit > pits ? 0 : pit);
  }

  /** Returns a row with as many seeds in each of its pits. */
  static long filled(int pits, int seeds) {
    return (ONES >>> shift(MAX_PITS - pits) & PITS) * seeds;
  }

  /** Returns whether every pit is empty. */
  public static boolean isEmpty(long row) {
    return (row & PITS) == 0;
  }

  /** Returns where a pit's lane starts; pit 0 is the store. */
  public static int shift(int pit) {
    return 8 * pit;
  }

  /** Returns the seeds in a pit; pit 0 is the store. */
  public static int seeds(long row, int pit) {
    return (int) (row >>> shift(pit)) & MAX_SEEDS;
  }

  /** Writes one row's pits, then another's, at the start of an array. */
  public static void readPits(long first, long second, int pits, int[] into) {
    for (int pit = 1; pit <= pits; pit++) {
      into[pit - 1] = seeds(first, pit);
      into[pits + pit - 1] = seeds(second, pit);
    }
  }

  /** Returns the seeds in the store. */
  public static int store(long row) {
    return (int) row & MAX_SEEDS;
  }

  /** Returns, in each pit's lane, the seeds in that pit and those before it. */
  public static long runningTotals(long row) {
    return (row >>> 8) * ONES;
  }

  /** Returns the seeds in all the pits. */
  public static int sum(long row) {
    return (int) (runningTotals(row) >>> 56);
  }

  /** Returns a mask with bit p set if pit p has seeds. */
  public static int occupied(long row) {
    return gather((row & PITS) + PITS);
  }

  /** Returns a mask with bit p set if pit p has seeds enough to go past the end of its row. */
  public static int reaching(long row, int pits) {
    return gather(row + (TOPS - (0x0102_0304_0506_0700L >>> shift(MAX_PITS - pits) & PITS)))
        & ((2 << pits) - 1);
  }

  /** Returns the row with its pits emptied into its store. */
  static long swept(long row) {
    return (row & 0xFF) + sum(row);
  }

  /** Returns whether every pit holds fewer than 32 seeds, as {@link #squeezed} needs. */
  public static boolean squeezes(long row) {
    return (row & 0xE0E0_E0E0_E0E0_E000L) == 0;
  }

  /** Returns pits 1 to 6 in 30 bits, five each. */
  public static long squeezed(long row) {
    long pairs = ((row >>> 8) & 0x001F_001F_001FL) | ((row >>> 11) & 0x03E0_03E0_03E0L);
    return (pairs & 0x3FF) | ((pairs >>> 6) & 0xF_FC00) | ((pairs >>> 12) & 0x3FF0_0000);
  }

  /** Moves the top bit of each pit's lane to bits 1 to 7 with one multiplication. */
  private static int gather(long lanes) {
    return (int) (((lanes & TOPS) * 0x0002_0408_1020_4081L) >>> 56);
  }
}
