package io.mancala.solver;

import io.mancala.ValueObject;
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

  /** A best move of -1 is none. */
  Solution(int lower, int upper, int best) {
    super(lower, upper, lower == upper ? best : -1);
    this.lower = lower;
    this.upper = upper;
    this.best = best;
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

  /** Returns a perfect move; empty if the value is not exact or the game is over. */
  public OptionalInt bestMove() {
    return isExact() && best >= 0 ? OptionalInt.of(best) : OptionalInt.empty();
  }

  /** Returns {@code +10}, or {@code between -4 and +12}. */
  @Override
  public String toString() {
    return isExact()
        ? UserText.signed(lower)
        : "between " + UserText.signed(lower) + " and " + UserText.signed(upper);
  }
}
