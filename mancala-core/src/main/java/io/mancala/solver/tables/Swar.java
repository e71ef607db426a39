package io.mancala.solver.tables;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** SWAR arithmetic on bytes under 128, eight to a long, the first in its lowest bits. */
final class Swar {
  static final long ONES = 0x0101_0101_0101_0101L;

  private static final long TOPS = ONES << 7;

  private Swar() {}

  static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static long max(long one, long other) {
    long first = ((one | TOPS) - other) & TOPS;
    return other ^ ((one ^ other) & (first - (first >>> 7)));
  }

  static long min(long one, long other) {
    return one ^ other ^ max(one, other);
  }

  /** Returns the least of eight bytes. */
  static int least(long bytes) {
    long fours = min(bytes, bytes >>> 32);
    long twos = min(fours, fours >>> 16);
    return (byte) min(twos, twos >>> 8);
  }

  /**
   * Raises a run of bytes to a constant plus or minus another run, where a mask of the run's length
   * has its bytes set.
   */
  static void raise(
      byte[] into, int at, int constant, int sign, byte[] from, int base, byte[] mask) {
    ByteBuffer target = wrap(into);
    ByteBuffer source = wrap(from);
    ByteBuffer where = wrap(mask);
    int i = 0;
    for (; i <= mask.length - Long.BYTES; i += Long.BYTES) {
      long offered = (constant * ONES + sign * source.getLong(base + i)) & where.getLong(i);
      target.putLong(at + i, max(target.getLong(at + i), offered));
    }
    for (; i < mask.length; i++) {
      raise(into, at + i, (constant + sign * from[base + i]) & mask[i]);
    }
  }

  static void raise(byte[] values, int at, int value) {
    values[at] = (byte) Math.max(values[at], value);
  }
}
