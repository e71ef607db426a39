package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.text.UserText;
import org.jspecify.annotations.Nullable;

/** What a written move says. */
public final class Meaning {
  /** The pit of a move that names a store, or nothing on the board. */
  public static final int NO_PIT = -1;

  /** What the punctuation before a move says about who makes it. */
  public enum Turn {
    UNSTATED,
    SAME_PLAYER,
    OTHER_PLAYER
  }

  public final @Nullable Side side;
  public final Turn turn;
  public final int pit;

  /** What is added about the move's effect, such as {@code +2}; else empty. */
  public final String effect;

  /** Takes the side and the turn as far as they are stated. */
  public Meaning(@Nullable Side side, Turn turn, int pit, String effect) {
    this.side = side;
    this.turn = turn;
    this.pit = pit;
    this.effect = effect;
  }

  /** Returns a move from a pit, counted from 1, by a side if that is stated. */
  static Meaning of(@Nullable Side side, int pit, Ruleset rules) {
    boolean onBoard = pit >= 1 && pit <= rules.pits();
    return new Meaning(onBoard ? side : null, Turn.UNSTATED, onBoard ? pit : NO_PIT, "");
  }

  /** Returns a move by its number as the rules count, so that a refusal can repeat it. */
  public static Meaning numbered(@Nullable Side side, String number) {
    int pit = UserText.number(number);
    return new Meaning(side, Turn.UNSTATED, pit == Move.SWAP ? NO_PIT : pit, "");
  }

  /** Returns this move with another code for its pit. */
  public Meaning from(int move) {
    return new Meaning(side, turn, move, effect);
  }

  /** Returns this move as made by a side. */
  public Meaning by(Side mover) {
    return new Meaning(mover, turn, pit, effect);
  }

  Meaning in(Turn stated) {
    return new Meaning(side, stated, pit, effect);
  }

  /** Returns this move with more said about its effect. */
  public Meaning with(@Nullable String more) {
    return more == null ? this : new Meaning(side, turn, pit, effect + more);
  }
}
