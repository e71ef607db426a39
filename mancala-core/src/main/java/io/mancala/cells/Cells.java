package io.mancala.cells;

import java.util.Arrays;

/**
 * Where things are in the board array, for n pits a side. A side is 0 for South and 1 for North.
 *
 * <pre>
 * 0 .. n-1     n      n+1 .. 2n   2n+1    2n+2   2n+3 ..
 * South's pits store  North's pits store  turn   extra cells: South's first, North's first, ...
 * </pre>
 */
public final class Cells {
  /** The turn cell holds this, or the side to move. */
  public static final int OVER = 2;

  public static final int MAX_PITS = 16;
  public static final int MAX_EXTRA_CELLS = 16;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;
  private static final long[] WEIGHTS = new long[size(MAX_PITS, MAX_EXTRA_CELLS)];

  static {
    Arrays.setAll(WEIGHTS, cell -> mix((cell + 1) * GOLDEN) | 1);
  }

  private Cells() {}

  /** Returns the array's length. */
  public static int size(int pits, int extraCellsPerSide) {
    return turn(pits) + 1 + 2 * extraCellsPerSide;
  }

  /** Returns the cell of a side's pit, having checked that there is one. */
  public static int pit(int pits, int side, int pit) {
    if (pit < 1 || pit > pits) {
      throw new IndexOutOfBoundsException("no pit " + pit + ": pits are 1 to " + pits);
    }
    return first(pits, side) + pit - 1;
  }

  /** Returns the cell of a side's pit 1. */
  public static int first(int pits, int side) {
    return -side & (pits + 1);
  }

  /** Returns the cell of a side's store. */
  public static int store(int pits, int side) {
    return first(pits, side) + pits;
  }

  /** Returns the turn cell, which is also the number of pits and stores. */
  public static int turn(int pits) {
    return 2 * pits + 2;
  }

  /** Returns one of a side's extra cells. */
  public static int extra(int pits, int side, int number) {
    if (number < 0) {
      throw new IndexOutOfBoundsException("no extra cell " + number);
    }
    return turn(pits) + 1 + 2 * number + side;
  }

  /** Exchanges the two rows and the two stores. */
  public static void swapRows(int pits, int[] cells) {
    for (int cell = 0; cell <= pits; cell++) {
      swap(cells, cell, cell + pits + 1);
    }
  }

  /** Exchanges two cells. */
  public static void swap(int[] cells, int one, int other) {
    int held = cells[one];
    cells[one] = cells[other];
    cells[other] = held;
  }

  /**
   * Returns whether two boards hold the same stores; only then can one be a step in a cycle back to
   * the other.
   */
  public static boolean sameStores(int pits, int[] one, int[] other) {
    return one[pits] == other[pits] && one[2 * pits + 1] == other[2 * pits + 1];
  }

  /** Returns a mask with a bit for each pit or store that has seeds. */
  public static long occupied(int pits, int[] cells) {
    long mask = 0;
    for (int cell = 0; cell < turn(pits); cell++) {
      mask |= cells[cell] == 0 ? 0 : 1L << cell;
    }
    return mask;
  }

  /** Returns a board's key: the {@link #mix} of its cells, each times its {@link #weight}. */
  public static long key(int[] cells) {
    long sum = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      sum += weight(cell) * cells[cell];
    }
    return mix(sum);
  }

  /** Returns a cell's weight in the key. */
  public static long weight(int cell) {
    return WEIGHTS[cell];
  }

  /** The SplitMix64 finaliser. Users store keys, so it never changes. */
  public static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
