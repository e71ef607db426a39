package io.mancala;

/** One of the two players. South moves first. */
public enum Side {
  /** The first player, drawn at the bottom. */
  SOUTH,
  /** The second player, drawn at the top. */
  NORTH;

  /** Returns the other player. */
  public Side opponent() {
    return this == SOUTH ? NORTH : SOUTH;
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
