package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Refusal;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.Message;
import org.jspecify.annotations.Nullable;

/** A move as the input has it: what it says, and where. */
final class WrittenMove {
  /** As it was typed. */
  final String text;

  final int line;
  final int column;
  final Meaning meaning;

  WrittenMove(String text, int line, int column, Meaning meaning) {
    this.text = text;
    this.line = line;
    this.column = column;
    this.meaning = meaning;
  }

  /** Returns why this cannot be the game's next move, or null if it can. */
  @Nullable Fault refusal(Game game) {
    Side claimed = meaning.side;
    if (claimed == null && meaning.turn != Meaning.Turn.UNSTATED && game.moveCount() > 0) {
      Side previous = game.lastMove().get().side();
      claimed = meaning.turn == Meaning.Turn.SAME_PLAYER ? previous : previous.opponent();
    }
    Refusal refusal =
        (claimed == null ? game.refusal(meaning.pit) : game.refusal(claimed, meaning.pit))
            .orElse(null);
    if (refusal == null) {
      return null;
    }
    Object message = refusal;
    if (refusal.reason() == Refusal.Reason.NO_SUCH_PIT && meaning.pit <= Move.SWAP) {
      String key = meaning.pit == Move.SWAP ? "fault.no-swap" : "fault.no-pit";
      message = new Message(key, "side", game.toMove());
    }
    return new Fault(this, game.moveCount() + 1, refusal.reason(), refusal.clause(), message);
  }

  /** Returns how the written effect differs from that of the move just played, or null. */
  @Nullable Fault misreport(Dialect dialect, Game before, Move move) {
    String actual = meaning.effect.isEmpty() ? null : dialect.corrected(meaning.effect, move);
    if (actual == null) {
      return null;
    }
    // An effect starts with the landing pit, if it gives one.
    boolean landsElsewhere =
        actual.charAt(0) != meaning.effect.charAt(0) || Character.isLetter(actual.charAt(0));
    Clause clause = Clause.PICK;
    boolean marks = false;
    for (Step step : move.steps()) {
      boolean aboutCapture =
          step.kind() == Step.Kind.CAPTURE || step.kind() == Step.Kind.NO_CAPTURE;
      if (step.kind() == Step.Kind.DROP || (aboutCapture && !landsElsewhere)) {
        clause = step.clause();
      }
      marks |= step.kind() == Step.Kind.MARK;
    }
    String key = landsElsewhere ? "fault.lands" : marks ? "fault.tuzdyk" : "fault.captures";
    Cell landing = move.landing().orElse(Cell.storeOf(move.side()));
    return new Fault(
        this,
        before.moveCount() + 1,
        null,
        clause,
        new Message(key, "cell", landing, "seeds", move.captured(), "move", dialect.write(move)));
  }
}
