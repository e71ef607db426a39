package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verdict on one move. Immutable and safe across threads. */
public final class ReviewedMove extends ValueObject implements Message {
  private final int number;
  private final Move move;
  private final Figure before;
  private final Figure after;
  private final @Nullable Mistake mistake;

  /** What is known only of a mistake. */
  static final class Mistake extends ValueObject {
    final Move better;
    final @Nullable Cause cause;
    final Reason why;
    final List<Move> reply;

    Mistake(Move better, @Nullable Cause cause, Reason why, List<Move> reply) {
      super(better, cause, why, reply);
      this.better = better;
      this.cause = cause;
      this.why = why;
      this.reply = List.copyOf(reply);
    }
  }

  ReviewedMove(int number, Move move, Figure before, Figure after, @Nullable Mistake mistake) {
    super(number, move, before, after, mistake);
    this.number = number;
    this.move = move;
    this.before = before;
    this.after = after;
    this.mistake = mistake;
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
    return Optional.ofNullable(mistake).map(known -> known.better);
  }

  /** Returns the cause of a mistake; empty for a good move, and where the gain lies far ahead. */
  public Optional<Cause> why() {
    return Optional.ofNullable(mistake).map(known -> known.cause);
  }

  /**
   * Returns what sets the {@link #better()} move apart from the one played, as said to its player.
   */
  public Optional<Reason> whyBetter() {
    return Optional.ofNullable(mistake).map(known -> known.why);
  }

  /**
   * Returns the best play that was found after a mistake, to the end of the opponent's turn; it
   * need not be perfect. It is empty for any other move, and if the game is over.
   */
  public List<Move> reply() {
    return mistake == null ? List.of() : mistake.reply;
  }

  /** Returns South's final margin with best play from the position after the move. */
  public Figure margin() {
    return after;
  }

  /** Returns the sentence on a mistake: its cause, or that the better move's gain is far ahead. */
  public Optional<String> explanation(Wording wording) {
    return Optional.ofNullable(mistake)
        .map(known -> (known.cause != null ? known.cause : known.why).toString(wording));
  }

  /**
   * Returns the verdict in a wording, with what a good move did or why a mistake was one. It tells
   * the outlook only if that has changed, and not to a player who was losing already.
   */
  @Override
  public String toString(Wording wording) {
    Figure cost = cost();
    String key = mistake != null ? "mistake" : cost.seeds() > 0 ? "unsure" : "good";
    Message verdict = told((cost.isExact() ? "review.proven." : "review.seems.") + key);
    Reason deed =
        cost.seeds() == 0 && !move.after().isOver() ? Reasons.deed(move).orElse(null) : null;
    if (deed != null) {
      verdict = Message.of("review.deed", "verdict", verdict, "why", deed.aside());
    }
    String text = sentences(verdict, wording);
    if (move.outcome().isPresent()) {
      return wording.say(
          "review.then.last",
          "text",
          text,
          "outcome",
          UserText.capitalised(move.outcome().get().toString(wording)));
    }
    return cost.seeds() > 0 && before.leadOf(move.side()) >= 0
        ? wording.say("review.then", "text", text, "outlook", after.outlook(wording))
        : text;
  }

  /** Tells of a mistake and its better move. */
  String moment(Wording wording) {
    return sentences(
        told(cost().isExact() ? "review.mistake" : "review.mistake.estimated"), wording);
  }

  Message told(String key) {
    Object better = mistake == null ? "" : Lines.said(mistake.better);
    Message played = Lines.said(move);
    return Message.of(key, "n", number, "move", played, "seeds", cost().seeds(), "better", better);
  }

  private String sentences(Message verdict, Wording wording) {
    String why = explanation(wording).orElse("");
    return UserText.capitalised(
        wording.say("review.verdict", "verdict", verdict, "why", why).trim());
  }

  boolean changesResult() {
    return Integer.signum(before.seeds()) != Integer.signum(after.seeds());
  }

  boolean keepsWin() {
    return after.leadOf(move.side()) > 0;
  }
}
