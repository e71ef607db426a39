package io.mancala.bot;

import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.search.Meter;
import io.mancala.solver.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The root of one search: tries each move one turn deeper at a time until the budget is spent. */
final class Deepening {
  private final SearchBoard board;
  private final Side mover;
  private final int maxDepth;
  private final Negamax search;
  private final List<Integer> moves;

  /**
   * By pit: the mover's margin. Unless every move is valued, all but the best are only upper
   * bounds.
   */
  private int[] values = new int[Ruleset.MAX_PITS + 1];

  Deepening(Game game, Budget budget, long tableBytes, SplittableRandom random) {
    Meter meter = new Meter(budget.nodes(), budget.time(), budget::isCancelled);
    board = SearchBoard.of(game);
    mover = game.toMove();
    maxDepth = Math.min(budget.depth(), Negamax.MAX_PLY);
    search = new Negamax(board, meter, tableBytes);
    moves = new ArrayList<>(game.legalMoves());
    for (int i = moves.size() - 1; i > 0; i--) {
      Collections.swap(moves, i, random.nextInt(i + 1));
    }
  }

  /** Returns South's margin by move, the mover's best first. */
  Map<Integer, Integer> run(boolean valueEveryMove) {
    for (int pit : moves) {
      board.make(pit);
      values[pit] = search.margin(mover);
      board.unmake();
    }
    sort();
    for (int depth = 1; depth <= maxDepth && search.beginPass(); depth++) {
      pass(depth, valueEveryMove);
    }
    Map<Integer, Integer> margins = new LinkedHashMap<>();
    moves.forEach(pit -> margins.put(pit, mover == Side.SOUTH ? values[pit] : -values[pit]));
    return margins;
  }

  private void pass(int depth, boolean valueEveryMove) {
    int[] deeper = new int[values.length];
    Arrays.fill(deeper, -Negamax.INFINITY);
    int best = -Negamax.INFINITY;
    for (int pit : moves) {
      int value =
          search.tryMove(
              mover, pit, depth, valueEveryMove ? -Negamax.INFINITY : best, Negamax.INFINITY);
      if (search.stopped) {
        // The previous best went first, so an unfinished pass can still choose; it cannot value
        // every move.
        if (valueEveryMove) {
          return;
        }
        break;
      }
      deeper[pit] = value;
      best = Math.max(best, value);
    }
    values = deeper;
    sort();
  }

  /** The sort is stable, so a bound that equals the best value stays behind it. */
  private void sort() {
    moves.sort(Comparator.comparingInt(pit -> -values[pit]));
  }
}
