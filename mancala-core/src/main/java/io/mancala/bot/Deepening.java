package io.mancala.bot;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.bot.search.Evaluator;
import io.mancala.bot.search.LearnedEvaluator;
import io.mancala.bot.search.Negamax;
import io.mancala.bot.search.SearchTable;
import io.mancala.platform.Dice;
import io.mancala.platform.Meter;
import io.mancala.solver.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The root of one search: tries each move one turn deeper at a time, or wider within long turns,
 * until the budget is spent.
 */
final class Deepening {
  /** Only a relay makes a turn wider than this often. */
  private static final int FIRST_WIDTH = 256;

  /** No search could try every line of such a turn, so a limit on depth alone stops here. */
  private static final long LONG_TURN_NODES = 2_000_000;

  private final Evaluation evaluation;
  private final Game game;
  private final Evaluator evaluator;
  private final Side mover;
  private final int maxDepth;
  private final Negamax search;
  private final List<Integer> moves;

  /** By pit: how much the bot overrates the move. */
  private final int[] noises = new int[Integer.SIZE];

  /** By pit: the mover's lead. Unless every move is valued, all but the best are upper bounds. */
  private int[] leads = new int[noises.length];

  /** By pit, for the moves whose leads are exact. */
  private Map<Integer, List<Integer>> lines = Map.of();

  private int depth;

  /**
   * Each move is overrated by the sum of two rolls from 0 to {@code noise - 1}, so 1 is no noise.
   */
  Deepening(
      Game game, Budget budget, Evaluation evaluation, SearchTable table, Dice random, int noise) {
    evaluator = evaluator(evaluation, SearchBoard.of(game));
    mover = game.toMove();
    maxDepth = Math.min(budget.depth(), Negamax.MAX_PLY);
    boolean isDepthOnly =
        budget.depth() != Integer.MAX_VALUE
            && budget.nodes() == Long.MAX_VALUE
            && budget.time().toNanos() == Long.MAX_VALUE;
    BooleanSupplier stops = () -> budget.isCancelled() || (isDepthOnly && isTooWide());
    Meter meter = new Meter(budget.nodes(), budget.time(), stops);
    search = new Negamax(evaluator, meter, table, FIRST_WIDTH);
    this.evaluation = evaluation;
    this.game = game;
    moves = new ArrayList<>(game.legalMoves());
    for (int i = moves.size() - 1; i > 0; i--) {
      Collections.swap(moves, i, random.roll(i + 1));
    }
    for (int pit : moves) {
      noises[pit] = random.roll(noise) + random.roll(noise);
      leads[pit] = search.guess(mover, pit);
    }
    sort();
  }

  private boolean isTooWide() {
    return search.hasMetLongTurn() && search.nodes() > LONG_TURN_NODES;
  }

  private static Evaluator evaluator(Evaluation evaluation, SearchBoard board) {
    if (evaluation instanceof Weights weights) {
      weights.requireFits(board.rules());
      return new LearnedEvaluator(board, weights.network, true);
    }
    return evaluation.equals(Evaluation.STORES)
        ? new Evaluator(board)
        : Evaluator.by(evaluation::margin, board);
  }

  /** Searches for the best move, and returns it. */
  int bestMove() {
    deepen(false, () -> {});
    return moves.get(0);
  }

  /** Searches likewise, reporting each pass that finds a move. */
  Analysis analyse(Consumer<Analysis> listener) {
    deepen(false, () -> listener.accept(analysis()));
    return analysis();
  }

  /** Returns South's margin by move, the mover's best first. */
  Map<Integer, Integer> everyMove() {
    deepen(true, () -> {});
    Map<Integer, Integer> margins = new LinkedHashMap<>();
    moves.forEach(pit -> margins.put(pit, margin(pit)));
    return margins;
  }

  private void deepen(boolean valueEveryMove, Runnable afterPass) {
    for (int turns = 1; turns <= maxDepth && search.beginPass() && pass(turns, valueEveryMove); ) {
      if (!search.wasNarrow()) {
        afterPass.run();
        turns++;
      }
    }
  }

  private Analysis analysis() {
    int pit = moves.get(0);
    return new Analysis(
        evaluation, depth, search.nodes(), margin(pit), lines.getOrDefault(pit, List.of(pit)));
  }

  /** Returns South's margin after a move, no further out than the seeds allow. */
  private int margin(int pit) {
    Position after = game.preview(pit).after();
    int margin = evaluator.seeds(leads[pit]) * (mover == Side.SOUTH ? 1 : -1);
    return Math.max(after.lowestMargin(), Math.min(after.highestMargin(), margin));
  }

  /**
   * Looks so many turns ahead, and returns whether that told anything. The previous best goes
   * first, so an unfinished pass can still choose; it cannot value every move.
   */
  private boolean pass(int turns, boolean valueEveryMove) {
    int[] deeper = new int[leads.length];
    Arrays.fill(deeper, -2 * Negamax.INFINITY);
    Map<Integer, List<Integer>> found = new HashMap<>();
    int best = -Negamax.INFINITY;
    for (int pit : moves) {
      boolean open = valueEveryMove || best == -Negamax.INFINITY;
      int floor = open ? -Negamax.INFINITY : best - noises[pit];
      int lead = search.tryMove(mover, pit, turns, floor, open ? Negamax.INFINITY : floor + 1);
      if (!open && lead > floor && !search.stopped) {
        lead = search.tryMove(mover, pit, turns, floor, Negamax.INFINITY);
      }
      if (search.stopped) {
        if (open) {
          return false;
        }
        break;
      }
      deeper[pit] = lead;
      if (lead > floor) {
        found.put(pit, search.line());
      }
      best = Math.max(best, lead + noises[pit]);
    }
    leads = deeper;
    lines = found;
    depth = turns;
    sort();
    return true;
  }

  /** The sort is stable, so a bound that equals the best value stays behind it. */
  private void sort() {
    moves.sort(Comparator.comparingInt(pit -> -leads[pit] - noises[pit]));
  }
}
