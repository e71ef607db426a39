package io.mancala.bot;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.bot.learning.Training;
import io.mancala.bot.search.LearnedEvaluator;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import io.mancala.solver.network.NetworkFile;
import io.mancala.solver.network.ShippedWeights;
import io.mancala.text.UserText;
import java.io.IOException;
import java.io.StringReader;
import java.util.Properties;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation that was learned for one ruleset, by playing against itself. Immutable and safe
 * across threads.
 *
 * <pre>{@code
 * Weights weights = Weights.learn(rules, Budget.ofTime(Duration.ofMinutes(1)), 1);
 * Bot bot = AlphaBeta.create().withEvaluation(weights);
 * }</pre>
 */
public final class Weights implements Evaluation {
  /** Shipped weights are of use with up to this many times the seeds that they learned on. */
  private static final int MOST_SEEDS_BORROWED = 2;

  final Network network;
  private final Ruleset rules;

  private Weights(Ruleset rules, Network network) {
    this.rules = rules;
    this.network = network;
  }

  /**
   * Learns on the calling thread for the whole of a budget. If it is cancelled, the weights are as
   * far as they had come. The same seed and budget of nodes give the same weights.
   *
   * @throws IllegalArgumentException unless the budget limits nodes or time, and not depth
   */
  public static Weights learn(Ruleset rules, Budget budget, long seed) {
    return learn(rules, budget, seed, share -> {});
  }

  /**
   * Learns likewise, and tells a listener on the calling thread the share of the budget that is
   * spent, from 0 to 1, at each hundredth.
   */
  public static Weights learn(Ruleset rules, Budget budget, long seed, DoubleConsumer progress) {
    return new Weights(rules, new Training(rules, budget, seed).run(progress));
  }

  /**
   * Reads what {@link #write()} wrote.
   *
   * @throws NotationException if the text is damaged, is of a later version or is for other rules
   */
  public static Weights parse(Ruleset rules, String text) {
    NetworkFile file;
    try {
      Properties properties = new Properties();
      properties.load(new StringReader(text));
      file = NetworkFile.read(key -> properties.getProperty(key, ""));
    } catch (IOException | IllegalArgumentException e) {
      throw new NotationException("the weights cannot be read: " + e.getMessage());
    }
    Inputs inputs = file.network.inputs;
    if (!file.rules.equals(rules.id())) {
      throw new NotationException(
          NotationException.Code.CONTRADICTION,
          "the weights are for " + UserText.quote(file.rules) + ", not " + rules.id());
    }
    if (inputs.pits != rules.pits() || inputs.extraCells != rules.extraState().cellsPerSide()) {
      throw new NotationException(
          NotationException.Code.CONTRADICTION,
          "the weights are for another board than " + rules.id() + " now has");
    }
    return new Weights(rules, file.network);
  }

  /** Returns the nearest weights that the library ships, or else {@link #STORES}. */
  static Evaluation shippedFor(Position position) {
    Ruleset nearest = ShippedWeights.nearest(position.rules()).orElse(null);
    return nearest == null
            || position.seedsInPlay() > MOST_SEEDS_BORROWED * 2 * nearest.pits() * nearest.seeds()
        ? STORES
        : NetworkFile.shipped(nearest.id())
            .<Evaluation>map(file -> new Weights(nearest, file.network))
            .orElse(STORES);
  }

  /** Returns the rules that were learned. */
  public Ruleset rules() {
    return rules;
  }

  /** Returns the weights as ASCII text to store, which every later release reads. */
  public String write() {
    return new NetworkFile(rules.id(), network).write();
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException unless the board is under these rules, or other options of the
   *     same shipped game with as many pits
   */
  @Override
  public double margin(SearchBoard board) {
    requireFits(board.rules());
    return (double) new LearnedEvaluator(board, network, false).lead(Side.SOUTH, board.toMove())
        / Network.UNIT;
  }

  void requireFits(Ruleset played) {
    if (played.pits() != rules.pits()
        || !Rulesets.usual(played).id().equals(Rulesets.usual(rules).id())) {
      throw new IllegalArgumentException(
          "weights for " + rules.id() + " cannot judge a game of " + played.id());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Weights that
        && rules.id().equals(that.rules.id())
        && (network == that.network || write().equals(that.write()));
  }

  @Override
  public int hashCode() {
    return write().hashCode();
  }

  /** Returns, say, {@code weights for oware}. */
  @Override
  public String toString() {
    return "weights for " + rules.id();
  }
}
