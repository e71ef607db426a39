package io.mancala.tutor;

import io.mancala.Side;
import io.mancala.internal.text.UserText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number of seeds, and whether it is proven or estimated. Immutable and safe across threads. */
public final class Figure {
  private final int seeds;
  private final boolean exact;

  Figure(int seeds, boolean exact) {
    this.seeds = seeds;
    this.exact = exact;
  }

  /** Returns the number. A margin is South's final score minus North's. */
  public int seeds() {
    return seeds;
  }

  /** Returns true if it is proven, false if estimated. */
  public boolean isExact() {
    return exact;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Figure that && seeds == that.seeds && exact == that.exact;
  }

  @Override
  public int hashCode() {
    return Objects.hash(seeds, exact);
  }

  /** Returns {@code +4}, or {@code about +4} for an estimate. */
  @Override
  public String toString() {
    return (exact ? "" : "about ") + UserText.signed(seeds);
  }

  /** Says who is ahead by this margin. */
  String outlook() {
    String leader = (seeds > 0 ? Side.SOUTH : Side.NORTH).toString();
    if (exact) {
      return seeds == 0
          ? "best play draws"
          : leader + " wins by " + Math.abs(seeds) + " with best play";
    }
    return seeds == 0
        ? "the game looks even"
        : leader + " looks about " + Math.abs(seeds) + " ahead";
  }
}
