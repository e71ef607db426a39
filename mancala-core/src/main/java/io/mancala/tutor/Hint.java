package io.mancala.tutor;

import io.mancala.Move;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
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

  /** Returns the reasons, the most immediate first and the outlook last. */
  public List<Reason> reasons() {
    return reasons;
  }

  /**
   * Returns the hint in English without the number of seeds anywhere, for rules that forbid
   * counting.
   */
  public String textWithoutCounts() {
    return text(Reason::withoutCounts);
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

  /** Returns the hint in English. */
  @Override
  public String toString() {
    return text(Reason::toString);
  }

  private String text(Function<Reason, String> words) {
    return (move.pit() == Move.SWAP ? "Swap sides. " : "Play pit " + move.pit() + ". ")
        + reasons.stream().map(words).collect(Collectors.joining(" "));
  }
}
