package io.mancala.solver.tables;

import io.mancala.rules.packed.Lanes;
import java.util.Arrays;

/**
 * Numbers the rows that hold each count of seeds, so that moving seeds toward the store always
 * lowers a row's rank.
 */
public final class RowIndex {
  public static final int PITS = 6;

  /**
   * At {@code 64 * (p - 1) + t}: the binomial that a running total of t at pit p adds to the rank.
   */
  private static final int[] TERMS = new int[64 * PITS];

  static {
    Arrays.setAll(TERMS, i -> (int) binomial(i % 64 + i / 64, i / 64 + 1));
  }

  private RowIndex() {}

  static long binomial(int n, int k) {
    long value = 1;
    for (int i = 1; i <= k; i++) {
      value = value * (n - k + i) / i;
    }
    return value;
  }

  /** Returns how many rows hold this many seeds. */
  static int count(int seeds) {
    return TERMS[64 * (PITS - 2) + seeds + 1];
  }

  /** Returns how many positions have so many seeds in the mover's row, and so many in all. */
  static int blockSize(int own, int seeds) {
    return count(own) * count(seeds - own);
  }

  /** Returns a row's place among those with as many seeds. */
  static int rank(long row) {
    long totals = Lanes.runningTotals(row);
    int rank = 0;
    for (int pit = 1; pit < PITS; pit++) {
      rank += TERMS[64 * (pit - 1) + (Lanes.seeds(totals, pit) & 63)];
    }
    return rank;
  }

  /** Returns the rows that hold this many seeds, by rank. */
  static long[] rows(int seeds) {
    long[] rows = new long[count(seeds)];
    list(0, 1, seeds, rows);
    return rows;
  }

  private static void list(long row, int pit, int left, long[] rows) {
    if (pit == PITS) {
      long whole = row | (long) left << Lanes.shift(pit);
      rows[rank(whole)] = whole;
      return;
    }
    for (int here = 0; here <= left; here++) {
      list(row | (long) here << Lanes.shift(pit), pit + 1, left - here, rows);
    }
  }
}
