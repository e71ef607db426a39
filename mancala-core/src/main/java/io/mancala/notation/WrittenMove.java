package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Refusal;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.text.UserText;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move as the input has it: what it says, and where. */
final class WrittenMove {
  /** The pit of a move that names a store, or nothing on the board. */
  static final int NO_PIT = -1;

  /** What the punctuation before a move says about who makes it. */
  enum Turn {
    UNSTATED,
    SAME_PLAYER,
    OTHER_PLAYER
  }

  final String text;
  final int line;
  final int column;
  final @Nullable Side side;
  final Turn turn;
  final int pit;

  /**
   * What the notation adds about the move's effect: {@code +2}, or PlayOK's {@code 7(10)}; else
   * empty.
   */
  final String effect;

  WrittenMove(
      String text, int line, int column, @Nullable Side side, Turn turn, int pit, String effect) {
    this.text = text;
    this.line = line;
    this.column = column;
    this.side = side;
    this.turn = turn;
    this.pit = pit;
    this.effect = effect;
  }

  WrittenMove followedBy(String more) {
    return new WrittenMove(text + more, line, column, side, turn, pit, effect + more);
  }

  /** Returns why this cannot be the game's next move, or null if it can. */
  @Nullable Fault refusal(Game game) {
    Side claimed = side;
    if (claimed == null && turn != Turn.UNSTATED && game.moveCount() > 0) {
      Side previous = game.lastMove().get().side();
      claimed = turn == Turn.SAME_PLAYER ? previous : previous.opponent();
    }
    Optional<Refusal> refusal = claimed == null ? game.refusal(pit) : game.refusal(claimed, pit);
    if (!refusal.isPresent()) {
      return null;
    }
    boolean unnamed = pit == NO_PIT && refusal.get().reason() == Refusal.Reason.NO_SUCH_PIT;
    return fault(
        game,
        refusal.get().reason(),
        refusal.get().clause(),
        unnamed ? "it names no pit on this board" : refusal.get().message());
  }

  /**
   * Returns how the written effect differs from that of the move just played, or null if it does
   * not.
   */
  @Nullable Fault misreport(Game before, Move move) {
    if (effect.isEmpty()) {
      return null;
    }
    boolean letters = effect.startsWith("+");
    String actual = letters ? "+" + move.captured() : MoveWriter.playOkTail(move);
    if (actual.equalsIgnoreCase(effect)) {
      return null;
    }
    boolean landsElsewhere = !letters && actual.charAt(0) != effect.charAt(0);
    Clause clause = Clause.PICK;
    for (Step step : move.steps()) {
      boolean aboutCapture =
          step.kind() == Step.Kind.CAPTURE || step.kind() == Step.Kind.NO_CAPTURE;
      if (step.kind() == Step.Kind.DROP || (aboutCapture && !landsElsewhere)) {
        clause = step.clause();
      }
    }
    String cause =
        landsElsewhere
            ? "the last seed lands in " + move.landing().map(Cell::toString).orElse("no pit")
            : actual.endsWith("X")
                ? "the move makes a tuzdyk"
                : "the move captures " + UserText.plural(move.captured(), "seed");
    return fault(
        before, null, clause, cause + (letters ? "" : ", so it is written " + move.pit() + actual));
  }

  private Fault fault(Game game, Refusal.@Nullable Reason reason, Clause clause, String message) {
    return new Fault(this, game.moveCount() + 1, reason, clause, message);
  }
}
