package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.bot.Evaluation;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import io.mancala.solver.search.KalahProver;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The searches made about one position. Each takes a share, in percent, of one budget. With no
 * budget from the caller, nothing depends on the clock, the threads or what the solver remembers.
 */
final class Searches {
  /** By default, the tuned solver is given every position with this many seeds in play or fewer. */
  private static final int SOLVED_SEEDS = 42;

  private static final long LEARNED_NODES = 4_000_000;
  private static final long UNTUNED_NODES = 400_000;

  /** On a board with more seeds than this, a node takes longer. */
  private static final double CROWDED = 200;

  private static final int LONGEST_TURN = 200;

  private final long began = System.nanoTime();
  private final Solver solver;
  private final AlphaBeta bot;
  private final Budget budget;
  private final boolean tuned;
  private final boolean byDefault;
  private final int seeds;

  Searches(Solver solver, AlphaBeta bot, @Nullable Budget given, Position about) {
    this.bot = bot;
    seeds = about.seedsInPlay();
    tuned = KalahProver.tuned(about) != null;
    byDefault = given == null;
    double crowding = Math.max(1, seeds / CROWDED);
    long nodes = tuned ? LEARNED_NODES : 100 + (long) (UNTUNED_NODES / crowding / crowding);
    budget = given != null ? given : Budget.ofNodes(nodes);
    // A solver with no tables yet makes the same use of its nodes every time.
    this.solver = byDefault && !tuned ? solver.withThreads(1) : solver;
  }

  /** Returns how far a difference between two estimates may well be out, in seeds. */
  int error() {
    return tuned ? 4 : Math.max(4, seeds / 6);
  }

  boolean isSpent() {
    return left().isZero() || isCancelled();
  }

  boolean isCancelled() {
    return budget.isCancelled() || Thread.currentThread().isInterrupted();
  }

  /** Returns what can be proven, or null if the solver is not asked. */
  @Nullable Solution solve(Game game, double percent) {
    Budget share = proofShare(game.position(), percent);
    return share == null ? null : solver.solve(game, share);
  }

  /** Likewise for each move; empty if the solver is not asked. */
  Map<Integer, Solution> solveMoves(Game game, int percent) {
    Budget share = proofShare(game.position(), percent);
    return share == null ? Map.of() : solver.solveMoves(game, share);
  }

  /** Returns the moves of perfect play, as far as they are proven. */
  List<Move> perfectLine(Game game, double percent) {
    Budget share = proofShare(game.position(), percent);
    List<Move> moves = (share == null ? game : solver.perfectLine(game, share)).moves();
    return moves.subList(game.moveCount(), moves.size());
  }

  /** Returns some first moves with the best play after them: perfect, if that is to be had. */
  List<Move> bestLine(Game game, List<Move> first, boolean isSolved, double percent) {
    Game after = Lines.play(game, Lines.pits(first));
    if (after.isOver() || isSpent()) {
      return first;
    }
    List<Move> perfect = isSolved ? perfectLine(after, percent) : List.of();
    return Lines.joined(
        first,
        perfect.isEmpty()
            ? Lines.moves(after, bot.analyse(after, guessShare(percent)).line())
            : perfect);
  }

  /** Returns South's margin by move, the best first. */
  Map<Integer, Integer> estimate(Game game, int percent) {
    return bot.estimate(game, guessShare(percent));
  }

  /** Returns the best turn that a search sees, and the margin after it. */
  Plan plan(Game game, int percent) {
    Analysis analysis = bot.analyse(game, guessShare(percent - percent / 4));
    Deque<Integer> expected = new ArrayDeque<>(analysis.line());
    ToIntFunction<Game> chooser =
        line ->
            expected.isEmpty()
                ? bot.chooseMove(line, guessShare(later(percent / 4.0, game, line)))
                : expected.remove();
    return new Plan(turn(game, chooser), new Figure(analysis.margin(), false));
  }

  /**
   * Returns the budget for the n-th extra move of a turn: a sixth of a share, divided by n. Even
   * over the longest turn, these add up to less than the whole share.
   */
  private static double later(double percent, Game before, Game now) {
    return percent / 6 / (now.moveCount() - before.moveCount());
  }

  /** Returns South's margin after each move, proven where the solver is asked and gets so far. */
  Map<Integer, Figure> values(Game game, int proofPercent, int guessPercent) {
    Map<Integer, Solution> proofs = proofPercent > 0 ? solveMoves(game, proofPercent) : Map.of();
    boolean proven = !proofs.isEmpty() && proofs.values().stream().allMatch(Solution::isExact);
    Map<Integer, Integer> guesses = proven ? Map.of() : estimate(game, guessPercent);
    Map<Integer, Figure> values = new TreeMap<>();
    for (int pit : game.legalMoves()) {
      Solution proof = proofs.get(pit);
      int guess = guesses.getOrDefault(pit, 0);
      values.put(
          pit,
          proof == null
              ? new Figure(guess, game.preview(pit).after().isOver())
              : new Figure(
                  Math.max(proof.lower(), Math.min(proof.upper(), guess)), proof.isExact()));
    }
    return values;
  }

  /** Returns the cost of each move that is not known, or does not seem, to be as good as a plan. */
  Map<Move, Figure> costs(Game game, Plan plan, int percent) {
    Map<Move, Figure> costs = new LinkedHashMap<>();
    if (game.legalMoves().size() > 1) {
      int proofPercent = plan.margin.isExact() ? percent * 2 / 3 : 0;
      Map<Integer, Figure> values = values(game, proofPercent, percent - proofPercent);
      // A shallower search than the plan's is trusted only for the gap between two moves.
      Figure chosen = Objects.requireNonNull(values.remove(plan.moves.get(0).pit()));
      values.forEach(
          (pit, value) -> {
            int cost = chosen.leadOf(game.toMove()) - value.leadOf(game.toMove());
            boolean exact = plan.margin.isExact() && chosen.isExact() && value.isExact();
            if (cost > (exact ? 0 : Reviewer.NOISE) || (plan.margin.isExact() && !exact)) {
              costs.put(game.preview(pit), new Figure(Math.max(0, cost), exact));
            }
          });
    }
    return costs;
  }

  /**
   * Returns some first moves with the play after them that is best for the stores: for one turn in
   * all, for two, and so on, as far as the budget reaches.
   */
  List<List<Move>> countedLines(Game game, List<Move> first, int turns, double percent) {
    Game after = Lines.play(game, Lines.pits(first));
    List<List<Move>> lines =
        new ArrayList<>(Lines.last(first).earnsExtraMove() ? List.of() : List.of(first));
    if (!after.isOver() && !isSpent()) {
      Budget share = guessShare(percent).withDepth(Math.min(budget.depth(), turns - lines.size()));
      List<Analysis> passes = new ArrayList<>();
      Analysis last = bot.withEvaluation(Evaluation.STORES).analyse(after, share, passes::add);
      for (Analysis pass : passes.isEmpty() ? List.of(last) : passes) {
        lines.add(Lines.joined(first, Lines.moves(after, pass.line())));
      }
    }
    while (!lines.isEmpty()
        && lines.size() < turns
        && Lines.last(lines.get(lines.size() - 1)).after().isOver()) {
      lines.add(lines.get(lines.size() - 1));
    }
    return lines;
  }

  /** Returns a perfect turn if the solver finds one in its share, and else the best one seen. */
  Plan bestPlan(Game game, int proofPercent, int guessPercent) {
    Solution solution = solve(game, proofPercent);
    if (solution == null || !solution.isExact()) {
      return keepingWin(game, solution, plan(game, guessPercent), guessPercent / 4.0);
    }
    ToIntFunction<Game> chooser =
        line -> {
          Solution next =
              line.equals(game) ? solution : solve(line, later(guessPercent, game, line));
          return next == null ? -1 : next.bestMove().orElse(-1);
        };
    return new Plan(turn(game, chooser), new Figure(solution.value(), true));
  }

  /** Returns a plan if no win is proven or it is proven to keep one, and else a turn that does. */
  private Plan keepingWin(Game game, @Nullable Solution solution, Plan plan, double percent) {
    Side mover = game.toMove();
    if (solution == null || solution.sureLead(mover) <= 0) {
      return plan;
    }
    int lead = Math.max(solution.sureLead(mover), plan.margin.leadOf(mover));
    Solution planned = solve(Lines.play(game, Lines.pits(plan.moves)), percent);
    boolean keeps = planned != null && planned.sureLead(mover) > 0;
    return new Plan(
        keeps ? plan.moves : List.of(game.preview(solution.safeMove().getAsInt())),
        new Figure(mover == Side.SOUTH ? lead : -lead, false));
  }

  /**
   * Plays the mover's turn as far as a chooser, which gives -1 if it has no answer, can take it.
   */
  private List<Move> turn(Game game, ToIntFunction<Game> chooser) {
    Side mover = game.toMove();
    List<Move> turn = new ArrayList<>();
    Game line = game;
    do {
      int pit = chooser.applyAsInt(line);
      if (pit < 0) {
        break;
      }
      turn.add(line.preview(pit));
      line = line.play(pit);
    } while (line.position().isToMove(mover) && turn.size() < LONGEST_TURN && !isSpent());
    return turn;
  }

  private @Nullable Budget proofShare(Position position, double percent) {
    if (budget.depth() != Integer.MAX_VALUE) {
      return null;
    }
    if (byDefault && tuned) {
      return position.seedsInPlay() <= SOLVED_SEEDS ? Budget.unlimited() : null;
    }
    return share(percent);
  }

  /** A bot never finishes by itself, so a budget with no limit gives it the default nodes. */
  private Budget guessShare(double percent) {
    Budget share = share(percent);
    return budget.depth() != Integer.MAX_VALUE
        ? share
        : share.withNodes(Math.min(share.nodes(), 1 + (long) (LEARNED_NODES * percent / 100)));
  }

  private Budget share(double percent) {
    long nanos = budget.time().toNanos();
    long nodes = budget.nodes();
    if (nanos != Long.MAX_VALUE) {
      nanos = Math.min(left().toNanos(), (long) (nanos * (percent / 100)));
    }
    if (nodes != Long.MAX_VALUE) {
      nodes = Math.max(1, (long) (nodes * (percent / 100)));
    }
    return budget.withTime(Duration.ofNanos(nanos)).withNodes(nodes);
  }

  private Duration left() {
    return Duration.ofNanos(Math.max(0, budget.time().toNanos() - (System.nanoTime() - began)));
  }
}
