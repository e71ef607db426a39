package io.mancala.solver;

import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Sowing;
import io.mancala.internal.search.Meter;
import java.util.Arrays;

/**
 * Fills, without search, two blocks of an {@link EndgameTable} that are each other's mirror image.
 *
 * <p>A move that takes a seed off the board leads to a finished layer. The others are quiet: they
 * lead to the mirror block, and lower the rank of the mover's row. So the pair can be finished one
 * row at a time. To keep every loop within a few rows of memory, the work is done on transposed
 * copies, where the row of the player who moves next is the major index.
 */
final class PairBuilder {
  private static final int TILE = 256;

  private final EndgameTable table;
  private final Meter meter;
  private byte[] flipped = {};

  PairBuilder(EndgameTable table, Meter meter) {
    this.table = table;
    this.meter = meter;
  }

  void build(RowMoves few, RowMoves many) {
    byte[] fewToMove = table.block(few.seeds, many.seeds);
    byte[] manyToMove = table.block(many.seeds, few.seeds);
    if (few.seeds == 0) {
      Arrays.fill(fewToMove, (byte) 0);
      Arrays.fill(manyToMove, (byte) many.seeds);
      return;
    }
    if (flipped.length < fewToMove.length) {
      flipped = new byte[fewToMove.length];
    }
    scoringMoves(few, many, fewToMove);
    transpose(flipped, many.rows.length, few.rows.length, fewToMove);
    // With equal rows the two blocks are one, and the copy already holds what the other side needs.
    if (few != many) {
      scoringMoves(many, few, manyToMove);
    }
    for (int rank = 0; rank < few.rows.length && !meter.isSpent(); rank++) {
      quietMovesOfRow(few, rank, many, fewToMove);
      movesAgainstRow(many, few, rank, true);
    }
    if (few != many) {
      transpose(flipped, few.rows.length, many.rows.length, manyToMove);
    }
  }

  /** Leaves in the transposed copy the best that the mover can do with a move that is not quiet. */
  private void scoringMoves(RowMoves mover, RowMoves other, byte[] block) {
    int width = other.rows.length;
    for (int rank = 0; rank < mover.rows.length && (rank % TILE != 0 || !meter.isSpent()); rank++) {
      Arrays.fill(block, rank * width, (rank + 1) * width, (byte) 0);
      extraMoves(mover.rows[rank], other, block, rank * width);
    }
    transpose(block, mover.rows.length, width, flipped);
    for (int rank = 0; rank < width && (rank % TILE != 0 || !meter.isSpent()); rank++) {
      movesAgainstRow(mover, other, rank, false);
    }
  }

  private void extraMoves(long row, RowMoves other, byte[] block, int at) {
    for (int moves = Lanes.occupied(row); moves != 0; moves &= moves - 1) {
      Sowing sowing = Sowing.of(table.sowings, row, Integer.numberOfTrailingZeros(moves));
      if (sowing.landing == 0) {
        long sown = row + sowing.own;
        long spill = sowing.other;
        int theirs = other.seeds + Lanes.sum(spill);
        byte[] next = table.block(Lanes.sum(sown), theirs);
        int base = RowIndex.rank(sown) * RowIndex.count(theirs);
        int gain = Lanes.store(sown);
        for (int i = 0; i < other.rows.length; i++) {
          raise(
              block,
              at + i,
              gain + next[base + (spill == 0 ? i : RowIndex.rank(other.rows[i] + spill))]);
        }
      }
    }
  }

  /**
   * Tries the quiet moves, or the others that pass the turn, of all the mover's rows against one
   * opposing row.
   */
  private void movesAgainstRow(RowMoves mover, RowMoves other, int rank, boolean quiet) {
    for (int i = 0;
        i < mover.groups.size() && (!quiet || mover.groups.get(i).sowing.other == 0);
        i++) {
      RowMoves.Group group = mover.groups.get(i);
      long row = other.rows[rank] + group.sowing.other;
      boolean captures = group.alone && group.sowing.captures(row);
      if (quiet == (group.sowing.other == 0 && !captures)) {
        row = captures ? group.sowing.otherAfterCapture(row) : row;
        int left = group.left - (captures ? 1 : 0);
        gather(
            table.block(Lanes.sum(row), left),
            RowIndex.rank(row) * RowIndex.count(left),
            captures ? group.captured : group.sown,
            group,
            rank * mover.rows.length,
            mover.seeds + other.seeds);
      }
    }
  }

  private void gather(
      byte[] next, int base, int[] columns, RowMoves.Group group, int at, int seeds) {
    byte[] into = flipped;
    int[] from = group.from;
    for (int i = 0; i < group.size; i++) {
      raise(into, at + from[i], seeds - next[base + columns[i]]);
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
        long mustBeEmpty = alone ? ~sowing.otherAfterCapture(-1) : 0;
        replies(
            block,
            rank * width,
            RowIndex.rank(sown) * width,
            other.rows,
            mustBeEmpty,
            mover.seeds + other.seeds);
      }
    }
  }

  private void replies(byte[] block, int at, int base, long[] rows, long mustBeEmpty, int seeds) {
    byte[] next = flipped;
    for (int i = 0; i < rows.length; i++) {
      int applies = (int) (((rows[i] & mustBeEmpty) - 1) >> 63);
      raise(block, at + i, (seeds - next[base + i]) & applies);
    }
  }

  private static void raise(byte[] values, int at, int value) {
    values[at] = (byte) Math.max(values[at], value);
  }

  private void transpose(byte[] from, int height, int width, byte[] to) {
    for (int top = 0; top < height && !meter.isSpent(); top += TILE) {
      int bottom = Math.min(height, top + TILE);
      for (int x = 0; x < width; x++) {
        for (int y = top; y < bottom; y++) {
          to[x * height + y] = from[y * width + x];
        }
      }
    }
  }
}
