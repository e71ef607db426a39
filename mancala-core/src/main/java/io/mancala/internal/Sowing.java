package io.mancala.internal;

/**
 * Every sowing of a {@link Lanes} row, worked out in advance. A sowing is named by an {@link
 * #index}; the four entries from there are the offsets below.
 */
public final class Sowing {
  /**
   * Offset of what to add to South's row, any lifting included. It flips {@link Lanes#TURN} if the
   * turn passes.
   */
  public static final int SOUTH = 0;

  /** Offset of what to add to North's row. */
  public static final int NORTH = 1;

  /**
   * Offset of the lanes to test in the mover's row before a Kalah sowing. If any holds seeds, the
   * two additions are the whole move. If not, the move is illegal, or lands in an empty pit of the
   * mover's, or empties the row.
   */
  public static final int WITNESS = 2;

  /**
   * Offset of the last seed's pit: positive in the mover's row, negative in the other, 0 for the
   * store.
   */
  public static final int LANDING = 3;

  private static final int PER_SIDE = 4096;

  /** Sown through the mover's store and, on a lap, the starting pit. */
  public static final long[] KALAH = table(13);

  /** Sown past both stores and, on a lap, past the starting pit. */
  public static final long[] OWARE = table(12);

  private Sowing() {}

  /** Returns the index of the sowing from a pit, 0 to 7, of the mover's row; north is 0 or 1. */
  public static int index(long row, int pit, int north) {
    // The mask changes nothing for a real pit, but lets the compiler drop its bounds checks.
    return (((int) (row >>> Lanes.shift(pit)) & Lanes.MAX_SEEDS) << 5 | pit << 2 | north << 12)
        & (2 * PER_SIDE - 4);
  }

  private static long[] table(int ring) {
    long[] table = new long[2 * PER_SIDE];
    int ownCells = ring - Lanes.PITS;
    for (int pit = 1; pit <= Lanes.PITS; pit++) {
      long own = 0;
      long other = 0;
      int at = pit;
      for (int seeds = 1; seeds <= Lanes.MAX_SEEDS; seeds++) {
        do {
          at = at % ring + 1;
        } while (ownCells == Lanes.PITS && at == pit);
        if (at <= ownCells) {
          own += 1L << Lanes.shift(at);
        } else {
          other += 1L << Lanes.shift(at - ownCells);
        }
        int landing = at <= Lanes.PITS ? at : at <= ownCells ? 0 : ownCells - at;
        long lifted = (long) seeds << Lanes.shift(pit);
        for (int north = 0; north < 2; north++) {
          int index = index(lifted, pit, north);
          table[index + north] = own - lifted;
          table[index + 1 - north] = other;
          table[index + SOUTH] += landing == 0 ? 0 : Lanes.TURN;
          table[index + WITNESS] = witness(pit, seeds, landing);
          table[index + LANDING] = landing;
        }
      }
    }
    return table;
  }

  private static long witness(int pit, int seeds, int landing) {
    if (landing > 0 && seeds <= 13) {
      return landing == pit ? 0 : 0xFFL << Lanes.shift(landing);
    }
    boolean leavesNoSeedBehind = pit == Lanes.PITS && seeds <= 7;
    return leavesNoSeedBehind ? Lanes.PIT_MASK >>> 8 : Lanes.PIT_MASK;
  }
}
