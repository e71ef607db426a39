package io.mancala;

import io.mancala.cells.Cells;
import io.mancala.text.UserText;

/** One of the two players. South moves first. */
public enum Side implements Message {
  /** The first player, drawn at the bottom. */
  SOUTH(0),
  /** The second player, drawn at the top. */
  NORTH(1);

  private static final Side[] BY_INDEX = values();

  /** Sides become array offsets by arithmetic, because a branch on the turn predicts badly. */
  final int index;

  Side(int index) {
    this.index = index;
  }

  static Side at(int index) {
    return BY_INDEX[index & 1];
  }

  /** Returns the side that a turn cell names. */
  static Side toMove(int turn) {
    if (turn == Cells.OVER) {
      throw new IllegalStateException("the game is over, so nobody is to move");
    }
    return at(turn);
  }

  /**
   * Reads {@code S}, {@code N}, {@code south} or {@code north}, in any letter case.
   *
   * @throws NotationException for anything else
   */
  public static Side parse(String text) {
    String name = UserText.fold(text);
    if (!name.matches("(?i)s|n|south|north")) {
      throw new NotationException("a side is S or N, not " + UserText.quote(text));
    }
    return name.matches("(?i)s.*") ? SOUTH : NORTH;
  }

  /** Returns the other player. */
  public Side opponent() {
    return at(index + 1);
  }

  /** Returns {@code South} or {@code North}. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the side's name in a wording. */
  @Override
  public String toString(Wording wording) {
    return wording.say(this == SOUTH ? "side.south" : "side.north");
  }

  char letter() {
    return name().charAt(0);
  }
}
