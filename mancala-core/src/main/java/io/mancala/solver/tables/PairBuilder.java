package io.mancala.solver.tables;

import io.mancala.platform.Meter;
import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import java.util.Arrays;

/**
 * Fills, without search, two blocks of an {@link EndgameTable} that are each other's mirror image.
 *
 * <p>A move that takes a seed off the board leads to a finished layer, so those are tried first,
 * against a {@link Strip} of opposing rows at once. The others are quiet: they lead to the mirror
 * block, and lower the rank of the mover's row. So the pair can be finished one row at a time, with
 * one block transposed to keep every loop within a few rows of memory.
 */
final class PairBuilder {
  /** So many strips fill a cache line of the block that they are stored in. */
  private static final int STRIPS = 8;

  private final EndgameTable table;
  private final Meter meter;
  private final Strip[] band = new Strip[STRIPS];
  private final Strip replies;

  /** One row of a finished block. */
  private final byte[] unpacked;

  // The two blocks while they are being filled, a byte for each position.
  private byte[] straight = {};
  private byte[] flipped = {};

  PairBuilder(EndgameTable table, int seeds, Meter meter) {
    this.table = table;
    this.meter = meter;
    replies = new Strip(RowIndex.count(seeds));
    unpacked = new byte[RowIndex.count(seeds) + Block.SLACK];
    Arrays.setAll(band, i -> new Strip(RowIndex.count(seeds)));
  }

  /** Puts the two blocks into a layer, by the seeds in the mover's row. */
  void build(RowMoves few, RowMoves many, Block[] layer) {
    int size = few.rows.length * many.rows.length;
    if (straight.length < size + Block.SLACK) {
      straight = new byte[size + Block.SLACK];
      flipped = new byte[straight.length];
    }
    if (few.seeds == 0) {
      Arrays.fill(straight, 0, size, (byte) 0);
      Arrays.fill(flipped, 0, size, (byte) many.seeds);
    } else {
      fillPair(few, many);
    }
    if (meter.isSpent()) {
      return;
    }
    layer[few.seeds] = new Block(straight, size);
    // With equal rows the two blocks are one.
    if (few != many) {
      transpose(flipped, few.rows.length, many.rows.length, straight);
      layer[many.seeds] = new Block(straight, size);
    }
  }

  private void fillPair(RowMoves few, RowMoves many) {
    scoringMoves(many, few, straight);
    transpose(straight, many.rows.length, few.rows.length, flipped);
    if (few != many) {
      scoringMoves(few, many, straight);
    }
    for (int rank = 0; rank < few.rows.length && !meter.isSpent(); rank++) {
      quietMovesOfRow(few, rank, many, straight);
      quietMovesAgainstRow(many, few, rank, straight);
    }
  }

  /** Fills a block with the best that the mover can do with a move that is not quiet. */
  private void scoringMoves(RowMoves mover, RowMoves other, byte[] block) {
    int height = mover.rows.length;
    int width = other.rows.length;
    fill(
        block,
        height,
        width,
        (best, first, count) -> {
          best.clear(height);
          for (RowMoves.Group group : mover.groups) {
            if (!group.isQuiet()) {
              scoringMoves(group, mover.seeds + other.seeds, other.rows, first, count, best);
            }
          }
        });
    for (int rank = 0; rank < height && (rank % 256 != 0 || !meter.isSpent()); rank++) {
      extraMoves(mover.rows[rank], other, block, rank * width);
    }
  }

  private void scoringMoves(
      RowMoves.Group group, int seeds, long[] others, int first, int count, Strip best) {
    int left = group.left - (group.alone ? 1 : 0);
    int width = RowIndex.count(left);
    boolean scores = false;
    for (int i = 0; i < count; i++) {
      long row = others[first + i] + group.sowing.other;
      // A lone seed that comes round the board always has seeds to capture.
      if (group.alone && !group.sowing.captures(row)) {
        replies.fill(i, seeds, width);
      } else {
        row = group.alone ? group.sowing.otherAfterCapture(row) : row;
        replies.load(i, unpacked, unpack(row, left), width);
        scores = true;
      }
    }
    if (scores) {
      replies.turn(width);
      best.raise(group.from, seeds, replies, group.alone ? group.captured : group.sown, group.size);
    }
  }

  private void extraMoves(long row, RowMoves other, byte[] block, int at) {
    for (int moves = Lanes.occupied(row); moves != 0; moves &= moves - 1) {
      Sowing sowing = Sowing.of(table.sowings, row, Integer.numberOfTrailingZeros(moves));
      if (sowing.landing == 0) {
        long sown = row + sowing.own;
        long spill = sowing.other;
        int base = unpack(sown, other.seeds + Lanes.sum(spill));
        int gain = Lanes.store(sown);
        if (spill == 0) {
          Swar.raise(block, at, gain, 1, unpacked, base, other.emptyAt[0]);
        } else {
          for (int i = 0; i < other.rows.length; i++) {
            Swar.raise(block, at + i, gain + unpacked[base + RowIndex.rank(other.rows[i] + spill)]);
          }
        }
      }
    }
  }

  /** Unpacks what a row wins against each row of so many seeds, and returns where that starts. */
  private int unpack(long row, int theirs) {
    int width = RowIndex.count(theirs);
    return table.block(Lanes.sum(row), theirs).read(RowIndex.rank(row) * width, width, unpacked);
  }

  /** Tries, in the transposed copy, the quiet moves of all the mover's rows against one row. */
  private void quietMovesAgainstRow(RowMoves mover, RowMoves other, int rank, byte[] next) {
    for (RowMoves.Group group : mover.groups) {
      if (group.sowing.other == 0 && !(group.alone && group.sowing.captures(other.rows[rank]))) {
        gather(group, next, rank * mover.rows.length, mover.seeds + other.seeds);
      }
    }
  }

  private void gather(RowMoves.Group group, byte[] next, int at, int seeds) {
    byte[] into = flipped;
    int[] from = group.from;
    int[] sown = group.sown;
    for (int i = 0; i < group.size; i++) {
      Swar.raise(into, at + from[i], seeds - next[at + sown[i]]);
    }
  }

  /**
   * Tries the quiet moves of one row against all the opposing rows, whose replies are in the
   * transposed copy.
   */
  private void quietMovesOfRow(RowMoves mover, int rank, RowMoves other, byte[] block) {
    long row = mover.rows[rank];
    int width = other.rows.length;
    for (int moves = Lanes.occupied(row) & ~Lanes.reaching(row, RowIndex.PITS);
        moves != 0;
        moves &= moves - 1) {
      Sowing sowing = Sowing.of(table.sowings, row, Integer.numberOfTrailingZeros(moves));
      long sown = row + sowing.own;
      boolean alone = sowing.landsAlone(sown);
      if (!alone || !sowing.captures(0)) {
        byte[] where = other.emptyAt[alone ? RowIndex.PITS + 1 - sowing.landing : 0];
        int seeds = mover.seeds + other.seeds;
        Swar.raise(block, rank * width, seeds, -1, flipped, RowIndex.rank(sown) * width, where);
      }
    }
  }

  private void transpose(byte[] from, int height, int width, byte[] to) {
    fill(
        to,
        width,
        height,
        (strip, first, count) -> {
          for (int i = 0; i < count; i++) {
            strip.load(i, from, (first + i) * width, width);
          }
          strip.turn(width);
        });
  }

  /** Works out some neighbouring columns of a matrix, as the rows of a strip. */
  private interface Columns {
    void make(Strip strip, int first, int count);
  }

  private void fill(byte[] matrix, int height, int width, Columns columns) {
    for (int left = 0; left < width && !meter.isSpent(); left += STRIPS * Strip.ROWS) {
      int length = Math.min(width - left, STRIPS * Strip.ROWS);
      for (int i = 0; i < length; i += Strip.ROWS) {
        columns.make(band[i / Strip.ROWS], left + i, Math.min(Strip.ROWS, length - i));
      }
      Strip.store(band, length, matrix, left, height, width);
    }
  }
}
