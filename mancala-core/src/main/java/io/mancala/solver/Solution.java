package io.mancala.solver;

import io.mancala.Position;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.solver.search.Bounds;
import io.mancala.text.UserText;
import java.util.OptionalInt;

/**
 * What is proven about a position's value: South's final score minus North's under perfect play. It
 * never holds an estimate. Immutable and safe across threads.
 */
public final class Solution extends ValueObject {
  final Bounds bounds;

  /** The move by which the mover gets their end of the bounds; -1 if none is known. */
  final int move;

  Solution(Bounds bounds, int move) {
    super(bounds.lower, bounds.upper, bounds.isExact() ? move : -1);
    this.bounds = bounds;
    this.move = move;
  }

  /** Returns what follows from the seeds left, which any move secures. */
  static Solution of(Position position) {
    return new Solution(Bounds.of(position), position.isOver() ? -1 : position.legalMoves().get(0));
  }

  /** Returns this with more that is known of its position, which its move may not secure. */
  Solution and(Bounds more, Position position) {
    Bounds both = bounds.and(more);
    boolean secures = position.isToMove(Side.SOUTH) ? both.lower == lower() : both.upper == upper();
    return new Solution(both, secures ? move : -1);
  }

  /** Returns whether the bounds have met. */
  public boolean isExact() {
    return bounds.isExact();
  }

  /**
   * Returns the exact value.
   *
   * @throws IllegalStateException unless {@link #isExact()}
   */
  public int value() {
    if (!isExact()) {
      throw new IllegalStateException("the value is only known to be " + this);
    }
    return bounds.lower;
  }

  /** Returns the margin that South can force at least. */
  public int lower() {
    return bounds.lower;
  }

  /** Returns the margin to which North can hold South at most. */
  public int upper() {
    return bounds.upper;
  }

  /** Returns a perfect move; empty unless the value is exact and there is a {@link #safeMove}. */
  public OptionalInt bestMove() {
    return isExact() ? safeMove() : OptionalInt.empty();
  }

  /**
   * Returns a move that keeps the mover's own bound, and so any win that is proven; empty if the
   * game is over or none is known.
   */
  public OptionalInt safeMove() {
    return move >= 0 ? OptionalInt.of(move) : OptionalInt.empty();
  }

  /** Returns the lead that a side can force at least: its score minus the other's. */
  public int sureLead(Side side) {
    return side == Side.SOUTH ? lower() : -upper();
  }

  /** Returns {@code +10}, or {@code between -4 and +12}. */
  @Override
  public String toString() {
    return isExact()
        ? UserText.signed(lower())
        : "between " + UserText.signed(lower()) + " and " + UserText.signed(upper());
  }
}
