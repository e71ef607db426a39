package io.mancala.bot;

import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.search.Meter;

/**
 * Depth-limited alpha-beta. Depth is counted in turns: an extra move costs none and does not change
 * the sign.
 */
final class Negamax {
  static final int INFINITY = Ruleset.MAX_SEEDS + 1;
  static final int MAX_PLY = 250;

  private static final int WIDTH = Ruleset.MAX_PITS + 1;

  boolean stopped;
  private final SearchBoard board;
  private final Meter meter;
  private final SearchTable table;
  private final int[] order = new int[WIDTH * (MAX_PLY + 1)];
  private final int batchSize;
  private int batch;

  /** Whether some line has been cut off before the end of the game. */
  private boolean cutOff = true;

  Negamax(SearchBoard board, Meter meter, long tableBytes) {
    this.board = board;
    this.meter = meter;
    this.table = new SearchTable(tableBytes);
    // One move on a crowded board can take milliseconds, so there the clock is read every time.
    batchSize = board.position().seedsInPlay() > 200 ? 1 : 128;
  }

  /** Prepares a deeper pass, and returns whether one is possible and could learn anything. */
  boolean beginPass() {
    if (!cutOff || meter.isSpent()) {
      return false;
    }
    cutOff = false;
    table.growFor(meter);
    return true;
  }

  int margin(Side side) {
    return board.store(side) - board.store(side.opponent());
  }

  /** Returns the mover's margin after a move; meaningless once {@link #stopped}. */
  int tryMove(Side mover, int pit, int depth, int alpha, int beta) {
    if (++batch == batchSize) {
      stopped = meter.spend(batch);
      batch = 0;
    }
    board.make(pit);
    int value;
    if (board.isOver() || stopped) {
      value = margin(mover);
    } else {
      boolean again = board.isToMove(mover);
      if (board.depth() == MAX_PLY || (depth == 1 && !again)) {
        cutOff = true;
        value = margin(mover);
      } else {
        value =
            again
                ? search(mover, depth, alpha, beta)
                : -search(mover.opponent(), depth - 1, -beta, -alpha);
      }
    }
    board.unmake();
    return value;
  }

  private int search(Side mover, int depth, int alpha, int beta) {
    long key = board.key();
    long entry = table.find(key);
    if (SearchTable.settles(entry, depth, alpha, beta)) {
      cutOff |= SearchTable.depth(entry) != SearchTable.TO_THE_END;
      return SearchTable.value(entry);
    }
    boolean cutOffElsewhere = cutOff;
    cutOff = false;
    int at = WIDTH * board.depth();
    int count = sortMoves(mover, at, entry == 0 ? -1 : SearchTable.move(entry), depth > 1);
    int best = -INFINITY;
    int bestPit = 0;
    for (int i = 0; i < count && best < beta && !stopped; i++) {
      int pit = order[at + i] & 31;
      int floor = Math.max(alpha, best);
      int value = tryMove(mover, pit, depth, floor, i == 0 ? beta : floor + 1);
      if (i > 0 && value > floor && value < beta && !stopped) {
        value = tryMove(mover, pit, depth, floor, beta);
      }
      if (value > best) {
        best = value;
        bestPit = pit;
      }
    }
    if (!stopped) {
      table.store(
          key, best, cutOff ? depth : SearchTable.TO_THE_END, bestPit, best > alpha, best < beta);
    }
    cutOff |= cutOffElsewhere;
    return best;
  }

  /**
   * Orders the remembered move first, then extra moves, then by seeds gained, ties to the pit
   * nearer the store.
   */
  private int sortMoves(Side mover, int at, int remembered, boolean tryEach) {
    int count = 0;
    for (int moves = board.legalMoves(); moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      int score = pit == remembered ? 2 * INFINITY : 0;
      if (score == 0 && tryEach && batchSize > 1) {
        board.make(pit);
        score = board.isToMove(mover) ? INFINITY : board.store(mover);
        board.unmake();
      }
      int rank = score << 5 | pit;
      int place = at + count++;
      for (; place > at && order[place - 1] < rank; place--) {
        order[place] = order[place - 1];
      }
      order[place] = rank;
    }
    return count;
  }
}
