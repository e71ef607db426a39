package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.text.UserText;

/** A number of seeds, and whether it is proven or estimated. Immutable and safe across threads. */
public final class Figure extends ValueObject implements Message {
  private final int seeds;
  private final boolean exact;

  Figure(int seeds, boolean exact) {
    super(seeds, exact);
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

  /** Returns {@code +4}, or {@code about +4} for an estimate. */
  @Override
  public String toString(Wording wording) {
    return wording.say(exact ? "figure.exact" : "figure.estimated", "n", UserText.signed(seeds));
  }

  /** Returns a margin as one side sees it: that side's score minus the other's. */
  public int leadOf(Side side) {
    return side == Side.SOUTH ? seeds : -seeds;
  }

  /** Says who is ahead by this margin. */
  String outlook(Wording wording) {
    String key = "review." + (exact ? "proven" : "seems") + (seeds == 0 ? ".even" : ".lead");
    return wording.say(key, "side", seeds > 0 ? Side.SOUTH : Side.NORTH, "n", Math.abs(seeds));
  }
}
