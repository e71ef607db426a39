package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import io.mancala.solver.search.KalahProver;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  @Nullable Solution solve(Position position, double percent) {
    Budget share = proofShare(position, percent);
    return share == null ? null : solver.solve(position, share);
  }

  /** Likewise for each move; empty if the solver is not asked. */
  Map<Integer, Solution> solveMoves(Position position, int percent) {
    Budget share = proofShare(position, percent);
    return share == null ? Map.of() : solver.solveMoves(position, share);
  }

  Game perfectLine(Position position, int percent) {
    Budget share = proofShare(position, percent);
    return share == null ? Game.from(position) : solver.perfectLine(position, share);
  }

  /** Returns South's margin by move, the best first. */
  Map<Integer, Integer> estimate(Game game, int percent) {
    return bot.estimate(game, guessShare(percent));
  }

  /** Returns the best turn that a search sees, and the margin after it. */
  Plan plan(Game game, int percent) {
    Analysis analysis = bot.analyse(game, guessShare(percent - percent / 4));
    Deque<Integer> expected = new ArrayDeque<>(analysis.line());
    return new Plan(
        turn(
            game,
            line ->
                expected.isEmpty()
                    ? bot.chooseMove(
                        line, guessShare(later(percent / 4.0, line.moveCount() - game.moveCount())))
                    : expected.remove()),
        new Figure(analysis.margin(), false));
  }

  /**
   * Returns the budget for the n-th extra move of a turn: a sixth of a share, divided by n. Even
   * over the longest turn, these add up to less than the whole share.
   */
  private static double later(double percent, int move) {
    return percent / 6 / move;
  }

  /** Returns the turn that begins with a move, which is known to lead to a margin. */
  Plan planAfter(Game game, int pit, Figure margin, int percent) {
    List<Move> moves = new ArrayList<>(List.of(game.preview(pit)));
    if (moves.get(0).after().isToMove(game.toMove())) {
      moves.addAll(
          (margin.isExact()
                  ? bestPlan(game.play(pit), percent, percent)
                  : plan(game.play(pit), 2 * percent))
              .moves);
    }
    return new Plan(moves, margin);
  }

  /**
   * Returns South's margin after each move that is not known, or does not seem, to be as good as a
   * plan.
   */
  Map<Integer, Figure> rivals(Game game, Plan plan, int percent) {
    int chosen = plan.moves.get(0).pit();
    int sign = game.toMove() == Side.SOUTH ? 1 : -1;
    Map<Integer, Figure> rivals = new HashMap<>();
    if (game.legalMoves().size() == 1) {
      return rivals;
    }
    Map<Integer, Solution> proofs =
        plan.margin.isExact() ? solveMoves(game.position(), percent * 2 / 3) : Map.of();
    boolean proven = !proofs.isEmpty() && proofs.values().stream().allMatch(Solution::isExact);
    Map<Integer, Integer> guesses =
        proven ? Map.of() : estimate(game, proofs.isEmpty() ? percent : percent / 3);
    for (int pit : game.legalMoves()) {
      Solution proof = proofs.get(pit);
      // A shallower search than the plan's is trusted only for the gap between two moves.
      int guess =
          plan.margin.seeds() + guesses.getOrDefault(pit, 0) - guesses.getOrDefault(chosen, 0);
      Figure margin =
          proof == null
              ? new Figure(guess, false)
              : new Figure(
                  Math.max(proof.lower(), Math.min(proof.upper(), guess)), proof.isExact());
      boolean worse = sign * margin.seeds() < sign * plan.margin.seeds();
      if (pit != chosen && (worse || (plan.margin.isExact() && !margin.isExact()))) {
        rivals.put(pit, margin);
      }
    }
    return rivals;
  }

  /** Returns a perfect turn if the solver finds one in its share, and else the best one seen. */
  Plan bestPlan(Game game, int proofPercent, int guessPercent) {
    Solution solution = solve(game.position(), proofPercent);
    if (solution == null || !solution.isExact()) {
      return plan(game, guessPercent);
    }
    return new Plan(
        turn(
            game,
            line -> {
              Solution next =
                  line.equals(game)
                      ? solution
                      : solve(
                          line.position(),
                          later(guessPercent, line.moveCount() - game.moveCount()));
              return next == null ? -1 : next.bestMove().orElse(-1);
            }),
        new Figure(solution.value(), true));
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
    if (!Solver.accepts(position.rules()) || budget.depth() != Integer.MAX_VALUE) {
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
    return budget
        .withTime(
            Duration.ofNanos(
                nanos == Long.MAX_VALUE
                    ? nanos
                    : Math.min(left().toNanos(), (long) (nanos * (percent / 100)))))
        .withNodes(
            budget.nodes() == Long.MAX_VALUE
                ? Long.MAX_VALUE
                : Math.max(1, (long) (budget.nodes() * (percent / 100))));
  }

  private Duration left() {
    return Duration.ofNanos(Math.max(0, budget.time().toNanos() - (System.nanoTime() - began)));
  }
}
