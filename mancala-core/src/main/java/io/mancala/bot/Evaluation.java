package io.mancala.bot;

import io.mancala.SearchBoard;
import io.mancala.Side;

/**
 * How good a position looks, for {@link AlphaBeta#withEvaluation}.
 *
 * <pre>{@code
 * Evaluation hoarder = board -> Evaluation.STORES.margin(board) + 0.25 * board.seeds(Side.SOUTH, 1);
 * }</pre>
 */
@FunctionalInterface
public interface Evaluation {
  /** Counts only the seeds already won. */
  Evaluation STORES =
      new Evaluation() {
        @Override
        public double margin(SearchBoard board) {
          return board.store(Side.SOUTH) - board.store(Side.NORTH);
        }

        @Override
        public String toString() {
          return "the stores";
        }
      };

  /**
   * Guesses South's final score minus North's in an unfinished game, to a sixteenth of a seed. It
   * must leave the board as it found it.
   */
  double margin(SearchBoard board);
}
