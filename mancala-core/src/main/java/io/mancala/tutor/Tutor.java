package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.IllegalMoveException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Bot;
import io.mancala.bot.Evaluation;
import io.mancala.bot.Level;
import io.mancala.platform.Dice;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives hints, reviews games and finds puzzles under any rules. It asks the solver first and falls
 * back on the bot, and every figure says which it came from. Safe across threads; it holds a {@link
 * Solver}, whose tables make later calls quicker.
 */
public final class Tutor {
  private static final int GAMES_A_DRAW = 30;
  private static final int LONGEST_DRAWN_GAME = 500;
  private static final int DRAWN_SEEDS = 28;

  private final Solver solver;
  private final AlphaBeta bot;
  private final @Nullable Budget budget;

  private Tutor(Solver solver, AlphaBeta bot, @Nullable Budget budget) {
    this.bot = bot;
    this.solver = Objects.requireNonNull(solver);
    this.budget = budget;
  }

  /**
   * Returns a tutor with a default solver, whose answers are the same every time. In six-pit Kalah
   * and Boqi they are proven from 42 seeds in play down.
   */
  public static Tutor create() {
    return new Tutor(Solver.create(), AlphaBeta.create(), null);
  }

  /** Sets the solver, and so the memory, threads and cache. */
  public Tutor withSolver(Solver other) {
    return new Tutor(other, bot, budget);
  }

  /**
   * Sets the effort for each position, which all the searches about it share. With a limit on
   * depth, only the bot is asked.
   */
  public Tutor withBudget(Budget perPosition) {
    return new Tutor(solver, bot, Objects.requireNonNull(perPosition));
  }

  /** Sets the evaluation behind its estimates, such as learned weights for your own rules. */
  public Tutor withEvaluation(Evaluation evaluation) {
    return new Tutor(solver, bot.withEvaluation(evaluation), budget);
  }

  /**
   * Suggests a move and says why.
   *
   * @throws IllegalStateException if the game is over
   */
  public Hint hint(Game game) {
    if (game.isOver()) {
      throw new IllegalStateException("the game is over, so there is no move to suggest");
    }
    Searches searches = searches(game.position());
    Plan plan = searches.bestPlan(game, 45, 28);
    return new Hint(
        plan.moves, plan.margin, Reasons.of(game, plan, searches.costs(game, plan, 15), searches));
  }

  /**
   * Returns South's margin after each legal move, in ascending order, on one position's budget. It
   * is empty if the game is over.
   */
  public Map<Integer, Figure> values(Game game) {
    return game.isOver()
        ? Map.of()
        : Collections.unmodifiableMap(searches(game.position()).values(game, 60, 40));
  }

  /** Reviews every move, from the last one back, so that what is proven later informs the rest. */
  public Review review(Game game) {
    return review(game, share -> {});
  }

  /**
   * Reviews likewise, and tells a listener on the calling thread the share that is done, from 0 to
   * 1.
   */
  public Review review(Game game, DoubleConsumer progress) {
    List<Game> games = new ArrayList<>(List.of(Game.from(game.positionAt(0))));
    for (Move move : game.moves()) {
      games.add(games.get(games.size() - 1).play(move.pit()));
    }
    games.set(games.size() - 1, game);
    return new Reviewer(this::searches, games).review(progress);
  }

  /**
   * Says what a move would cost, and what reply shows why. It looks at two positions.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public ReviewedMove consider(Game game, int pit) {
    return Reviewer.consider(this::searches, game, pit);
  }

  /** Returns the puzzles among a game's positions, in order, as far back as the solver reaches. */
  public List<Puzzle> puzzles(Game game) {
    return puzzles(game, Ruleset.MAX_SEEDS);
  }

  /**
   * Draws a puzzle: the hardest in the endings of a game that bots play from a seed. It is empty if
   * 30 such games have none.
   */
  public Optional<Puzzle> puzzle(Ruleset rules, long seed) {
    Dice seeds = new Dice(seed);
    List<Puzzle> found = List.of();
    for (int tried = 0;
        tried < GAMES_A_DRAW && found.isEmpty() && !searches(rules.start()).isSpent();
        tried++) {
      Bot bot = Bot.of(Level.EASY, seeds.roll(Integer.MAX_VALUE));
      Game game = Game.from(rules.start());
      while (!game.isOver() && game.moveCount() < LONGEST_DRAWN_GAME) {
        game = game.play(bot.chooseMove(game, Budget.ofNodes(100)));
      }
      found = puzzles(game, DRAWN_SEEDS);
    }
    return found.stream().max(Comparator.comparingInt(Puzzle::difficulty));
  }

  /**
   * Draws different puzzles on a theme, with South to move, from random games that follow from a
   * seed. There are fewer than were asked for if 500 games in a row have none, or if the budget is
   * cancelled; {@link Puzzle.Theme#whyNot} says beforehand if the rules can have none. The answer
   * is never a move that this tutor calls a mistake.
   *
   * @param difficulty 1 for one move and only counting, 2 to look or count further, 3 for more
   * @throws io.mancala.LimitExceededException unless the difficulty is 1 to 3, and the count 1 to
   *     1000
   */
  public List<Puzzle> puzzles(
      Ruleset rules, Puzzle.Theme theme, int difficulty, int count, long seed) {

    return new PuzzleSetter(this::searches, theme, difficulty).draw(rules, count, new Dice(seed));
  }

  private List<Puzzle> puzzles(Game game, int maxSeeds) {

    List<Puzzle> puzzles = new ArrayList<>();
    int failures = 0;
    for (int at = game.moveCount();
        at >= 0 && failures < Reviewer.PATIENCE && game.positionAt(at).seedsInPlay() <= maxSeeds;
        at--) {
      Position position = game.positionAt(at);
      Searches searches = searches(position);
      Solution solution = searches.solve(Game.from(position), 30);
      failures = solution != null && solution.isExact() ? 0 : failures + 1;
      if (solution != null
          && solution.bestMove().isPresent()
          && solution.sureLead(position.toMove()) > 0) {
        Puzzle.at(position, searches, rating -> rating).ifPresent(puzzles::add);
      }
    }
    Collections.reverse(puzzles);
    return Collections.unmodifiableList(puzzles);
  }

  private Searches searches(Position position) {
    return new Searches(solver, bot, budget, position);
  }
}
