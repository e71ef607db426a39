package io.mancala.render;

import io.mancala.Move;
import io.mancala.Position;

/** Draws boards as self-contained SVG, with a text alternative. Safe across threads. */
public final class Svg {
  private Svg() {}

  /** Draws a position, with the seeds as dots and as numbers. */
  public static String of(Position position) {
    return new BoardPicture(position, null, true).draw();
  }

  /**
   * Draws the position after a move, marking where it began, its path, where it landed and what it
   * captured.
   */
  public static String of(Move move) {
    return new BoardPicture(move.after(), move, true).draw();
  }

  /**
   * Draws a position with dots only, for rules that forbid counting. The text alternative keeps the
   * numbers.
   */
  public static String withoutCounts(Position position) {
    return new BoardPicture(position, null, false).draw();
  }

  /**
   * Draws a move with dots only, for rules that forbid counting. The text alternative keeps the
   * numbers.
   */
  public static String withoutCounts(Move move) {
    return new BoardPicture(move.after(), move, false).draw();
  }
}
