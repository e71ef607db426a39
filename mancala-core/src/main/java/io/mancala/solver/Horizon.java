package io.mancala.solver;

import io.mancala.Game;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.platform.Meter;
import io.mancala.solver.search.Bounds;
import java.util.Arrays;

/**
 * Proves bounds by looking one move further at a time, and taking every unfinished line to go as
 * badly as its seeds allow. It keeps no table, so it is right whatever moves led to a position.
 */
final class Horizon {
  /** So many of its moves are charged as one node, since they are cheaper than a prover's. */
  private static final int MOVES_A_NODE = 16;

  private static final int BATCH = 4 * MOVES_A_NODE;
  private static final int MAX_DEPTH = 1000;

  /** A search with no limit gives up after so many moves that have narrowed nothing. */
  private static final long PATIENCE = 10_000_000;

  private final SearchBoard board;
  private final Meter meter;
  private final Runnable tick;
  private final int total;

  /** Whether the worst that can happen is to lose every seed in play. */
  private final boolean isPlain;

  /** By ply: the move that last refuted a line there. */
  private final int[] killers = new int[MAX_DEPTH + 1];

  private Side prover = Side.SOUTH;
  private long made;
  private long narrowedAt;
  private boolean stopped;

  /** What is proven so far, and the move by which the mover gets their end of it. */
  private Solution proof;

  private Horizon(Game game, Solution known, Meter meter, Runnable tick) {
    board = SearchBoard.of(game);
    proof = known;
    this.meter = meter;
    this.tick = tick;
    total = Arrays.stream(game.position().counts()).sum();
    isPlain = !game.position().maySwap() && !game.rules().traits().has(Trait.STORES_SHRINK);
  }

  /** Returns what is known of a game, narrowed as far as a meter allows. */
  static Solution narrow(Game game, Solution known, Meter meter, Runnable tick) {
    Horizon horizon = new Horizon(game, known, meter, tick);
    horizon.stopped = meter.isSpent();
    for (int depth = 1; depth <= MAX_DEPTH && horizon.isOpen(); depth++) {
      horizon.tryMoves(game.toMove(), depth);
      horizon.tryMoves(game.toMove().opponent(), depth);
    }
    return horizon.proof;
  }

  private boolean isOpen() {
    return !stopped && proof.lower() < proof.upper();
  }

  private void tryMoves(Side side, int depth) {
    prover = side;
    Bounds known = proof.bounds;
    int floor = side == Side.SOUTH ? known.lower : -known.upper;
    int lead = isOpen() ? search(0, depth, floor, floor + known.upper - known.lower) : floor;
    if (lead > floor) {
      narrowedAt = made;
      Bounds forced =
          side == Side.SOUTH ? new Bounds(lead, known.upper) : new Bounds(known.lower, -lead);
      proof = new Solution(forced, board.isToMove(side) ? killers[0] : proof.move);
    }
  }

  /** Returns a lead that the prover can force, if that is above alpha; it is at most beta. */
  private int search(int ply, int depth, int alpha, int beta) {
    int sure = sureLead(prover);
    if (ply > 0
        && (sure >= beta
            || ply == depth
            || stopped
            || -sureLead(prover.opponent()) <= Math.max(sure, alpha))) {
      return Math.min(sure, beta);
    }
    boolean isOwn = board.isToMove(prover);
    int best = isOwn ? alpha : beta;
    for (int moves = board.legalMoves(); moves != 0 && (isOwn ? best < beta : best > alpha); ) {
      int pit =
          (moves >>> killers[ply] & 1) != 0
              ? killers[ply]
              : 31 - Integer.numberOfLeadingZeros(moves);
      moves &= ~(1 << pit);
      make(pit);
      int lead = search(ply + 1, depth, isOwn ? best : alpha, isOwn ? beta : best);
      board.unmake();
      if (isOwn ? lead > best : lead < best) {
        best = lead;
        killers[ply] = pit;
      }
    }
    return best;
  }

  private void make(int pit) {
    board.make(pit);
    if (++made % BATCH == 0) {
      stopped |=
          meter.spend(BATCH / MOVES_A_NODE) || (meter.isEndless() && made - narrowedAt > PATIENCE);
      tick.run();
    }
  }

  /** Returns the lead that a side has whatever is played. */
  private int sureLead(Side side) {
    if (board.isOver()) {
      return board.store(side) - board.store(side.opponent());
    }
    if (isPlain) {
      return 2 * board.store(side) - total;
    }
    return side == Side.SOUTH ? board.position().lowestMargin() : -board.position().highestMargin();
  }
}
