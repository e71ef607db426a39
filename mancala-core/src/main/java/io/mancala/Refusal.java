package io.mancala;

import org.jspecify.annotations.Nullable;

/** Why a move may not be played. Immutable and safe across threads. */
public final class Refusal extends ValueObject {
  /** The kinds of refusal, in the order they are tested. */
  public enum Reason {
    /** The game has ended. */
    GAME_OVER,
    /** The other player is to move. */
    NOT_YOUR_TURN,
    /** The number is not that of a pit, or is the swap when none is on offer. */
    NO_SUCH_PIT,
    /** The pit has no seeds. */
    EMPTY_PIT,
    /** A rule of this game forbids the move, such as Oware's duty to feed. */
    FORBIDDEN
  }

  private final Reason reason;
  private final Clause clause;
  private final Message message;

  private Refusal(Reason reason, Clause clause, String key, Object... arguments) {
    super(clause, key, arguments);
    this.reason = reason;
    this.clause = clause;
    this.message = Message.of("refusal." + key, arguments);
  }

  /** Returns the refusal of any move in a game that has ended, on the board or off it. */
  public static Refusal gameOver() {
    return new Refusal(Reason.GAME_OVER, Clause.RESULT, "game-over");
  }

  /** Explains a move known to be illegal; a null side stands for the player to move. */
  static Refusal of(Position position, @Nullable Side side, int move) {
    if (position.isOver()) {
      return gameOver();
    }
    Side mover = position.toMove();
    if (side != null && side != mover) {
      return new Refusal(
          Reason.NOT_YOUR_TURN, Clause.TURNS, "not-your-turn", "mover", mover, "side", side);
    }
    int pits = position.form.layout.ownPits();
    int pit = position.form.goesBothWays ? Move.pitNumber(move) : move;
    if (pit < 1 || pit > pits) {
      String key = pit == Move.SWAP ? "no-swap" : "no-such-pit";
      return new Refusal(
          Reason.NO_SUCH_PIT, Clause.PICK, key, "pit", pit, "pits", pits, "side", mover);
    }
    Cell cell = Cell.pitOf(mover, pit);
    if (position.seeds(cell) == 0) {
      return new Refusal(Reason.EMPTY_PIT, Clause.PICK, "empty-pit", "cell", cell);
    }
    Clause clause = position.rules().restriction(position.scratch(), move);
    return new Refusal(Reason.FORBIDDEN, clause, "forbidden", "cell", cell, "clause", clause);
  }

  /** Returns the kind of refusal. */
  public Reason reason() {
    return reason;
  }

  /** Returns the rule that the move would break. */
  public Clause clause() {
    return clause;
  }

  /** Returns the cause in English, such as {@code South's pit 3 is empty}. */
  public String message() {
    return message(Wording.english());
  }

  /** Returns the cause in a wording. */
  public String message(Wording wording) {
    return message.toString(wording);
  }

  /** Returns the message and the clause's id. */
  @Override
  public String toString() {
    return message() + " (" + clause.id() + ")";
  }
}
