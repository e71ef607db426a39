package io.mancala.bot;

import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.search.Network;

/**
 * How a search sees its board just after a move. This one counts the stores. A lead is a side's
 * final score less the other's, in {@link Network#UNIT}s.
 */
class Evaluator {
  final SearchBoard board;

  Evaluator(SearchBoard board) {
    this.board = board;
  }

  static Evaluator by(Evaluation evaluation, SearchBoard board) {
    if (evaluation instanceof Weights weights) {
      weights.requireFits(board.rules());
      return new LearnedEvaluator(board, weights.network, true);
    }
    return evaluation.equals(Evaluation.STORES)
        ? new Evaluator(board)
        : new Evaluator(board) {
          @Override
          int lead(Side side, Side toMove) {
            double margin = evaluation.margin(board);
            if (Double.isNaN(margin)) {
              throw new IllegalArgumentException("the evaluation of " + board + " is not a number");
            }
            double bounded = Math.max(-Ruleset.MAX_SEEDS, Math.min(Ruleset.MAX_SEEDS, margin));
            return (int) Math.round(Network.UNIT * (side == Side.SOUTH ? bounded : -bounded));
          }
        };
  }

  /** Returns a side's lead in the stores. */
  final int banked(Side side) {
    return Network.UNIT * (board.store(side) - board.store(side.opponent()));
  }

  /** Guesses a side's lead in an unfinished game. */
  int lead(Side side, Side toMove) {
    return banked(side);
  }

  /** Returns a key that positions share only if the mover has as much still to win in each. */
  long key(Side toMove) {
    return board.key();
  }

  /** Returns whether guesses are good enough to say which moves need less search. */
  boolean isLearned() {
    return false;
  }

  /** Returns a lead in whole seeds. */
  int seeds(int lead) {
    return Integer.signum(lead) * ((Math.abs(lead) + Network.UNIT / 2) / Network.UNIT);
  }
}
