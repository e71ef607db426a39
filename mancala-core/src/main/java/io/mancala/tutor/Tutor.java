package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives hints and reviews games under any rules. It asks the solver first and falls back on the
 * bot, and every figure says which it came from. Safe across threads; it holds a {@link Solver},
 * whose tables make later calls quicker.
 */
public final class Tutor {
  /** Enough for the bot to look about ten turns ahead in Kalah. */
  private static final long ESTIMATE_NODES = 300_000;

  private static final int LONGEST_CHAIN = 12;

  private final Solver solver;
  private final Budget budget;

  private Tutor(Solver solver, Budget budget) {
    this.solver = Objects.requireNonNull(solver);
    this.budget = Objects.requireNonNull(budget);
  }

  /** Returns a tutor that gives a default solver one second for a position. */
  public static Tutor create() {
    return new Tutor(Solver.create(), Budget.ofTime(Duration.ofSeconds(1)));
  }

  /** Sets the solver, and so the memory, threads and cache. */
  public Tutor withSolver(Solver other) {
    return new Tutor(other, budget);
  }

  /** Sets the effort for each position. With a limit on depth, only the bot is asked. */
  public Tutor withBudget(Budget perPosition) {
    return new Tutor(solver, perPosition);
  }

  /**
   * Suggests a move and says why.
   *
   * @throws IllegalStateException if the game is over
   */
  public Hint hint(Game game) {
    Side mover = game.toMove();
    Solution solution = solve(game.position());
    Map<Integer, Integer> estimates = solution == null ? estimate(game) : Map.of();
    int pit = solution != null ? solution.bestMove().getAsInt() : best(estimates);
    Figure margin =
        solution != null
            ? new Figure(solution.value(), true)
            : new Figure(Objects.requireNonNull(estimates.get(pit)), false);
    List<Move> turn = new ArrayList<>(List.of(game.preview(pit)));
    for (Game line = game.play(pit);
        line.position().isToMove(mover) && turn.size() < LONGEST_CHAIN;
        line = line.play(turn.get(turn.size() - 1).pit())) {
      Solution next = solution == null ? null : solve(line.position());
      turn.add(line.preview(next != null ? next.bestMove().getAsInt() : best(estimate(line))));
    }
    return new Hint(turn.get(0), margin, Reasons.of(turn, margin));
  }

  /**
   * Reviews every move. It works back from the end, exactly until a position is too hard for the
   * budget and by estimate from there.
   */
  public Review review(Game game) {
    List<Move> moves = game.moves();
    List<Game> games = new ArrayList<>(List.of(Game.from(game.positionAt(0))));
    for (Move move : moves) {
      games.add(games.get(games.size() - 1).play(move.pit()));
    }
    Figure after = margin(game);
    ReviewedMove[] reviewed = new ReviewedMove[moves.size()];
    for (int i = moves.size() - 1; i >= 0; i--) {
      Game before = games.get(i);
      Move move = moves.get(i);
      Solution solution = after.isExact() ? solve(before.position()) : null;
      if (solution != null) {
        reviewed[i] =
            new ReviewedMove(
                i + 1,
                move,
                before.preview(solution.bestMove().getAsInt()),
                new Figure(solution.value(), true),
                after,
                after);
      } else {
        Map<Integer, Integer> estimates = estimate(before);
        Figure best = new Figure(Objects.requireNonNull(estimates.get(best(estimates))), false);
        Figure played = new Figure(Objects.requireNonNull(estimates.get(move.pit())), false);
        reviewed[i] =
            new ReviewedMove(i + 1, move, before.preview(best(estimates)), best, played, after);
      }
      after = reviewed[i].marginBefore();
    }
    return new Review(game, after, Arrays.asList(reviewed));
  }

  private Figure margin(Game game) {
    if (game.isOver()) {
      return new Figure(
          game.position().store(Side.SOUTH) - game.position().store(Side.NORTH), true);
    }
    Solution solution = solve(game.position());
    return solution != null
        ? new Figure(solution.value(), true)
        : new Figure(estimate(game).values().iterator().next(), false);
  }

  /** Returns the exact solution, or null if there is none to be had. */
  private @Nullable Solution solve(Position position) {
    if (!Solver.accepts(position.rules()) || budget.depth() != Integer.MAX_VALUE) {
      return null;
    }
    Solution solution = solver.solve(position, budget);
    return solution.isExact() ? solution : null;
  }

  private Map<Integer, Integer> estimate(Game game) {
    boolean byDepth = budget.depth() != Integer.MAX_VALUE;
    return AlphaBeta.create()
        .estimate(
            game, byDepth ? budget : budget.withNodes(Math.min(ESTIMATE_NODES, budget.nodes())));
  }

  private static int best(Map<Integer, Integer> estimates) {
    return estimates.keySet().iterator().next();
  }
}
