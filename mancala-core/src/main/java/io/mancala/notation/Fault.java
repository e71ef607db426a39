package io.mancala.notation;

import io.mancala.Clause;
import io.mancala.Refusal;
import io.mancala.Wording;
import io.mancala.internal.Message;
import io.mancala.internal.text.UserText;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first written move that is illegal, or whose written effect is false. Immutable and safe
 * across threads.
 */
public final class Fault {
  private final WrittenMove move;
  private final int number;
  private final Refusal.@Nullable Reason reason;
  private final Clause clause;

  /** A {@link Refusal} or a {@link Message}. */
  private final Object message;

  Fault(
      WrittenMove move,
      int number,
      Refusal.@Nullable Reason reason,
      Clause clause,
      Object message) {
    this.move = move;
    this.number = number;
    this.reason = reason;
    this.clause = clause;
    this.message = message;
  }

  /** Returns which move of the game it is, counted from 1. */
  public int moveNumber() {
    return number;
  }

  /** Returns the move as written. */
  public String text() {
    return move.text;
  }

  /** Returns its line in the input, from 1. */
  public int line() {
    return move.line;
  }

  /** Returns its column in the input, from 1. */
  public int column() {
    return move.column;
  }

  /**
   * Returns the kind of refusal; empty if the move is legal but its landing pit, total or mark is
   * wrong.
   */
  public Optional<Refusal.Reason> reason() {
    return Optional.ofNullable(reason);
  }

  /** Returns the rule that it breaks. */
  public Clause clause() {
    return clause;
  }

  /** Returns the cause in English. */
  public String message() {
    return message(Wording.english());
  }

  /** Returns the cause in a wording. */
  public String message(Wording wording) {
    return message instanceof Refusal refusal
        ? refusal.message(wording)
        : ((Message) message).in(wording::say);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fault that && facts().equals(that.facts());
  }

  @Override
  public int hashCode() {
    return facts().hashCode();
  }

  private List<Object> facts() {
    return List.of(number, move.text, move.line, move.column, clause, message);
  }

  /** Returns the place, the cause and the clause. */
  @Override
  public String toString() {
    return "move "
        + number
        + ", "
        + UserText.quote(move.text)
        + " at line "
        + move.line
        + ", column "
        + move.column
        + ": "
        + message()
        + " ("
        + clause.id()
        + ")";
  }
}
