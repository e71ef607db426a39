package io.mancala;

import org.jspecify.annotations.Nullable;

/** Why a move may not be played. Immutable and safe across threads. */
public final class Refusal {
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
  private final String message;

  private Refusal(Reason reason, Clause clause, String message) {
    this.reason = reason;
    this.clause = clause;
    this.message = message;
  }

  /** Explains a move known to be illegal; a null side stands for the player to move. */
  static Refusal of(Position position, @Nullable Side side, int pit) {
    if (position.isOver()) {
      return new Refusal(Reason.GAME_OVER, Clause.RESULT, "the game is over");
    }
    Side mover = position.toMove();
    if (side != null && side != mover) {
      return new Refusal(
          Reason.NOT_YOUR_TURN, Clause.TURNS, "it is " + mover + "'s turn, not " + side + "'s");
    }
    int pits = position.rules().pits();
    if (pit < 1 || pit > pits) {
      String what =
          pit == Move.SWAP ? "no swap is on offer and there is no pit 0" : "there is no pit " + pit;
      return new Refusal(Reason.NO_SUCH_PIT, Clause.PICK, what + "; pits are 1 to " + pits);
    }
    Cell cell = Cell.pitOf(mover, pit);
    if (position.seeds(cell) == 0) {
      return new Refusal(Reason.EMPTY_PIT, Clause.PICK, cell + " is empty");
    }
    Clause clause = position.rules().restriction(position.scratch(), pit);
    return new Refusal(
        Reason.FORBIDDEN, clause, cell + " may not be played, because " + clause.summary());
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
    return message;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Refusal that
        && clause.equals(that.clause)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return message.hashCode();
  }

  /** Returns the message and the clause's id. */
  @Override
  public String toString() {
    return message + " (" + clause.id() + ")";
  }
}
