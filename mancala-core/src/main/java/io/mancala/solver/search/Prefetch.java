package io.mancala.solver.search;

import io.mancala.solver.tables.EndgameTable;
import io.mancala.solver.tables.RowIndex;

/**
 * The table entries that the lines of one search are about to need. Reading one from main memory
 * takes longer than searching a node, but reading sixteen at once takes hardly longer than one.
 */
final class Prefetch {
  private final EndgameTable endgames;
  private final BoundsTable table;
  private final long[] addresses;
  private final long[] keys;
  private int addressCount;
  private int keyCount;

  /** Never read: it keeps the compiler from dropping the loads. */
  long touched;

  /** Makes room for the moves of one position in each of so many lines. */
  Prefetch(EndgameTable endgames, BoundsTable table, int lines) {
    this.endgames = endgames;
    this.table = table;
    addresses = new long[RowIndex.PITS * lines];
    keys = new long[addresses.length];
  }

  void wantEndgame(long address) {
    addresses[addressCount++] = address;
  }

  void wantBounds(long key) {
    keys[keyCount++] = key;
  }

  /** Brings all that is wanted into the processor's cache. */
  void load() {
    long sum = 0;
    for (int i = 0; i < addressCount; i++) {
      sum += endgames.touch(addresses[i]);
    }
    for (int i = 0; i < keyCount; i++) {
      sum += table.touch(keys[i]);
    }
    touched += sum;
    addressCount = 0;
    keyCount = 0;
  }
}
