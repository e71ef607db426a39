package io.mancala.render;

import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Wording;

/** Draws boards as self-contained SVG, with a text alternative. Safe across threads. */
public final class Svg {
  private Svg() {}

  /** Draws a position, with the seeds as dots and as numbers. */
  public static String of(Position position) {
    return of(position, Wording.english());
  }

  /** Draws a position, with its words in a wording. */
  public static String of(Position position, Wording wording) {
    return new BoardPicture(new Markup(), position, null, true, wording).draw();
  }

  /**
   * Draws the position after a move, marking where it began, its path, where it landed and what it
   * captured.
   */
  public static String of(Move move) {
    return of(move, Wording.english());
  }

  /** Draws a move, with its words in a wording. */
  public static String of(Move move, Wording wording) {
    return new BoardPicture(new Markup(), move.after(), move, true, wording).draw();
  }

  /**
   * Draws a position with dots only, for rules that forbid counting. The text alternative keeps the
   * numbers.
   */
  public static String withoutCounts(Position position) {
    return withoutCounts(position, Wording.english());
  }

  /** Draws a position with dots only, and its words in a wording. */
  public static String withoutCounts(Position position, Wording wording) {
    return new BoardPicture(new Markup(), position, null, false, wording).draw();
  }

  /**
   * Draws a move with dots only, for rules that forbid counting. The text alternative keeps the
   * numbers.
   */
  public static String withoutCounts(Move move) {
    return withoutCounts(move, Wording.english());
  }

  /** Draws a move with dots only, and its words in a wording. */
  public static String withoutCounts(Move move, Wording wording) {
    return new BoardPicture(new Markup(), move.after(), move, false, wording).draw();
  }
}
