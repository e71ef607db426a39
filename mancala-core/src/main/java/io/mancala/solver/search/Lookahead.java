package io.mancala.solver.search;

import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import io.mancala.solver.network.Network;
import io.mancala.solver.network.Selection;
import io.mancala.solver.tables.RowIndex;

/**
 * Guesses the mover's lead over the rest of a game by a short alpha-beta search on the network.
 * Each thread needs its own.
 */
final class Lookahead {
  private static final int INFINITY = Network.UNIT * (Lanes.MAX_SEEDS + 1);

  private final Sowing[] sowings;
  private final Selection selection;

  /** The positions searched that no budget has been charged for yet. */
  int nodes;

  Lookahead(Sowing[] sowings, Network network) {
    this.sowings = sowings;
    selection = new Selection(network);
  }

  /** Returns the lead in {@link Network#UNIT}s, looking so many moves ahead. */
  int lead(long own, long other, int moves) {
    return search(own, other, moves, -INFINITY, INFINITY);
  }

  private int search(long own, long other, int depth, int alpha, int beta) {
    if (own == 0 || other == 0) {
      return Network.UNIT * (Lanes.sum(own) - Lanes.sum(other));
    }
    if (depth <= 0) {
      selection.selectPits(own, other);
      return selection.evaluate();
    }
    nodes++;
    int best = -INFINITY;
    for (int pit = RowIndex.PITS; pit > 0 && best < beta; pit--) {
      if (Lanes.seeds(own, pit) == 0) {
        continue;
      }
      Sowing sowing = Sowing.of(sowings, own, pit);
      long mine = own + sowing.own;
      long theirs = other + sowing.other;
      if (sowing.landsAlone(mine) && sowing.captures(theirs)) {
        mine = sowing.ownAfterCapture(mine, theirs);
        theirs = sowing.otherAfterCapture(theirs);
      }
      int gain = Network.UNIT * Lanes.store(mine);
      mine &= Lanes.PITS;
      int floor = Math.max(alpha, best);
      best =
          Math.max(
              best,
              sowing.landing == 0
                  ? gain + search(mine, theirs, depth - 1, floor - gain, beta - gain)
                  : gain - search(theirs, mine, depth - 1, gain - beta, gain - floor));
    }
    return best;
  }
}
