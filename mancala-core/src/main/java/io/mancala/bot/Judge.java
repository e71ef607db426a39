package io.mancala.bot;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.Layout;
import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Packed;
import io.mancala.internal.search.Network;

/**
 * How a search sees its board just after a move. This one counts the stores. A lead is a side's
 * final score less the other's, in {@link Network#UNIT}s.
 */
class Judge {
  final SearchBoard board;

  Judge(SearchBoard board) {
    this.board = board;
  }

  /** Returns the learned judge where there is one. */
  static Judge best(SearchBoard board) {
    String basic = Packed.basic(board);
    Position position = board.position();
    return basic == null || position.seedsInPlay() > Network.MAX_SEEDS
        ? new Judge(board)
        : new Learned(
            board, Network.shipped(basic), (position.seedsInPlay() + position.margin()) & 1);
  }

  static Judge by(Evaluation evaluation, SearchBoard board) {
    return new Judge(board) {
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

  private static final class Learned extends Judge {
    private final Packed rows;
    private final Network network;

    /** Every seed is scored in the end, so every final lead is even or every one is odd. */
    private final int parity;

    Learned(SearchBoard board, Network network, int parity) {
      super(board);
      rows = (Packed) board;
      this.network = network;
      this.parity = parity;
    }

    @Override
    int lead(Side side, Side toMove) {
      long own = rows.latestRow(toMove == Side.SOUTH);
      long other = rows.latestRow(toMove != Side.SOUTH);
      int lead =
          Network.UNIT * (Lanes.store(own) - Lanes.store(other)) + network.evaluate(own, other);
      return side == toMove ? lead : -lead;
    }

    @Override
    long key(Side toMove) {
      long own = rows.latestRow(toMove == Side.SOUTH);
      long other = rows.latestRow(toMove != Side.SOUTH);
      boolean maySwap = ((own | other) & Lanes.FLAG) != 0;
      return maySwap
          ? board.key()
          : Layout.mix(Layout.mix(own & Lanes.PITS) + (other & Lanes.PITS));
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
