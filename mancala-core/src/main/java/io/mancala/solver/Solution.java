package io.mancala.solver;

import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.solver.search.Proof;
import io.mancala.text.UserText;
import java.util.OptionalInt;

/**
 * What is proven about a position's value: South's final score minus North's under perfect play. It
 * never holds an estimate. Immutable and safe across threads.
 */
public final class Solution extends ValueObject {
  private final int lower;
  private final int upper;
  private final int best;

  Solution(Proof proof) {
    super(
        proof.bounds.lower,
        proof.bounds.upper,
        proof.bounds.lower == proof.bounds.upper ? proof.move : -1);
    lower = proof.bounds.lower;
    upper = proof.bounds.upper;
    best = proof.move;
  }

  /** Returns whether the bounds have met. */
  public boolean isExact() {
    return lower == upper;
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
    return lower;
  }

  /** Returns the margin that South can force at least. */
  public int lower() {
    return lower;
  }

  /** Returns the margin to which North can hold South at most. */
  public int upper() {
    return upper;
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
    return best >= 0 ? OptionalInt.of(best) : OptionalInt.empty();
  }

  /** Returns the lead that a side can force at least: its score minus the other's. */
  public int sureLead(Side side) {
    return side == Side.SOUTH ? lower : -upper;
  }

  /** Returns {@code +10}, or {@code between -4 and +12}. */
  @Override
  public String toString() {
    return isExact()
        ? UserText.signed(lower)
        : "between " + UserText.signed(lower) + " and " + UserText.signed(upper);
  }
}
