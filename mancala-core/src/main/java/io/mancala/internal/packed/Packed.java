package io.mancala.internal.packed;

import org.jspecify.annotations.Nullable;

/** A search board that can lend its kernel to those who move without a board. */
public interface Packed {
  /** Returns the kernel; null unless the game is Kalah and the position fits {@link Lanes}. */
  @Nullable Kernel kernel();

  /** Returns a side's row, as in {@link Rows}, after the last move made. It needs a kernel. */
  long latestRow(boolean ofSouth);

  /** Returns a board's {@link Kernel#basic}, or null. */
  static @Nullable String basic(Object board) {
    Kernel kernel = board instanceof Packed packed ? packed.kernel() : null;
    return kernel == null ? null : kernel.basic;
  }
}
