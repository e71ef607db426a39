package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Refusal;
import io.mancala.Step;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.dialects.Dialect;
import io.mancala.notation.reading.WrittenMove;
import io.mancala.text.UserText;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first written move that is illegal, or whose written effect is false. Immutable and safe
 * across threads.
 */
public final class Fault extends ValueObject {
  private final WrittenMove move;
  private final int number;
  private final Refusal.@Nullable Reason reason;
  private final Clause clause;

  private final Message message;

  /** Takes a written move that cannot follow a game. */
  Fault(WrittenMove move, Game game, Dialect dialect) {
    super(move.text, move.line, move.column, game.moveCount(), game.position());
    this.move = move;
    number = game.moveCount() + 1;
    Refusal refusal = move.refusal(game).orElse(null);
    if (refusal != null) {
      reason = refusal.reason();
      clause = refusal.clause();
      String key = move.meaning.pit == Move.SWAP ? "fault.no-swap" : "fault.no-pit";
      boolean namesNoPit = reason == Refusal.Reason.NO_SUCH_PIT && move.meaning.pit <= Move.SWAP;
      message = namesNoPit ? Message.of(key, "side", game.toMove()) : refusal::message;
      return;
    }
    Move played = game.preview(move.meaning.pit);
    // An effect starts with the landing pit, if it gives one.
    String effect = move.meaning.effect;
    char landing = Objects.requireNonNull(move.corrected(dialect, played)).charAt(0);
    boolean landsElsewhere = landing != effect.charAt(0) || Character.isLetter(landing);
    boolean goesOn = !landsElsewhere && effect.contains("#") && !played.after().isOver();
    Clause cited = Clause.PICK;
    boolean marks = false;
    for (Step step : played.steps()) {
      boolean aboutCapture =
          step.kind() == Step.Kind.CAPTURE || step.kind() == Step.Kind.NO_CAPTURE;
      if (step.kind() == Step.Kind.DROP || (aboutCapture && !landsElsewhere)) {
        cited = step.clause();
      }
      marks |= step.kind() == Step.Kind.MARK;
    }
    reason = null;
    clause = goesOn ? Clause.RESULT : cited;
    String key = landsElsewhere ? "lands" : goesOn ? "goes-on" : marks ? "tuzdyk" : "captures";
    Cell cell = played.landing().orElse(Cell.storeOf(played.side()));
    String right = dialect.write(played);
    message = Message.of("fault." + key, "cell", cell, "seeds", played.captured(), "move", right);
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
    return message.toString(wording);
  }

  /** Returns the place, the cause and the clause. */
  @Override
  public String toString() {
    return String.format(
        "move %s, %s at line %s, column %s: %s (%s)",
        number, UserText.quote(move.text), move.line, move.column, message(), clause.id());
  }
}
