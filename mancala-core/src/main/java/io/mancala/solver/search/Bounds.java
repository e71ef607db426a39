package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Side;

/** A range known to hold South's final margin. */
public final class Bounds {
  public final int lower;
  public final int upper;

  /** Both ends are included. */
  public Bounds(int lower, int upper) {
    this.lower = lower;
    this.upper = upper;
  }

  /** Returns what follows from the seeds left, with no search. */
  public static Bounds of(Position position) {
    return new Bounds(position.lowestMargin(), position.highestMargin());
  }

  /** Returns whether the two ends have met. */
  public boolean isExact() {
    return lower == upper;
  }

  /** Returns what follows from both. */
  public Bounds and(Bounds other) {
    return new Bounds(Math.max(lower, other.lower), Math.min(upper, other.upper));
  }

  /** Returns the bounds of a choice, made by this side, between two outcomes. */
  public Bounds or(Bounds other, Side chooser) {
    return chooser == Side.SOUTH
        ? new Bounds(Math.max(lower, other.lower), Math.max(upper, other.upper))
        : new Bounds(Math.min(lower, other.lower), Math.min(upper, other.upper));
  }

  /** Returns whether the margin is surely at least a threshold, or surely below it. */
  public boolean decides(int threshold) {
    return lower >= threshold || upper < threshold;
  }

  /** Returns whether the threshold is decided in this side's favour. */
  public boolean favours(Side side, int threshold) {
    return side == Side.SOUTH ? lower >= threshold : upper < threshold;
  }

  /**
   * Returns the half of these bounds that a side can force, the other half taken from wider ones.
   */
  public Bounds forcedBy(Side side, Bounds wider) {
    return wider.and(
        side == Side.SOUTH ? new Bounds(lower, wider.upper) : new Bounds(wider.lower, upper));
  }
}
