package io.mancala;

import org.jspecify.annotations.Nullable;

/**
 * An ending that depends on earlier moves, such as a third repetition or forty moves with no
 * capture. When it applies, each row goes to its owner.
 */
@FunctionalInterface
public interface HistoryEnding {
  /**
   * Returns the clause that ends the game after a move, or null if play goes on.
   *
   * @param board the board after the move, which must not be changed
   * @param occurrences how often this position has occurred before
   * @param idleMoves the moves made since a store last changed
   */
  @Nullable Clause clause(Board board, int occurrences, int idleMoves);
}
