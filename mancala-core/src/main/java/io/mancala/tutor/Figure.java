package io.mancala.tutor;

import io.mancala.Side;
import io.mancala.Wording;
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
    return toString(Wording.english());
  }

  /** Returns that in a wording. */
  public String toString(Wording wording) {
    return wording.say(exact ? "figure.exact" : "figure.estimated", "n", UserText.signed(seeds));
  }

  /** Returns a margin as one side sees it. */
  int leadOf(Side side) {
    return side == Side.SOUTH ? seeds : -seeds;
  }

  /** Says who is ahead by this margin. */
  String outlook(Wording wording) {
    return wording.say(
        "review." + (exact ? "proven" : "seems") + (seeds == 0 ? ".even" : ".lead"),
        "side",
        seeds > 0 ? Side.SOUTH : Side.NORTH,
        "n",
        Math.abs(seeds));
  }
}
