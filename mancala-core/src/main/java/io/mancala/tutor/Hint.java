package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.List;

/** A suggested move and why it is good. Immutable and safe across threads. */
public final class Hint extends ValueObject implements Message {
  private final List<Move> turn;
  private final Figure margin;
  private final List<Reason> reasons;

  Hint(List<Move> turn, Figure margin, List<Reason> reasons) {
    super(List.copyOf(turn), margin, reasons);
    this.turn = List.copyOf(turn);
    this.margin = margin;
    this.reasons = List.copyOf(reasons);
  }

  /** Returns the move; it is a perfect one if the margin is exact. */
  public Move move() {
    return turn.get(0);
  }

  /**
   * Returns the move and the extra moves to follow it: the whole turn, unless the budget ran out.
   */
  public List<Move> turn() {
    return turn;
  }

  /** Returns South's final margin after it. */
  public Figure margin() {
    return margin;
  }

  /**
   * Returns the reasons, the weightiest first and the outlook last. There are at least two. No
   * worse move has as much of what a reason names.
   */
  public List<Reason> reasons() {
    return reasons;
  }

  /**
   * Returns the hint in English without the number of seeds anywhere, for rules that forbid
   * counting.
   */
  public String textWithoutCounts() {
    return toString(Wording.english().withoutCounts());
  }

  /** Returns the hint in a wording: the move with its first reason, then any outlook but a loss. */
  @Override
  public String toString(Wording wording) {
    // A player who is losing knows it, and need not be told at every move.
    boolean isLosing = margin.leadOf(move().side()) < 0 && !move().after().isOver();
    Object outlook = isLosing ? "" : reasons.get(reasons.size() - 1);
    int pit = move().pit();
    String key = pit == Move.SWAP ? "hint.swap" : "hint" + Reason.direction(move());
    String why = reasons.get(0).clause(wording);
    return wording.say(key, "pit", Move.pitNumber(pit), "why", why, "outlook", outlook).trim();
  }
}
