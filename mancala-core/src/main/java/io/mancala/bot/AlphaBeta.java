package io.mancala.bot;

import io.mancala.Game;
import io.mancala.solver.Budget;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The full-strength bot: iterative-deepening alpha-beta on the difference of the stores, with a
 * transposition table. With an unlimited budget it searches until it has seen the end of every
 * line. Immutable and safe across threads.
 */
public final class AlphaBeta implements Bot {
  private final long seed;
  private final long tableBytes;

  private AlphaBeta(long seed, long tableBytes) {
    this.seed = seed;
    this.tableBytes = tableBytes;
  }

  /** Returns the bot with seed 0 and a table of up to 16 MiB. */
  public static AlphaBeta create() {
    return new AlphaBeta(0, 16 << 20);
  }

  /** Sets the seed that decides between moves that look equally good. */
  public AlphaBeta withSeed(long newSeed) {
    return new AlphaBeta(newSeed, tableBytes);
  }

  /**
   * Sets the size that the table may grow to during a search.
   *
   * @throws IllegalArgumentException if that is under 1 KiB
   */
  public AlphaBeta withTableBytes(long bytes) {
    if (bytes < 1024) {
      throw new IllegalArgumentException("the table needs at least 1024 bytes, not " + bytes);
    }
    return new AlphaBeta(seed, bytes);
  }

  @Override
  public int chooseMove(Game game, Budget budget) {
    SplittableRandom random = random(seed, game);
    return game.legalMoves().size() == 1
        ? game.legalMoves().get(0)
        : new Deepening(game, budget, tableBytes, random).run(false).keySet().iterator().next();
  }

  /**
   * Estimates, for each legal move, South's final score minus North's; the best move comes first.
   * These are never proofs: for those, use the solver.
   *
   * @throws IllegalStateException if the game is over
   */
  public Map<Integer, Integer> estimate(Game game, Budget budget) {
    return Collections.unmodifiableMap(
        new Deepening(game, budget, tableBytes, random(seed, game)).run(true));
  }

  static SplittableRandom random(long seed, Game game) {
    if (game.isOver()) {
      throw new IllegalStateException("the game is over, so there is no move to choose");
    }
    return new SplittableRandom(seed ^ game.position().key());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AlphaBeta that && seed == that.seed && tableBytes == that.tableBytes;
  }

  @Override
  public int hashCode() {
    return Objects.hash(seed, tableBytes);
  }

  /** Returns the settings. */
  @Override
  public String toString() {
    return "alpha-beta with seed " + seed + " and up to " + tableBytes + " bytes";
  }
}
