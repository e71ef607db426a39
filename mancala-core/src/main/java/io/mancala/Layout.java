package io.mancala;

import java.util.Arrays;

/**
 * Where things are in the board array, for n pits a side.
 *
 * <pre>
 * 0 .. n-1     n      n+1 .. 2n   2n+1    2n+2   2n+3 ..
 * South's pits store  North's pits store  turn   extra cells: South's first, North's first, ...
 * </pre>
 */
final class Layout {

  /** The turn cell holds this, or the index of the side to move. */
  static final int OVER = 2;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;
  private static final int MAX_EXTRA_CELLS = 16;
  private static final long[] WEIGHTS = new long[turn(Ruleset.MAX_PITS) + 1 + 2 * MAX_EXTRA_CELLS];

  static {
    Arrays.setAll(WEIGHTS, cell -> mix((cell + 1) * GOLDEN) | 1);
  }

  private Layout() {}

  /** Returns the array's length, having checked that the ruleset's board is within the limits. */
  static int size(Ruleset rules) {
    int pits = rules.pits();
    int extra = rules.extraState().cellsPerSide();
    if (pits < 1 || pits > Ruleset.MAX_PITS || extra < 0 || extra > MAX_EXTRA_CELLS) {
      throw new LimitExceededException(
          rules.id()
              + " asks for "
              + pits
              + " pits and "
              + extra
              + " extra cells a side; the limits are 1 to 16 and 0 to 16");
    }
    return turn(pits) + 1 + 2 * extra;
  }

  static int pit(int pits, Side side, int pit) {
    if (pit < 1 || pit > pits) {
      throw new IndexOutOfBoundsException("no pit " + pit + ": pits are 1 to " + pits);
    }
    return first(pits, side) + pit - 1;
  }

  static int first(int pits, Side side) {
    return index(side) * (pits + 1);
  }

  static int store(int pits, Side side) {
    return first(pits, side) + pits;
  }

  static int turn(int pits) {
    return 2 * pits + 2;
  }

  static int extra(int pits, Side side, int number) {
    if (number < 0) {
      throw new IndexOutOfBoundsException("no extra cell " + number);
    }
    return turn(pits) + 1 + 2 * number + index(side);
  }

  /** Returns the side's code in the turn cell. */
  static int index(Side side) {
    return side.index;
  }

  static Side toMove(int turn) {
    if (turn == OVER) {
      throw new IllegalStateException("the game is over, so nobody is to move");
    }
    return Side.at(turn);
  }

  /** Exchanges the two rows and the two stores. */
  static void swapRows(int pits, int[] cells) {
    for (int cell = 0; cell <= pits; cell++) {
      swap(cells, cell, cell + pits + 1);
    }
  }

  static void swap(int[] cells, int one, int other) {
    int held = cells[one];
    cells[one] = cells[other];
    cells[other] = held;
  }

  /**
   * Returns whether two boards hold the same stores; only then can one be a step in a cycle back to
   * the other.
   */
  static boolean sameStores(int pits, int[] one, int[] other) {
    return one[pits] == other[pits] && one[2 * pits + 1] == other[2 * pits + 1];
  }

  /** Returns a mask with a bit for each pit or store that has seeds. */
  static long occupied(int pits, int[] cells) {
    long mask = 0;
    for (int cell = 0; cell < turn(pits); cell++) {
      mask |= cells[cell] == 0 ? 0 : 1L << cell;
    }
    return mask;
  }

  static long key(int[] cells) {
    long sum = 0;
    for (int cell = 0; cell < cells.length; cell++) {
      sum += weight(cell) * cells[cell];
    }
    return mix(sum);
  }

  static long weight(int cell) {
    return WEIGHTS[cell];
  }

  /** The SplitMix64 finaliser. Users store keys, so it never changes. */
  static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
