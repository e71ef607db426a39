package io.mancala.solver.tables;

import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every move of every row with one count of seeds, grouped by what it does to the opposing row. */
final class RowMoves {
  /** Moves that pass the turn and are alike but for the row they leave behind. */
  static final class Group {
    /** One of the sowings; they all do the same to the opposing row. */
    final Sowing sowing;

    /** Whether the last seed is alone, and so may capture. */
    final boolean alone;

    /** The seeds left in the mover's row, before any capture. */
    final int left;

    int size;

    /**
     * For each move: the rank of its row, of the row once sown, and of that less a capturing seed.
     */
    int[] from = new int[4];

    int[] sown = new int[4];
    int[] captured = new int[4];

    private Group(Sowing sowing, long row) {
      this.sowing = sowing;
      alone = sowing.landsAlone(row);
      left = Lanes.sum(row);
    }

    /** Returns whether these moves never take a seed off the board. */
    boolean isQuiet() {
      return sowing.other == 0 && !alone;
    }

    private void add(int rank, long row) {
      if (size == from.length) {
        from = Arrays.copyOf(from, 2 * size);
        sown = Arrays.copyOf(sown, 2 * size);
        captured = !alone ? captured : Arrays.copyOf(captured, 2 * size);
      }
      from[size] = rank;
      sown[size] = RowIndex.rank(row);
      if (alone) {
        captured[size] = RowIndex.rank(sowing.ownAfterCapture(row, 0));
      }
      size++;
    }
  }

  final int seeds;
  final long[] rows;
  final List<Group> groups;

  /** For each pit, a mask of the rows in which it is empty. Pit 0 is empty in all. */
  final byte[][] emptyAt;

  RowMoves(Sowing[] sowings, int seeds) {
    this.seeds = seeds;
    rows = RowIndex.rows(seeds);
    emptyAt = new byte[RowIndex.PITS + 1][rows.length];
    Map<Integer, Group> byEffect = new TreeMap<>();
    for (int rank = 0; rank < rows.length; rank++) {
      for (int pit = 0; pit <= RowIndex.PITS; pit++) {
        emptyAt[pit][rank] = (byte) (Lanes.seeds(rows[rank], pit) == 0 ? -1 : 0);
      }
      for (int moves = Lanes.occupied(rows[rank]); moves != 0; moves &= moves - 1) {
        Sowing sowing = Sowing.of(sowings, rows[rank], Integer.numberOfTrailingZeros(moves));
        long row = rows[rank] + sowing.own;
        if (sowing.landing != 0) {
          int lone = sowing.landsAlone(row) ? sowing.landing : 0;
          byEffect
              .computeIfAbsent(
                  Lanes.sum(sowing.other) << 16 | Lanes.sum(row) << 8 | lone,
                  effect -> new Group(sowing, row))
              .add(rank, row);
        }
      }
    }
    groups = new ArrayList<>(byEffect.values());
  }
}
