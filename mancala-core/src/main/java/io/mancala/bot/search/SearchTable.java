package io.mancala.bot.search;

import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The bot's transposition table. It starts small and is replaced by a larger one between passes, in
 * pages, so that no allocation delays a cancellation. All the tables in use keep to a quarter of
 * the heap between them.
 *
 * <pre>
 * bits  63..36  35..15  14..7  6..2  1            0
 *       key     value   depth  move  lower bound  upper bound
 * </pre>
 */
public final class SearchTable implements AutoCloseable {
  /** The depth of an entry whose every line reached the end of the game. */
  static final int TO_THE_END = 255;

  public static final int FIRST_BYTES = 8192;

  private static final int PAGE_BITS = 14;
  private static final int KEY_SHIFT = 36;
  private static final int VALUE_SHIFT = 15;

  /** The entries that all tables may yet take. */
  private static final AtomicLong SPARE = new AtomicLong(Machine.HERE.maxHeap() / 4 / Long.BYTES);

  private final int maxEntries;
  private long[][] pages;
  private int entries;
  private int taken;

  /** Starts a table that may grow to so many bytes. */
  public SearchTable(long maxBytes) {
    maxEntries = (int) Long.highestOneBit(Math.min(1 << 30, maxBytes / Long.BYTES));
    entries = Math.min(maxEntries, FIRST_BYTES / Long.BYTES);
    pages = new long[][] {new long[entries]};
  }

  /** Makes room for a pass several times the size of those so far. */
  void growFor(Meter meter) {
    if (entries == maxEntries || meter.nodes() < 2L * entries) {
      return;
    }
    int wanted = (int) Math.min(maxEntries, 2 * Long.highestOneBit(meter.nodes()));
    int held = taken;
    if (!take(wanted)) {
      return;
    }
    long[][] larger = new long[Math.max(1, wanted >> PAGE_BITS)][];
    for (int page = 0; page < larger.length; page++) {
      if (meter.isSpent()) {
        return;
      }
      // An entry belongs in one of several slots of the larger table; it is copied to them all.
      larger[page] = new long[Math.min(wanted, 1 << PAGE_BITS)];
      long[] old = pages[page % pages.length];
      for (int at = 0; at < larger[page].length; at += old.length) {
        System.arraycopy(old, 0, larger[page], at, old.length);
      }
    }
    pages = larger;
    entries = wanted;
    give(held);
  }

  private boolean take(int more) {
    taken += more;
    boolean granted = SPARE.addAndGet(-more) >= 0;
    if (!granted) {
      give(more);
    }
    return granted;
  }

  private void give(int back) {
    taken -= back;
    SPARE.addAndGet(back);
  }

  @Override
  public void close() {
    give(taken);
  }

  /** Returns the entry for a key, or 0. */
  long find(long key) {
    int slot = (int) key & (entries - 1);
    long entry = pages[slot >> PAGE_BITS][slot & ((1 << PAGE_BITS) - 1)];
    return (entry ^ key) >>> KEY_SHIFT == 0 ? entry : 0;
  }

  void store(long key, int value, int depth, int move, boolean isLower, boolean isUpper) {
    int slot = (int) key & (entries - 1);
    int rest = depth << 7 | move << 2 | (isLower ? 2 : 0) | (isUpper ? 1 : 0);
    long data = (((long) value << VALUE_SHIFT) & ((1L << KEY_SHIFT) - 1)) | rest;
    pages[slot >> PAGE_BITS][slot & ((1 << PAGE_BITS) - 1)] =
        (key >>> KEY_SHIFT) << KEY_SHIFT | data;
  }

  static boolean settles(long entry, int depth, int alpha, int beta) {
    boolean isLower = (entry & 2) != 0;
    boolean isUpper = (entry & 1) != 0;
    return depth(entry) >= depth
        && ((isLower && isUpper)
            || (isLower && value(entry) >= beta)
            || (isUpper && value(entry) <= alpha));
  }

  static int value(long entry) {
    return (int) (entry << (Long.SIZE - KEY_SHIFT) >> (Long.SIZE - KEY_SHIFT + VALUE_SHIFT));
  }

  static int depth(long entry) {
    return (int) (entry >>> 7) & 0xFF;
  }

  static int move(long entry) {
    return (int) (entry >>> 2) & 31;
  }
}
