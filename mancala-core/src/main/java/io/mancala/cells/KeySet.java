package io.mancala.cells;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable multiset of keys that grows by sharing, so that finding repetitions in a long game
 * does not take quadratic time.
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

  /** Returns how many times a key was added. */
  public int count(long key) {
    int last = Arrays.binarySearch(run, key);
    int first = last;
    while (first > 0 && run[first - 1] == key) {
      first--;
    }
    while (last >= 0 && last + 1 < run.length && run[last + 1] == key) {
      last++;
    }
    return (last < 0 ? 0 : last - first + 1) + (rest == null ? 0 : rest.count(key));
  }
}
