package io.mancala.bot;

import io.mancala.Game;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.Objects;
import java.util.Random;

/**
 * An opponent.
 *
 * <pre>{@code
 * game = game.play(Bot.of(Level.EASY).chooseMove(game));
 * }</pre>
 *
 * <p>The library's bots are immutable and safe across threads, think on the calling thread, and
 * keep nothing between moves: the same seed, game and budget of nodes or depth give the same move,
 * as long as the searches that run at once leave room for its table.
 */
@FunctionalInterface
public interface Bot {
  /** The top of the scale of {@link #ofStrength(int)}, which is {@link Level#STRONGEST}. */
  int MAX_STRENGTH = Handicap.STEPS;

  /** Returns a bot of this level that varies its play from game to game. */
  static Bot of(Level level) {
    Objects.requireNonNull(level);
    return (game, budget) -> of(level, new Random().nextLong()).chooseMove(game, budget);
  }

  /** Returns a bot of this level whose choices follow from a seed. */
  static Bot of(Level level, long seed) {
    return level.bot(seed);
  }

  /**
   * Returns a bot on a finer scale than the levels, which varies its play from game to game. In
   * Kalah and Boqi, each step scores about 70% against the one below.
   *
   * @throws IllegalArgumentException unless the strength is 1 to {@link #MAX_STRENGTH}
   */
  static Bot ofStrength(int strength) {
    ofStrength(strength, 0);
    return (game, budget) -> ofStrength(strength, new Random().nextLong()).chooseMove(game, budget);
  }

  /**
   * Returns a bot of this strength whose choices follow from a seed.
   *
   * @throws IllegalArgumentException unless the strength is 1 to {@link #MAX_STRENGTH}
   */
  static Bot ofStrength(int strength, long seed) {
    return AlphaBeta.create().withSeed(seed).atStrength(strength);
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
