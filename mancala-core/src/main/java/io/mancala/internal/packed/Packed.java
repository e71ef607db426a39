package io.mancala.internal.packed;

import org.jspecify.annotations.Nullable;

/** A search board that can lend its kernel to those who move without a board. */
public interface Packed {
  /** Returns the kernel; null unless the game is Kalah and the position fits {@link Lanes}. */
  @Nullable Kernel kernel();
}
