package io.mancala.tutor;

import io.mancala.Move;
import io.mancala.Wording;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A suggested move and why it is good. Immutable and safe across threads. */
public final class Hint {
  private final Move move;
  private final Figure margin;
  private final List<Reason> reasons;

  Hint(Move move, Figure margin, List<Reason> reasons) {
    this.move = move;
    this.margin = margin;
    this.reasons = List.copyOf(reasons);
  }

  /** Returns the move; it is a perfect one if the margin is exact. */
  public Move move() {
    return move;
  }

  /** Returns South's final margin after it. */
  public Figure margin() {
    return margin;
  }

  /** Returns the reasons, the weightiest first and the outlook last. There are at least two. */
  public List<Reason> reasons() {
    return reasons;
  }

  /**
   * Returns the hint in English without the number of seeds anywhere, for rules that forbid
   * counting.
   */
  public String textWithoutCounts() {
    return toString(Wording.english().withoutCounts());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Hint that
        && move.equals(that.move)
        && margin.equals(that.margin)
        && reasons.equals(that.reasons);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, margin, reasons);
  }

  /** Returns the hint in English: the move with its first reason, then the outlook. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the hint in a wording. */
  public String toString(Wording wording) {
    return wording.say(
        move.pit() == Move.SWAP ? "hint.swap" : "hint",
        "pit",
        move.pit(),
        "why",
        reasons.get(0).clause(wording),
        "outlook",
        reasons.get(reasons.size() - 1).toString(wording));
  }
}
