package io.mancala;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The search board of any ruleset: its own routine, run on a stack of copies. */
final class ReferenceBoard extends SearchBoard {
  private static final int BUCKETS = 1024;

  private final int pits;
  private final Board board;
  private final @Nullable Clause repetition;
  private int[][] frames = new int[0][];
  private int[] legal = {};
  private long[] occupied = {};

  // The line's positions, chained by hash: latest[bucket] and earlier[ply] hold a ply plus 1.
  private final int[] latest;
  private int[] earlier = {};
  private int chained;

  ReferenceBoard(Position root) {
    super(root);
    pits = root.rules().pits();
    repetition = root.rules().repetition().orElse(null);
    latest = new int[repetition == null ? 0 : BUCKETS];
    grow(root.cells.length);
    System.arraycopy(root.cells, 0, frames[0], 0, root.cells.length);
    legal[0] = root.legalMask();
    board = new Board(pits, frames[0]);
    occupied[0] = board.occupied;
  }

  @Override
  protected int legalMoves(int ply) {
    return legal[ply];
  }

  @Override
  protected boolean advance(int ply, int pit) {
    if (!Position.contains(legal[ply], pit)) {
      return false;
    }
    int[] before = frames[ply];
    if (ply + 1 == frames.length) {
      grow(before.length);
    }
    if (repetition != null) {
      chainUpTo(ply);
    }
    int[] after = frames[ply + 1];
    System.arraycopy(before, 0, after, 0, before.length);
    board.use(after, occupied[ply]);
    legal[ply + 1] = board.move(rules(), pit);
    occupied[ply + 1] = board.occupied;
    if (repetition != null && hasSeen(after)) {
      board.endByRepetition(repetition);
      legal[ply + 1] = 0;
    }
    return true;
  }

  @Override
  protected int cell(int ply, int cell) {
    return frames[ply][cell];
  }

  /** Makes the chains hold frames 0 to ply, before the frame above them is overwritten. */
  private void chainUpTo(int ply) {
    while (chained > ply + 1) {
      chained--;
      latest[bucket(frames[chained])] = earlier[chained];
    }
    if (chained == ply) {
      int bucket = bucket(frames[ply]);
      earlier[ply] = latest[bucket];
      latest[bucket] = ++chained;
    }
  }

  private boolean hasSeen(int[] cells) {
    for (int link = latest[bucket(cells)]; link != 0; link = earlier[link - 1]) {
      if (Arrays.equals(frames[link - 1], cells)) {
        return true;
      }
    }
    return false;
  }

  private static int bucket(int[] cells) {
    return (int) Layout.key(cells) & (BUCKETS - 1);
  }

  private void grow(int size) {
    int[][] old = frames;
    int[][] grown = new int[Math.max(64, 2 * old.length)][];
    Arrays.setAll(grown, ply -> ply < old.length ? old[ply] : new int[size]);
    earlier = Arrays.copyOf(earlier, grown.length);
    legal = Arrays.copyOf(legal, grown.length);
    occupied = Arrays.copyOf(occupied, grown.length);
    frames = grown;
  }
}
