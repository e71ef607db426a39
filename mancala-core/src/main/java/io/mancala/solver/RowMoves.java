package io.mancala.solver;

import io.mancala.internal.Lanes;
import io.mancala.internal.Sowing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Every move of every row with one count of seeds, grouped by what it does to the opposing row. */
final class RowMoves {
  /** Moves that pass the turn and are alike but for the row they leave behind. */
  static final class Group {
    /** What is sown into the opposing row. */
    final long spill;

    /** The seeds left in the mover's row, before any capture. */
    final int left;

    /** The opposing pit that faces a lone last seed; 0 if there is none. */
    final int facing;

    int size;

    /**
     * For each move: the rank of its row, of the row once sown, and of that less a capturing seed.
     */
    int[] from = new int[4];

    int[] sown = new int[4];
    int[] captured = new int[4];

    private Group(long spill, int left, int facing) {
      this.spill = spill;
      this.left = left;
      this.facing = facing;
    }

    private void add(int rank, long row) {
      if (size == from.length) {
        from = Arrays.copyOf(from, 2 * size);
        sown = Arrays.copyOf(sown, 2 * size);
        captured = facing == 0 ? captured : Arrays.copyOf(captured, 2 * size);
      }
      from[size] = rank;
      sown[size] = RowIndex.rank(row);
      if (facing != 0) {
        captured[size] = RowIndex.rank(row - (1L << Lanes.shift(Lanes.PITS + 1 - facing)));
      }
      size++;
    }
  }

  final int seeds;
  final long[] rows;
  final List<Group> groups;

  RowMoves(int seeds) {
    this.seeds = seeds;
    rows = RowIndex.rows(seeds);
    Map<Integer, Group> byEffect = new TreeMap<>();
    for (int rank = 0; rank < rows.length; rank++) {
      for (int moves = Lanes.occupied(rows[rank]); moves != 0; moves &= moves - 1) {
        int sowing = Sowing.index(rows[rank], Integer.numberOfTrailingZeros(moves), 0);
        long row = rows[rank] + Sowing.KALAH[sowing + Sowing.SOUTH];
        long spill = Sowing.KALAH[sowing + Sowing.NORTH];
        int landing = (int) Sowing.KALAH[sowing + Sowing.LANDING];
        int facing = landing > 0 && Lanes.seeds(row, landing) == 1 ? Lanes.PITS + 1 - landing : 0;
        if (landing != 0) {
          byEffect
              .computeIfAbsent(
                  Lanes.sum(spill) << 16 | Lanes.sum(row) << 8 | facing,
                  effect -> new Group(spill, Lanes.sum(row), facing))
              .add(rank, row);
        }
      }
    }
    groups = new ArrayList<>(byEffect.values());
  }
}
