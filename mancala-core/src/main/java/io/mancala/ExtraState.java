package io.mancala;

/**
 * What a {@link Ruleset} remembers beyond the seeds and the turn, such as a tuzdyk or an unused
 * swap.
 *
 * <p>Each side owns the same number of extra cells, read with {@link Board#extra}, so that
 * mirroring a position needs no help from the ruleset. Implementations are immutable.
 */
public interface ExtraState {

  /** Returns how many extra cells each side has, at most 16. */
  int cellsPerSide();

  /** Sets the extra cells of the starting position; they are otherwise 0. */
  default void setUp(Board board) {}

  /**
   * Returns the fourth field of the position's text, without spaces or slashes. Called only when an
   * extra cell is not 0.
   */
  String write(Board board);

  /**
   * Sets the extra cells from the fourth field, given in lower case without spaces. The seeds are
   * already in place.
   *
   * @throws NotationException if the field is malformed or does not fit the board
   */
  void read(String field, Board board);

  /** Returns whether diagrams should show this pit as marked. */
  default boolean marks(Board board, int cell) {
    return false;
  }
}
