package io.mancala.bot.search;

import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.solver.network.Network;
import java.util.function.ToDoubleFunction;

/**
 * How a search sees its board just after a move. This one counts the stores. A lead is a side's
 * final score less the other's, in {@link Network#UNIT}s.
 */
public class Evaluator {
  final SearchBoard board;

  /** Counts the stores of a board. */
  public Evaluator(SearchBoard board) {
    this.board = board;
  }

  /** Returns the evaluator of a function that guesses South's margin in seeds. */
  public static Evaluator by(ToDoubleFunction<SearchBoard> evaluation, SearchBoard board) {
    return new Evaluator(board) {
      @Override
      public int lead(Side side, Side toMove) {
        double margin = evaluation.applyAsDouble(board);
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
  public int lead(Side side, Side toMove) {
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
  public int seeds(int lead) {
    return Integer.signum(lead) * ((Math.abs(lead) + Network.UNIT / 2) / Network.UNIT);
  }
}
