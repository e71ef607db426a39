package io.mancala.bot;

import io.mancala.Game;
import io.mancala.internal.Dice;
import io.mancala.internal.search.Network;
import io.mancala.solver.Budget;

/** A way to play below full strength. */
final class Handicap {
  /**
   * The scale of strength below its top step. Its bots err as people do: they look only so far
   * ahead, and misjudge each move by some seeds, so a big capture is missed less than a small one.
   */
  private static final Handicap[] LONG_GAME = {
    learned(1, 120),
    learned(1, 52),
    learned(1, 30),
    learned(1, 19),
    learned(1, 11),
    learned(2, 10),
    learned(2, 4.5),
    learned(3, 2.5),
    learned(5, 1.5),
    learned(9, 0.25),
  };

  /** A short game gives less room to go wrong, so steps as far apart must start lower. */
  private static final Handicap[] SHORT_GAME = {
    learned(1, 1000),
    learned(1, 120),
    learned(1, 58),
    learned(1, 38),
    learned(1, 26),
    learned(1, 17),
    learned(1, 11),
    learned(2, 12),
    learned(2, 5.5),
    learned(3, 3),
  };

  private static final int SHORT_GAME_SEEDS = 54;

  static final int STEPS = LONG_GAME.length + 1;

  /** Keeps a weak bot quick on boards where a single turn has a vast number of continuations. */
  private static final long MOST_NODES = 2_000_000;

  private static final int FINENESS = 1 << 20;
  private static final AlphaBeta BY_STORES = AlphaBeta.create().withEvaluation(Evaluation.STORES);

  private final boolean learned;
  private final int turns;
  private final int noise;
  private final double randomShare;

  /**
   * Fixes the handicap.
   *
   * @param misjudgement the most that one move is overrated, in seeds
   * @param randomShare the share of moves played with no thought at all
   */
  Handicap(boolean learned, int turns, double misjudgement, double randomShare) {
    this.learned = learned;
    this.turns = turns;
    noise = 1 + (int) (misjudgement * Network.UNIT / 2);
    this.randomShare = randomShare;
  }

  private static Handicap learned(int turns, double misjudgement) {
    return new Handicap(true, turns, misjudgement, 0);
  }

  static Bot step(int strength, long seed) {
    if (strength < 1 || strength > STEPS) {
      throw new IllegalArgumentException("a strength is 1 to " + STEPS + ", not " + strength);
    }
    if (strength == STEPS) {
      return Level.STRONGEST.bot(seed);
    }
    return (game, budget) -> {
      boolean isShort = game.rules().start().seedsInPlay() <= SHORT_GAME_SEEDS;
      return (isShort ? SHORT_GAME : LONG_GAME)[strength - 1].choose(game, budget, seed);
    };
  }

  Bot bot(long seed) {
    return (game, budget) -> choose(game, budget, seed);
  }

  private int choose(Game game, Budget budget, long seed) {
    Dice random = AlphaBeta.random(seed, game);
    if (random.roll(FINENESS) < FINENESS * randomShare) {
      return game.legalMoves().get(random.roll(game.legalMoves().size()));
    }
    Budget limited =
        budget
            .withDepth(Math.min(turns, budget.depth()))
            .withNodes(Math.min(MOST_NODES, budget.nodes()));
    return (learned ? AlphaBeta.create() : BY_STORES)
        .withSeed(seed)
        .chooseMove(game, limited, noise);
  }
}
