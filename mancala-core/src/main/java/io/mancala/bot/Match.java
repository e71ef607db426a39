package io.mancala.bot;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.solver.Budget;
import java.util.Locale;

/**
 * How one bot fared against another. Immutable and safe across threads.
 *
 * <pre>{@code
 * Match match = Match.play(Rulesets.boqi().start(), mine, theirs, Budget.ofNodes(10_000), 100);
 * boolean stronger = match.low() > 0.5;
 * }</pre>
 */
public final class Match extends ValueObject {
  private static final int OPENING_MOVES = 4;
  private static final int LONGEST_GAME = 2000;

  /** The standard errors either side of a 95% interval. */
  private static final double Z = 1.96;

  /** The games lost, drawn and won. */
  private final int[] games;

  /** The pairs in which the first bot took 0 to 4 half points. */
  private final int[] pairs;

  private Match(int[] games, int[] pairs) {
    super(games, pairs);
    this.games = games;
    this.pairs = pairs;
  }

  /**
   * Plays pairs of games on the calling thread. Each pair opens with four random moves, the same in
   * every match, and the bots play it from both seats. A game still going after 2,000 moves is
   * scored as it stands. If the budget is cancelled or the thread interrupted, the pairs finished
   * so far are the result.
   *
   * @param perMove the budget of each move
   * @throws IllegalArgumentException unless there is at least one pair
   */
  public static Match play(Position start, Bot first, Bot second, Budget perMove, int pairs) {
    if (pairs < 1) {
      throw new IllegalArgumentException("a match needs at least one pair of games, not " + pairs);
    }
    Match match = new Match(new int[3], new int[5]);
    for (int pair = 0; pair < pairs; pair++) {
      Bot random = Bot.of(Level.BEGINNER, pair);
      Game opening = playOn(Game.from(start), random, random, perMove, OPENING_MOVES);
      int asSouth = 1 + result(playOn(opening, first, second, perMove, LONGEST_GAME));
      int asNorth = 1 - result(playOn(opening, second, first, perMove, LONGEST_GAME));
      if (perMove.isCancelled() || Thread.currentThread().isInterrupted()) {
        break;
      }
      match.games[asSouth]++;
      match.games[asNorth]++;
      match.pairs[asSouth + asNorth]++;
    }
    return match;
  }

  private static Game playOn(Game from, Bot south, Bot north, Budget budget, int moves) {
    Game game = from;
    while (!game.isOver() && game.moveCount() < moves) {
      game = game.play((game.toMove() == Side.SOUTH ? south : north).chooseMove(game, budget));
    }
    return game;
  }

  private static int result(Game game) {
    return Integer.signum(game.position().margin());
  }

  /** Returns the first bot's wins. */
  public int wins() {
    return games[2];
  }

  /** Returns the draws. */
  public int draws() {
    return games[1];
  }

  /** Returns the first bot's losses. */
  public int losses() {
    return games[0];
  }

  /** Returns the first bot's share of the points, 0 to 1, a draw being half; 0.5 of no games. */
  public double score() {
    int played = wins() + draws() + losses();
    return played == 0 ? 0.5 : (wins() + draws() / 2.0) / played;
  }

  /** Returns the low end of a 95% confidence interval for the score. */
  public double low() {
    return Math.max(0, bound(-Z));
  }

  /** Returns the high end of that interval. */
  public double high() {
    return Math.min(1, bound(Z));
  }

  /**
   * The two games of a pair are not independent, so a pair is one sample. Two pairs lost and two
   * won are added, as by Agresti and Coull, so that a short clean sweep is not taken as certain.
   */
  private double bound(double errors) {
    double count = 4;
    double sum = 2;
    double squares = 2;
    for (int halves = 0; halves < pairs.length; halves++) {
      double share = halves / 4.0;
      count += pairs[halves];
      sum += pairs[halves] * share;
      squares += pairs[halves] * share * share;
    }
    double mean = sum / count;
    return mean + errors * Math.sqrt((squares / count - mean * mean) / count);
  }

  /** Returns, say, {@code 70 won, 4 drawn, 26 lost: 72% (62% to 80%)}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%d won, %d drawn, %d lost: %.0f%% (%.0f%% to %.0f%%)",
        wins(),
        draws(),
        losses(),
        100 * score(),
        100 * low(),
        100 * high());
  }
}
