package io.mancala.tutor;

import io.mancala.Move;
import io.mancala.internal.text.UserText;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verdict on one move of a {@link Review}. Immutable and safe across threads. */
public final class ReviewedMove {
  private final int number;
  private final Move move;
  private final Move best;
  private final Figure before;
  private final Figure played;
  private final Figure after;

  /**
   * The margins before and of the move played come from one search; the margin after may be a
   * better figure.
   */
  ReviewedMove(int number, Move move, Move best, Figure before, Figure played, Figure after) {
    this.number = number;
    this.move = move;
    this.best = best;
    this.before = before;
    this.played = played;
    this.after = after;
  }

  /** Returns which move of the game it is, counted from 1. */
  public int number() {
    return number;
  }

  /** Returns the move played. */
  public Move move() {
    return move;
  }

  /** Returns how much of the final margin the mover gave away; never negative. */
  public Figure cost() {
    return new Figure(Math.abs(before.seeds() - played.seeds()), before.isExact());
  }

  /** Returns a better move, if this one cost anything. */
  public Optional<Move> better() {
    return cost().seeds() > 0 ? Optional.of(best) : Optional.empty();
  }

  /** Returns South's final margin with best play from the position after the move. */
  public Figure margin() {
    return after;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReviewedMove that
        && number == that.number
        && move.equals(that.move)
        && best.equals(that.best)
        && before.equals(that.before)
        && played.equals(that.played)
        && after.equals(that.after);
  }

  @Override
  public int hashCode() {
    return Objects.hash(number, move, best, before, played, after);
  }

  /** Returns the verdict in English. */
  @Override
  public String toString() {
    boolean exact = before.isExact();
    String verdict =
        !better().isPresent()
            ? (exact ? " is a best move" : " looks good")
            : " costs "
                + (exact ? "" : "about ")
                + UserText.plural(cost().seeds(), "seed")
                + "; "
                + best
                + (exact ? " was better" : " looks better")
                + merit();
    return move
        + verdict
        + ". "
        + (after.isExact() && move.after().isOver() ? "The game is over" : "Now " + after.outlook())
        + ".";
  }

  Figure marginBefore() {
    return before;
  }

  boolean changesResult() {
    return Integer.signum(before.seeds()) != Integer.signum(played.seeds());
  }

  private String merit() {
    return best.captured() > move.captured()
        ? " (it captures " + best.captured() + ")"
        : best.earnsExtraMove() && !move.earnsExtraMove() ? " (it earns another move)" : "";
  }
}
