package io.mancala.solver.tables;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Values under 100, kept exactly in little more than four bits each. Immutable.
 *
 * <p>Neighbouring positions have nearly the same value. So a long holds fifteen values as their
 * excess over a base, which is in its top four bits. The first eight are in the low halves of its
 * bytes, and the others in the high halves. The rare value that does not fit is an outlier, and is
 * kept in a sorted list.
 */
final class Block {
  static final int GROUP = 15;

  /** What {@link #read} may write past the values that it was asked for. */
  static final int SLACK = 2 * Long.BYTES + GROUP;

  private static final int OUTLIER = 15;
  private static final int HIGHEST_BASE = 15;
  private static final int BASE_SHIFT = 60;
  private static final long LOW_HALVES = 15 * Swar.ONES;

  final int size;
  private final long[] groups;

  private int[] outlierIndexes = {};
  private byte[] outlierValues = {};
  private int outlierCount;

  /** Packs the first so many values of an array that has {@link #SLACK} more. */
  Block(byte[] values, int size) {
    this.size = size;
    groups = new long[(size + GROUP - 1) / GROUP];
    Arrays.fill(values, size, size + GROUP, values[size - 1]);
    ByteBuffer source = Swar.wrap(values);
    for (int group = 0; group < groups.length; group++) {
      groups[group] = pack(source, group * GROUP);
    }
    resizeOutliers(outlierCount);
  }

  private long pack(ByteBuffer source, int at) {
    long first = source.getLong(at);
    long overlapping = source.getLong(at + GROUP - Long.BYTES);
    long base = Math.min(HIGHEST_BASE, Swar.least(Swar.min(first, overlapping)));
    long low = first - base * Swar.ONES;
    long high = (overlapping - base * Swar.ONES) >>> Byte.SIZE;
    boolean fits = (((low + Swar.ONES) | (high + Swar.ONES)) & ~LOW_HALVES) == 0;
    return fits ? base << BASE_SHIFT | high << 4 | low : packAroundMean(source, at);
  }

  private long packAroundMean(ByteBuffer source, int at) {
    int sum = 0;
    for (int place = 0; place < GROUP; place++) {
      sum += source.get(at + place);
    }
    long base = Math.max(0, Math.min(HIGHEST_BASE, (sum + GROUP / 2) / GROUP - OUTLIER / 2));
    long group = base << BASE_SHIFT;
    for (int place = 0; place < GROUP; place++) {
      long excess = source.get(at + place) - base;
      if (excess < 0 || excess >= OUTLIER) {
        addOutlier(at + place, source.get(at + place));
        excess = OUTLIER;
      }
      group |= excess << shift(place);
    }
    return group;
  }

  private void addOutlier(int index, byte value) {
    if (outlierCount == outlierIndexes.length) {
      resizeOutliers(Math.max(16, 2 * outlierCount));
    }
    outlierIndexes[outlierCount] = index;
    outlierValues[outlierCount++] = value;
  }

  private void resizeOutliers(int length) {
    outlierIndexes = Arrays.copyOf(outlierIndexes, length);
    outlierValues = Arrays.copyOf(outlierValues, length);
  }

  private static int shift(int place) {
    return Byte.SIZE * (place & 7) + 4 * (place >>> 3);
  }

  /** Returns the long that holds a value, which is the cheapest way to bring it into the cache. */
  long touch(int index) {
    return groups[index / GROUP];
  }

  int get(int index) {
    long group = groups[index / GROUP];
    int excess = (int) (group >>> shift(index % GROUP)) & 15;
    return excess == OUTLIER
        ? outlierValues[firstOutlier(index)]
        : (int) (group >>> BASE_SHIFT) + excess;
  }

  /** Unpacks a run of values into an array, and returns where in it the run starts. */
  int read(int from, int count, byte[] into) {
    ByteBuffer target = Swar.wrap(into);
    int skipped = from % GROUP;
    for (int group = from / GROUP, at = 0; at < skipped + count; group++, at += GROUP) {
      long bases = (groups[group] >>> BASE_SHIFT) * Swar.ONES;
      target.putLong(at, bases + (groups[group] & LOW_HALVES));
      target.putLong(at + Long.BYTES, bases + (groups[group] >>> 4 & LOW_HALVES));
    }
    for (int i = firstOutlier(from); i < outlierCount && outlierIndexes[i] < from + count; i++) {
      into[skipped + outlierIndexes[i] - from] = outlierValues[i];
    }
    return skipped;
  }

  /** Returns the place in the list of the first outlier at an index or after it. */
  private int firstOutlier(int index) {
    int found = Arrays.binarySearch(outlierIndexes, index);
    return found >= 0 ? found : -1 - found;
  }
}
