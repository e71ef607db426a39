package io.mancala.bot;

import io.mancala.Game;
import io.mancala.ValueObject;
import io.mancala.bot.search.SearchTable;
import io.mancala.platform.Dice;
import io.mancala.solver.Budget;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The full-strength bot: iterative-deepening alpha-beta with a transposition table. It judges
 * positions by the nearest {@link Weights} that the library ships, and where there are none by the
 * stores. With an unlimited budget it searches until it has seen the end of every line. Immutable
 * and safe across threads.
 */
public final class AlphaBeta extends ValueObject implements Bot {
  /** Leaves the seed to decide between moves within a quarter of a seed. */
  private static final int SLIGHT_NOISE = 3;

  private final long seed;
  private final long tableBytes;
  private final @Nullable Evaluation evaluation;

  private AlphaBeta(long seed, long tableBytes, @Nullable Evaluation evaluation) {
    super(seed, tableBytes, evaluation);
    this.seed = seed;
    this.tableBytes = tableBytes;
    this.evaluation = evaluation;
  }

  /** Returns the bot with seed 0 and a table of up to 16 MiB. */
  public static AlphaBeta create() {
    return new AlphaBeta(0, 16 << 20, null);
  }

  /** Sets the seed that decides between moves that look equally good. */
  public AlphaBeta withSeed(long newSeed) {
    return new AlphaBeta(newSeed, tableBytes, evaluation);
  }

  /**
   * Sets the size that the table may grow to during a search. The tables of all running searches
   * stop growing at a quarter of the heap between them.
   *
   * @throws IllegalArgumentException if that is under 1 KiB
   */
  public AlphaBeta withTableBytes(long bytes) {
    if (bytes < 1024) {
      throw new IllegalArgumentException("the table needs at least 1024 bytes, not " + bytes);
    }
    return new AlphaBeta(seed, bytes, evaluation);
  }

  /**
   * Sets your own evaluation, or {@link Weights} that you have learned, in place of the library's.
   */
  public AlphaBeta withEvaluation(Evaluation own) {
    return new AlphaBeta(seed, tableBytes, Objects.requireNonNull(own));
  }

  /**
   * Returns a bot with these settings that plays at a strength of {@link Bot#ofStrength(int)}.
   *
   * @throws IllegalArgumentException unless the strength is 1 to {@link #MAX_STRENGTH}
   */
  public Bot atStrength(int strength) {
    return Handicap.bot(strength, this);
  }

  @Override
  public int chooseMove(Game game, Budget budget) {
    return chooseMove(game, budget, SLIGHT_NOISE);
  }

  /** Chooses with each move overrated by up to twice a noise, in the evaluator's units. */
  int chooseMove(Game game, Budget budget, int noise) {
    return game.legalMoves().size() == 1
        ? game.legalMoves().get(0)
        : search(game, budget, noise, Deepening::bestMove);
  }

  /**
   * Searches as {@link #chooseMove(Game, Budget)} does, and says what it found.
   *
   * @throws IllegalStateException if the game is over
   */
  public Analysis analyse(Game game, Budget budget) {
    return analyse(game, budget, ignored -> {});
  }

  /**
   * Searches, and tells a listener on the calling thread what it has at each depth.
   *
   * @throws IllegalStateException if the game is over
   */
  public Analysis analyse(Game game, Budget budget, Consumer<Analysis> eachDepth) {
    return search(game, budget, SLIGHT_NOISE, root -> root.analyse(eachDepth));
  }

  /**
   * Estimates, for each legal move, South's final score minus North's; the best move comes first.
   * These are never proofs: for those, use the solver.
   *
   * @throws IllegalStateException if the game is over
   */
  public Map<Integer, Integer> estimate(Game game, Budget budget) {
    return Collections.unmodifiableMap(search(game, budget, 1, Deepening::everyMove));
  }

  private <T> T search(Game game, Budget budget, int noise, Function<Deepening, T> question) {
    Dice random = random(game);
    Evaluation used = evaluation != null ? evaluation : Weights.shippedFor(game.position());
    try (SearchTable table = new SearchTable(tableBytes)) {
      return question.apply(new Deepening(game, budget, used, table, random, noise));
    }
  }

  Dice random(Game game) {
    if (game.isOver()) {
      throw new IllegalStateException("the game is over, so there is no move to choose");
    }
    return new Dice(seed ^ game.position().key());
  }

  /** Returns the settings. */
  @Override
  public String toString() {
    return "alpha-beta with seed " + seed + " and up to " + tableBytes + " bytes";
  }
}
