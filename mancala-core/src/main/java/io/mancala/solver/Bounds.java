package io.mancala.solver;

import io.mancala.Position;
import io.mancala.Side;
import io.mancala.internal.Traits;

/** A range known to hold South's final margin. */
final class Bounds {
  final int lower;
  final int upper;

  Bounds(int lower, int upper) {
    this.lower = lower;
    this.upper = upper;
  }

  /** Returns what follows from the seeds left, with no search. */
  static Bounds of(Position position) {
    int margin = position.margin();
    int open = position.isOver() ? 0 : position.seedsInPlay();
    return !position.isOver() && maySwap(position)
        ? new Bounds(-Math.abs(margin) - open, Math.abs(margin) + open)
        : new Bounds(margin - open, margin + open);
  }

  static boolean maySwap(Position position) {
    int cells = position.rules().extraState().cellsPerSide();
    return cells > 0
        && Traits.of(position.rules())
            .maySwap(cells, position.extra(Side.SOUTH, 0) + position.extra(Side.NORTH, 0));
  }

  Bounds and(Bounds other) {
    return new Bounds(Math.max(lower, other.lower), Math.min(upper, other.upper));
  }

  /** Returns the bounds of a choice, made by this side, between two outcomes. */
  Bounds or(Bounds other, Side chooser) {
    return chooser == Side.SOUTH
        ? new Bounds(Math.max(lower, other.lower), Math.max(upper, other.upper))
        : new Bounds(Math.min(lower, other.lower), Math.min(upper, other.upper));
  }

  boolean decides(int threshold) {
    return lower >= threshold || upper < threshold;
  }

  /** Returns whether the threshold is decided in this side's favour. */
  boolean favours(Side side, int threshold) {
    return side == Side.SOUTH ? lower >= threshold : upper < threshold;
  }

  /**
   * Returns the half of these bounds that a side can force, the other half taken from wider ones.
   */
  Bounds forcedBy(Side side, Bounds wider) {
    return wider.and(
        side == Side.SOUTH ? new Bounds(lower, wider.upper) : new Bounds(wider.lower, upper));
  }
}
