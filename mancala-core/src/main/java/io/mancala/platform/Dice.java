package io.mancala.platform;

import io.mancala.cells.Cells;

/** A stream of random numbers that is the same on every platform, with its state in a long. */
public final class Dice {
  private long latest;

  /** Starts a stream that keeps its own state. */
  public Dice(long seed) {
    latest = Cells.mix(seed);
  }

  /** Returns the next number from 0 up to but not including a bound. */
  public int roll(int bound) {
    latest = next(latest);
    return below(bound, latest);
  }

  /** Returns the state after this one. Start from a {@link Cells#mix mixed} seed. */
  public static long next(long state) {
    return state * 6364136223846793005L + 1442695040888963407L;
  }

  /** Returns what a state shows, from 0 up to but not including a bound. */
  public static int below(int bound, long state) {
    return (int) (((state >>> 32) * bound) >>> 32);
  }

  /** Returns one of a mask's set bits, by its place. */
  public static int pick(int mask, long state) {
    return nthBit(mask, below(Integer.bitCount(mask), state));
  }

  /** Returns the place of a mask's n-th set bit, counted from 0. */
  public static int nthBit(int mask, int n) {
    int rest = mask;
    for (int i = 0; i < n; i++) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }
}
