package io.mancala.bot;

import io.mancala.internal.search.Meter;

/**
 * The bot's transposition table. It starts small and is replaced by a larger one between passes, in
 * pages, so that no allocation delays a cancellation.
 *
 * <pre>
 * bits  63..31  30..15  14..7  6..2  1            0
 *       key     value   depth  move  lower bound  upper bound
 * </pre>
 */
final class SearchTable {
  /** The depth of an entry whose every line reached the end of the game. */
  static final int TO_THE_END = 255;

  private static final int PAGE_BITS = 18;
  private static final int KEY_SHIFT = 31;

  private final int maxEntries;
  private long[][] pages;
  private int entries;

  SearchTable(long maxBytes) {
    maxEntries = (int) Long.highestOneBit(Math.min(1 << 30, maxBytes / Long.BYTES));
    entries = Math.min(maxEntries, 1024);
    pages = new long[][] {new long[entries]};
  }

  /** Makes room for a pass several times the size of those so far. */
  void growFor(Meter meter) {
    if (entries == maxEntries || meter.nodes() < entries / 2) {
      return;
    }
    int wanted = (int) Math.min(maxEntries, 8 * Long.highestOneBit(meter.nodes()));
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
  }

  /** Returns the entry for a key, or 0. */
  long find(long key) {
    int slot = (int) key & (entries - 1);
    long entry = pages[slot >> PAGE_BITS][slot & ((1 << PAGE_BITS) - 1)];
    return (entry ^ key) >>> KEY_SHIFT == 0 ? entry : 0;
  }

  void store(long key, int value, int depth, int move, boolean isLower, boolean isUpper) {
    int slot = (int) key & (entries - 1);
    int data =
        (value & 0xFFFF) << 15 | depth << 7 | move << 2 | (isLower ? 2 : 0) | (isUpper ? 1 : 0);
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
    return (short) (entry >>> 15);
  }

  static int depth(long entry) {
    return (int) (entry >>> 7) & 0xFF;
  }

  static int move(long entry) {
    return (int) (entry >>> 2) & 31;
  }
}
