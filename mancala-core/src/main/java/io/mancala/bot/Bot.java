package io.mancala.bot;

import io.mancala.Game;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.Random;

/**
 * An opponent.
 *
 * <pre>{@code
 * game = game.play(Bot.of(Level.EASY).chooseMove(game));
 * }</pre>
 *
 * <p>The library's bots are immutable and safe across threads, think on the calling thread, and
 * keep nothing between moves: the same seed, game and budget of nodes or depth give the same move.
 */
@FunctionalInterface
public interface Bot {
  /** Returns a bot of this level with a fresh random seed. */
  static Bot of(Level level) {
    return of(level, new Random().nextLong());
  }

  /** Returns a bot of this level whose choices follow from a seed. */
  static Bot of(Level level, long seed) {
    return level.bot(seed);
  }

  /**
   * Returns a legal move: the best found when the budget runs out, is cancelled, or the thread is
   * interrupted.
   *
   * @throws IllegalStateException if the game is over
   */
  int chooseMove(Game game, Budget budget);

  /**
   * Returns a legal move within about a second.
   *
   * @throws IllegalStateException if the game is over
   */
  default int chooseMove(Game game) {
    return chooseMove(game, Budget.ofTime(Duration.ofSeconds(1)));
  }
}
