package io.mancala;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The search board of any ruleset: its own routine, run on a stack of boards. */
final class RoutineBoard extends SearchBoard {
  private static final int BUCKETS = 1024;

  /** One ply of the line. */
  private static final class Frame {
    final Board board;
    int legal;

    /** The position's hash bucket, and the ply plus 1 of the one before it in that bucket. */
    int bucket;

    int earlier;

    Frame(Board board) {
      this.board = board;
    }
  }

  private final Position root;
  private final @Nullable Clause repetition;
  private Frame[] frames = {};

  /** For each bucket, the ply plus 1 of the line's latest position in it. */
  private final int[] latest;

  private int chained;

  RoutineBoard(Position root) {
    super(root);
    this.root = root;
    repetition = root.rules().repetition().orElse(null);
    latest = new int[repetition == null ? 0 : BUCKETS];
    grow();
    frames[0].legal = root.legalMask();
    frames[0].bucket = (int) root.key() & (BUCKETS - 1);
  }

  @Override
  protected int legalMoves(int ply) {
    return frames[ply].legal;
  }

  @Override
  protected boolean advance(int ply, int pit) {
    if (ply + 1 == frames.length) {
      grow();
    }
    Frame before = frames[ply];
    Frame after = frames[ply + 1];
    if (!Position.contains(before.legal, pit)) {
      return false;
    }
    after.board.copy(before.board);
    after.legal = after.board.move(rules(), pit);
    if (repetition != null && repeats(ply, after)) {
      after.board.endByRepetition(repetition);
      after.legal = 0;
    }
    return true;
  }

  @Override
  protected int cell(int ply, int cell) {
    return frames[ply].board.seeds(cell);
  }

  /** Returns whether the frame that follows a ply is the same as one up to it. */
  private boolean repeats(int ply, Frame after) {
    while (chained > ply + 1) {
      chained--;
      latest[frames[chained].bucket] = frames[chained].earlier;
    }
    if (chained == ply) {
      frames[ply].earlier = latest[frames[ply].bucket];
      latest[frames[ply].bucket] = ++chained;
    }
    after.bucket = (int) after.board.key() & (BUCKETS - 1);
    int link = latest[after.bucket];
    while (link != 0 && !frames[link - 1].board.sameCells(after.board)) {
      link = frames[link - 1].earlier;
    }
    return link != 0;
  }

  private void grow() {
    Frame[] old = frames;
    Frame[] grown = new Frame[Math.max(32, 2 * old.length)];
    Arrays.setAll(grown, ply -> ply < old.length ? old[ply] : new Frame(root.scratch()));
    frames = grown;
  }
}
