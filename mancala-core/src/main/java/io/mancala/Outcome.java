package io.mancala;

import java.util.Optional;

/** How a game ended on the board. Immutable and safe across threads. */
public final class Outcome extends ValueObject implements Message {
  /** Why a game ended. */
  public enum Reason {
    /** A row has no seeds. */
    EMPTY_ROW,
    /** The player to move has no legal move. */
    NO_LEGAL_MOVE,
    /** A store holds enough seeds to win. */
    MAJORITY,
    /** A position occurred again. */
    REPETITION,
    /**
     * Another reason, such as too many moves with no capture, or one of a user's own; see the
     * clause.
     */
    OTHER
  }

  private final int south;
  private final int north;
  private final Reason reason;
  private final Clause clause;

  Outcome(int south, int north, Reason reason, Clause clause) {
    super(south, north, reason, clause);
    this.south = south;
    this.north = north;
    this.reason = reason;
    this.clause = clause;
  }

  /** Returns this outcome as it is seen from the other side. */
  Outcome mirrored() {
    return new Outcome(/* south= */ north, /* north= */ south, reason, clause);
  }

  /** Returns the winner; empty for a draw. */
  public Optional<Side> winner() {
    int order = Integer.compare(south, north);
    return order == 0 ? Optional.empty() : Optional.of(order == 1 ? Side.SOUTH : Side.NORTH);
  }

  /** Returns a side's final score, after any sweep. */
  public int score(Side side) {
    return side.index == 0 ? south : north;
  }

  /** Returns why the game ended. */
  public Reason reason() {
    return reason;
  }

  /** Returns the rule that ended it. */
  public Clause clause() {
    return clause;
  }

  /**
   * Returns the result in words, the winner's score first: {@code South wins 29-19}, {@code Draw
   * 24-24}.
   */
  @Override
  public String toString(Wording wording) {
    String key = south == north ? "outcome.draw" : "outcome.win";
    Side side = winner().orElse(Side.SOUTH);
    return wording.say(key, "side", side, "high", score(side), "low", score(side.opponent()));
  }
}
