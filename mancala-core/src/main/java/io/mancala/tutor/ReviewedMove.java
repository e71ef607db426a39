package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The verdict on one move. Immutable and safe across threads. */
public final class ReviewedMove extends ValueObject implements Message {
  private final int number;
  private final Move move;
  private final Figure before;
  private final Figure after;
  private final @Nullable Move better;
  private final @Nullable Reason why;
  private final List<Move> reply;

  ReviewedMove(
      int number,
      Move move,
      Figure before,
      Figure after,
      @Nullable Move better,
      @Nullable Reason why,
      List<Move> reply) {
    super(number, move, before, after, better, why, reply);
    this.why = why;
    this.number = number;
    this.move = move;
    this.before = before;
    this.after = after;
    this.better = better;
    this.reply = List.copyOf(reply);
  }

  /** Returns which move of the game it is, counted from 1. */
  public int number() {
    return number;
  }

  /** Returns the move played. */
  public Move move() {
    return move;
  }

  /** Returns how far the final margin swung against the mover; never negative. */
  public Figure cost() {
    return new Figure(
        before.leadOf(move.side()) - after.leadOf(move.side()),
        before.isExact() && after.isExact());
  }

  /**
   * Returns a better move if this one is a mistake: its cost is proven, or clearly beyond the error
   * of the estimate.
   */
  public Optional<Move> better() {
    return Optional.ofNullable(better);
  }

  /**
   * Returns what sets the {@link #better()} move apart from the one played, as said to its player.
   */
  public Optional<Reason> whyBetter() {
    return Optional.ofNullable(why);
  }

  /**
   * Returns the best play that was found after a mistake, to the end of the opponent's turn; it
   * need not be perfect. It is empty for any other move, and if the game is over.
   */
  public List<Move> reply() {
    return reply;
  }

  /** Returns South's final margin with best play from the position after the move. */
  public Figure margin() {
    return after;
  }

  /** Returns the verdict in a wording. */
  @Override
  public String toString(Wording wording) {
    Figure cost = cost();
    String key = better != null ? "mistake" : cost.seeds() > 0 ? "unsure" : "good";
    String verdict =
        wording.say(
            (cost.isExact() ? "review.proven." : "review.seems.") + key,
            "move",
            move,
            "seeds",
            cost.seeds(),
            "better",
            better == null ? "" : better);
    int captured =
        reply.stream().filter(each -> each.side() != move.side()).mapToInt(Move::captured).sum();
    return wording.say(
        move.after().isOver()
            ? "review.move.last"
            : reply.isEmpty()
                ? "review.move"
                : captured > 1 ? "review.move.capture" : "review.move.reply",
        "verdict",
        verdict,
        "reply",
        reply.stream().map(Move::toString).collect(Collectors.joining(" ")),
        "side",
        move.side().opponent(),
        "seeds",
        captured,
        "outcome",
        move.outcome().map(outcome -> outcome.toString(wording)).orElse(""),
        "outlook",
        after.outlook(wording));
  }

  /** Tells of a mistake and its better move. */
  String moment(Wording wording) {
    return wording.say(
        cost().isExact() ? "review.moment" : "review.moment.estimated",
        "n",
        number,
        "move",
        move,
        "seeds",
        cost().seeds(),
        "better",
        better().get(),
        "why",
        whyBetter().get().clause(wording));
  }

  boolean changesResult() {
    return Integer.signum(before.seeds()) != Integer.signum(after.seeds());
  }

  boolean keepsWin() {
    return after.leadOf(move.side()) > 0;
  }
}
