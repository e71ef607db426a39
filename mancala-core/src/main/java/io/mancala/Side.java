package io.mancala;

/** One of the two players. South moves first. */
public enum Side {
  /** The first player, drawn at the bottom. */
  SOUTH(0),
  /** The second player, drawn at the top. */
  NORTH(1);

  private static final Side[] BY_INDEX = values();

  /**
   * Sides become array offsets by arithmetic, because a branch on whose turn it is predicts badly.
   */
  final int index;

  Side(int index) {
    this.index = index;
  }

  static Side at(int index) {
    return BY_INDEX[index & 1];
  }

  /** Returns the other player. */
  public Side opponent() {
    return at(index + 1);
  }

  /** Returns {@code South} or {@code North}. */
  @Override
  public String toString() {
    return this == SOUTH ? "South" : "North";
  }

  char letter() {
    return this == SOUTH ? 'S' : 'N';
  }
}
