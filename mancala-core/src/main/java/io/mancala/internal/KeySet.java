package io.mancala.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of keys that grows by sharing, so that finding repetitions in a long game does
 * not take quadratic time.
 *
 * <p>It is a list of sorted runs whose lengths are the binary digits of its size; adding a key
 * merges runs as adding 1 carries digits.
 */
public final class KeySet {
  public final int size;
  private final long[] run;
  private final @Nullable KeySet rest;

  private KeySet(long[] run, @Nullable KeySet rest) {
    this.run = run;
    this.rest = rest;
    this.size = run.length + (rest == null ? 0 : rest.size);
  }

  /** Returns the set of one key. */
  public static KeySet of(long key) {
    return new KeySet(new long[] {key}, null);
  }

  /** Returns this set with another key. */
  public KeySet with(long key) {
    long[] merged = new long[Integer.lowestOneBit(size + 1)];
    merged[0] = key;
    KeySet kept = this;
    for (int filled = 1; filled < merged.length; filled *= 2) {
      KeySet carried = Objects.requireNonNull(kept);
      System.arraycopy(carried.run, 0, merged, filled, filled);
      kept = carried.rest;
    }
    Arrays.sort(merged);
    return new KeySet(merged, kept);
  }

  /** Returns whether a key is in the set. */
  public boolean contains(long key) {
    return Arrays.binarySearch(run, key) >= 0 || (rest != null && rest.contains(key));
  }
}
