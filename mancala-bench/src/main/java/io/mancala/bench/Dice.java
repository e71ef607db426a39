package io.mancala.bench;

/**
 * The random choice of a move, the same for the library and the baseline, and cheap enough not to
 * hide either.
 */
final class Dice {
  /** At {@code 8 * mask + n}: the mask's n-th set bit. */
  private static final byte[] NTH = new byte[8 * 128];

  static {
    for (int mask = 1; mask < 128; mask++) {
      int n = 0;
      for (int rest = mask; rest != 0; rest &= rest - 1) {
        NTH[8 * mask + n++] = (byte) Integer.numberOfTrailingZeros(rest);
      }
    }
  }

  private Dice() {}

  static long next(long state) {
    return state * 6364136223846793005L + 1442695040888963407L;
  }

  /** Picks evenly among the moves of a six-pit board. */
  static int pick(int moves, long state) {
    return NTH[8 * moves + (int) (((state >>> 32) * Integer.bitCount(moves)) >>> 32)];
  }
}
