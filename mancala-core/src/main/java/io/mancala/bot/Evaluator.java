package io.mancala.bot;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.Layout;
import io.mancala.internal.Traits;
import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Packed;
import io.mancala.internal.search.Network;
import org.jspecify.annotations.Nullable;

/**
 * How a search sees its board just after a move. This one counts the stores. A lead is a side's
 * final score less the other's, in {@link Network#UNIT}s.
 */
class Evaluator {
  final SearchBoard board;

  Evaluator(SearchBoard board) {
    this.board = board;
  }

  /** Returns the learned evaluator where there is one. */
  static Evaluator best(SearchBoard board) {
    String tuned = Traits.of(board.rules()).tuned;
    Position position = board.position();
    return tuned == null || position.seedsInPlay() > Network.MAX_SEEDS
        ? new Evaluator(board)
        : new Learned(
            board, Network.shipped(tuned), (position.seedsInPlay() + position.margin()) & 1);
  }

  static Evaluator by(Evaluation evaluation, SearchBoard board) {
    return new Evaluator(board) {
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

  private static final class Learned extends Evaluator {
    /** Null if the stores are too large for a packed board. */
    private final @Nullable Packed rows;

    private final Network network;

    /** Every seed is scored in the end, so every final lead is even or every one is odd. */
    private final int parity;

    Learned(SearchBoard board, Network network, int parity) {
      super(board);
      rows = board instanceof Packed packed && packed.hasRows() ? packed : null;
      this.network = network;
      this.parity = parity;
    }

    @Override
    int lead(Side side, Side toMove) {
      int lead = banked(toMove) + network.evaluate(row(toMove), row(toMove.opponent()));
      return side == toMove ? lead : -lead;
    }

    @Override
    long key(Side toMove) {
      long own = row(toMove);
      long other = row(toMove.opponent());
      return ((own | other) & Lanes.FLAG) != 0
          ? board.key()
          : Layout.mix(Layout.mix(own & Lanes.PITS) + (other & Lanes.PITS));
    }

    /** Returns a side's pits, flagged if a swap may be open. */
    private long row(Side side) {
      if (rows != null) {
        return rows.latestRow(side == Side.SOUTH);
      }
      long row = board.rules().extraState().cellsPerSide() > 0 ? Lanes.FLAG : 0;
      for (int pit = 1; pit <= Network.PITS; pit++) {
        row |= (long) board.seeds(side, pit) << Lanes.shift(pit);
      }
      return row;
    }

    @Override
    boolean isLearned() {
      return true;
    }

    @Override
    int seeds(int lead) {
      int pairs = (Math.abs(lead) + Network.UNIT * (1 - parity)) / (2 * Network.UNIT);
      return (lead < 0 ? -1 : 1) * (2 * pairs + parity);
    }
  }
}
