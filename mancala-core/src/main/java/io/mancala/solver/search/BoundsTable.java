package io.mancala.solver.search;

import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import io.mancala.rules.packed.Lanes;

/**
 * The tuned prover's transposition table, shared by its threads without locks.
 *
 * <p>A key is the twelve pits, five bits each, scrambled by a one-to-one map on 60 bits. Its top
 * bits (15 or more) pick the bucket and its low 45 are in the entry, so two positions are never
 * confused; one with a pit of 32 or more is just not stored. An entry is one long, so it is never
 * seen half written:
 *
 * <pre>
 * bits  63..19  18..14     13..7  6..0
 *       key     log2 work  upper  lower
 * </pre>
 */
final class BoundsTable {
  static final long MAX_BYTES = 1L << 33;

  /** Stands for a position that is not stored. */
  static final long NO_KEY = -1;

  private static final int KEY_BITS = 60;
  private static final int KEPT_BITS = 45;
  private static final int DATA_BITS = 64 - KEPT_BITS;
  private static final int WAYS = 4;

  /** With the array's own header, this keeps each bucket of a large table in one cache line. */
  private static final int PADDING = 2;

  private static final long KEY_MASK = (1L << KEY_BITS) - 1;

  private final int bucketBits;
  private final Machine.Longs entries;

  BoundsTable() {
    this(KEY_BITS - KEPT_BITS);
  }

  private BoundsTable(int bucketBits) {
    this.bucketBits = bucketBits;
    entries = Machine.HERE.longs((WAYS << bucketBits) + PADDING);
  }

  static long key(long own, long other) {
    long key = Lanes.squeezed(own) << 30 | Lanes.squeezed(other);
    key = ((key ^ (key >>> 31)) * 0x9E3779B97F4A7C15L) & KEY_MASK;
    key = ((key ^ (key >>> 30)) * 0xBF58476D1CE4E5B9L) & KEY_MASK;
    return Lanes.squeezes(own | other) ? key : NO_KEY;
  }

  long bytes() {
    return ((long) Long.BYTES * WAYS) << bucketBits;
  }

  /** Returns a larger table with the same entries, or this one if the meter runs out first. */
  BoundsTable grown(long bytes, Meter meter) {
    BoundsTable larger = new BoundsTable(Long.numberOfTrailingZeros(bytes / (Long.BYTES * WAYS)));
    for (int slot = 0; slot < WAYS << bucketBits; slot++) {
      if (slot % 65536 == 0 && meter.isSpent()) {
        return this;
      }
      long entry = entries.get(slot + PADDING);
      if (entry != 0) {
        int free =
            larger.bucket((long) (slot / WAYS) << (KEY_BITS - bucketBits) | entry >>> DATA_BITS);
        while (larger.entries.get(free) != 0) {
          free++;
        }
        larger.entries.lazySet(free, entry);
      }
    }
    return larger;
  }

  long touch(long key) {
    return entries.get(bucket(key));
  }

  /** Returns a lower bound of at least the need, or an upper bound below it, or UNDECIDED. */
  int lookUp(long key, int need) {
    if (key == NO_KEY) {
      return KalahSearch.UNDECIDED;
    }
    int bucket = bucket(key);
    long found = 0;
    for (int way = 0; way < WAYS; way++) {
      long entry = entries.get(bucket + way);
      found = (entry ^ (key << DATA_BITS)) >>> DATA_BITS == 0 ? entry : found;
    }
    if (found == 0) {
      return KalahSearch.UNDECIDED;
    }
    return lower(found) >= need
        ? lower(found)
        : upper(found) < need ? upper(found) : KalahSearch.UNDECIDED;
  }

  /** Records a bound, in place of the entry in its bucket that took the least work. */
  void store(long key, int won, boolean isLower, long nodes) {
    if (key == NO_KEY) {
      return;
    }
    int lower = isLower ? won : 0;
    int upper = isLower ? Lanes.MAX_SEEDS : won;
    int work = Math.min(31, 64 - Long.numberOfLeadingZeros(nodes));
    int bucket = bucket(key);
    int cheapest = Integer.MAX_VALUE;
    for (int way = 0; way < WAYS; way++) {
      long entry = entries.get(bucket + way);
      if ((entry ^ (key << DATA_BITS)) >>> DATA_BITS == 0 && entry != 0) {
        lower = Math.max(lower, lower(entry));
        upper = Math.min(upper, upper(entry));
        work = Math.max(work, work(entry));
        cheapest = way;
        break;
      }
      cheapest = Math.min(cheapest, work(entry) * WAYS + way);
    }
    entries.lazySet(
        bucket + cheapest % WAYS, key << DATA_BITS | (long) work << 14 | (long) upper << 7 | lower);
  }

  private int bucket(long key) {
    return (int) ((key & KEY_MASK) >>> (KEY_BITS - bucketBits)) * WAYS + PADDING;
  }

  private static int lower(long entry) {
    return (int) entry & 0x7F;
  }

  private static int upper(long entry) {
    return (int) (entry >>> 7) & 0x7F;
  }

  private static int work(long entry) {
    return (int) (entry >>> 14) & 0x1F;
  }
}
