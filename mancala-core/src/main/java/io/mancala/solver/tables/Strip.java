package io.mancala.solver.tables;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Eight rows of bytes under 128, turned so that each column is a long and can be worked on at once.
 */
final class Strip {
  static final int ROWS = Long.BYTES;

  private final long[] columns;

  Strip(int width) {
    columns = new long[width + ROWS];
  }

  /**
   * Copies a run of bytes into one row, which {@link #turn} must follow. It reads up to seven bytes
   * past the run.
   */
  void load(int row, byte[] from, int at, int width) {
    ByteBuffer source = Swar.wrap(from);
    for (int x = 0; x < width; x += ROWS) {
      columns[x + row] = source.getLong(at + x);
    }
  }

  /** Sets all of one row to a value, in place of {@link #load}. */
  void fill(int row, int value, int width) {
    for (int x = 0; x < width; x += ROWS) {
      columns[x + row] = value * Swar.ONES;
    }
  }

  /** Makes columns of the loaded rows, by transposing each square of eight. */
  void turn(int width) {
    for (int x = 0; x < width; x += ROWS) {
      turnSquare(columns, x);
    }
  }

  private static void turnSquare(long[] square, int at) {
    for (int i = 0; i < 4; i++) {
      swap(square, at + i, 4, 0x0000_0000_FFFF_FFFFL);
    }
    for (int i = 0; i < 4; i++) {
      swap(square, at + i + (i & 2), 2, 0x0000_FFFF_0000_FFFFL);
    }
    for (int i = 0; i < 4; i++) {
      swap(square, at + 2 * i, 1, 0x00FF_00FF_00FF_00FFL);
    }
  }

  private static void swap(long[] square, int at, int apart, long low) {
    long change = ((square[at] >>> (8 * apart)) ^ square[at + apart]) & low;
    square[at] ^= change << (8 * apart);
    square[at + apart] ^= change;
  }

  void clear(int width) {
    Arrays.fill(columns, 0, width, 0);
  }

  /** Raises each listed column to a total less the matching column of another strip. */
  void raise(int[] mine, int total, Strip other, int[] theirs, int count) {
    long[] into = columns;
    long[] from = other.columns;
    long totals = total * Swar.ONES;
    for (int i = 0; i < count; i++) {
      into[mine[i]] = Swar.max(into[mine[i]], totals - from[theirs[i]]);
    }
  }

  /**
   * Writes each column of some strips, end to end and cut to a length, as part of one row of a
   * matrix.
   */
  static void store(Strip[] strips, int length, byte[] matrix, int at, int height, int width) {
    ByteBuffer target = Swar.wrap(matrix);
    int whole = length / ROWS;
    for (int y = 0; y < height; y++) {
      int start = at + y * width;
      for (int i = 0; i < whole; i++) {
        target.putLong(start + ROWS * i, strips[i].columns[y]);
      }
      for (int i = whole * ROWS; i < length; i++) {
        matrix[start + i] = (byte) (strips[whole].columns[y] >>> (8 * (i % ROWS)));
      }
    }
  }
}
