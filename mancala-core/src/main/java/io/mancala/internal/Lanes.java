package io.mancala.internal;

import java.util.function.IntUnaryOperator;

/**
 * A row of six pits packed in a long, and the tables that sow it with two additions.
 *
 * <pre>
 * byte    7      6       5      4      3      2      1      0
 *       flags  store   pit 6  pit 5  pit 4  pit 3  pit 2  pit 1
 * </pre>
 *
 * <p>A position fits when it has at most {@link #MAX_SEEDS} seeds in all. Then no lane ever reaches
 * its top bit, so lanes never carry into each other and that bit is free for comparisons.
 */
public final class Lanes {
  public static final int PITS = 6;
  public static final int MAX_SEEDS = 127;
  public static final int STORE_SHIFT = 48;
  public static final long PIT_MASK = 0xFFFF_FFFF_FFFFL;

  /** In the flag lane of South's row, while North is to move. */
  public static final long TURN = Long.MIN_VALUE;

  private static final long ONES = 0x0101_0101_0101L;
  private static final long TOPS = ONES << 7;

  private Lanes() {}

  /** Returns a row with these seeds in pits 1 to 6 and an empty store. */
  public static long pack(IntUnaryOperator seedsInPit) {
    long row = 0;
    for (int pit = 1; pit <= PITS; pit++) {
      row |= (long) seedsInPit.applyAsInt(pit) << shift(pit);
    }
    return row;
  }

  /** Returns the row of the player to move, without a branch. */
  public static long moversRow(long south, long north) {
    return south ^ ((south ^ north) & (south >> 63));
  }

  /** Returns whether all six pits are empty. */
  public static boolean isEmpty(long row) {
    return row << 16 == 0;
  }

  /** Returns where a pit's lane starts; pit 7 is the store. */
  public static int shift(int pit) {
    return 8 * pit - 8;
  }

  /** Returns the seeds in a pit; pit 7 is the store. */
  public static int seeds(long row, int pit) {
    return (int) (row >>> shift(pit)) & 0xFF;
  }

  /** Returns the seeds in the store. */
  public static int store(long row) {
    return (int) (row >>> STORE_SHIFT) & 0xFF;
  }

  /** Returns, in each pit's lane, the seeds in that pit and those before it. */
  public static long runningTotals(long row) {
    return row * ONES;
  }

  /** Returns the seeds in all six pits. */
  public static int sum(long row) {
    return seeds(runningTotals(row), PITS);
  }

  /** Returns a mask with bit p set if pit p has seeds. */
  public static int occupied(long row) {
    return gather(row + (TOPS - ONES));
  }

  /** Returns a mask with bit p set if pit p has seeds enough to go past the end of its row. */
  public static int reaching(long row) {
    return gather(row + (TOPS - 0x0102_0304_0506L));
  }

  /** Returns the row with its pits emptied into its store. */
  public static long swept(long row) {
    return (row & ~PIT_MASK) + ((long) sum(row) << STORE_SHIFT);
  }

  /** Returns what a Kalah capture from this landing pit adds to the mover's row. */
  public static long captureGain(int landing, long facing) {
    return ((facing + 1) << STORE_SHIFT) - (1L << shift(landing));
  }

  /** Returns what a Kalah capture from this landing pit takes from the other row. */
  public static long captureLoss(int landing, long facing) {
    return facing << shift(PITS + 1 - landing);
  }

  /** Returns whether every pit holds fewer than 32 seeds, as {@link #squeezed} needs. */
  public static boolean squeezes(long row) {
    return (row & (ONES * 0xE0)) == 0;
  }

  /** Returns the pits in 30 bits, five each. */
  public static long squeezed(long row) {
    long pairs = (row & 0x001F_001F_001FL) | ((row >>> 3) & 0x03E0_03E0_03E0L);
    return (pairs & 0x3FF) | ((pairs >>> 6) & 0xF_FC00) | ((pairs >>> 12) & 0x3FF0_0000);
  }

  /** Moves the top bit of each pit's lane to bits 1 to 6 with one multiplication. */
  private static int gather(long lanes) {
    return (int) (((lanes & TOPS) * 0x0004_0810_2040_8102L) >>> 56) & 0x7E;
  }
}
