package io.mancala.bot;

import io.mancala.Position;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.notation.GameRecord;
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
  /** The standard errors either side of a 95% interval. */
  private static final double Z = 1.96;

  /** The games lost, drawn and won. */
  private final int[] games;

  /** The pairs in which the first bot took 0 to 4 half points. */
  private final int[] pairs;

  private final int forfeits;

  private Match(int[] games, int[] pairs, int forfeits) {
    super(games, pairs, forfeits);
    this.games = games;
    this.pairs = pairs;
    this.forfeits = forfeits;
  }

  /**
   * Plays pairs of games on the calling thread. Each pair opens with four random moves, the same in
   * every match, and the bots play it from both seats. A bot forfeits a game as in an {@link
   * Arena}. A game still going after 2,000 moves is scored as it stands. If the budget is cancelled
   * or the thread interrupted, the pairs finished so far are the result.
   *
   * @param perMove the budget of each move
   * @throws IllegalArgumentException unless there is at least one pair
   */
  public static Match play(Position start, Bot first, Bot second, Budget perMove, int pairs) {
    return Arena.of(start, perMove).playPairs(first, second, pairs, record -> {});
  }

  /** Returns a match of no games, to add pairs to. */
  public static Match empty() {
    return new Match(new int[3], new int[5], 0);
  }

  /**
   * Adds the two games of one opening, in which the first bot was South and North.
   *
   * @throws IllegalArgumentException if either has no result
   */
  public Match plus(GameRecord asSouth, GameRecord asNorth) {
    if (!asSouth.isOver() || !asNorth.isOver()) {
      throw new IllegalArgumentException("a match counts only games that have a result");
    }
    int[] moreGames = games.clone();
    int[] morePairs = pairs.clone();
    int halves = 0;
    int forfeited = forfeits;
    for (Side seat : Side.values()) {
      GameRecord record = seat == Side.SOUTH ? asSouth : asNorth;
      int taken = record.winner().map(winner -> winner == seat ? 2 : 0).orElse(1);
      moreGames[taken]++;
      halves += taken;
      forfeited += taken == 0 && record.tags().containsKey(Arena.FORFEIT) ? 1 : 0;
    }
    morePairs[halves]++;
    return new Match(moreGames, morePairs, forfeited);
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

  /** Returns how many of those losses were forfeits. */
  public int forfeits() {
    return forfeits;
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
