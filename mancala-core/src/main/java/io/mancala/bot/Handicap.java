package io.mancala.bot;

import io.mancala.Game;
import io.mancala.platform.Dice;
import io.mancala.solver.Budget;
import io.mancala.solver.network.Network;

/** A way to play below full strength. */
final class Handicap {
  /**
   * The scale of strength below its top step. Its bots err as people do: they look only so far
   * ahead, and misjudge each move by some seeds, so a big capture is missed less than a small one.
   */
  private static final Handicap[] LONG_GAME = {
    step(1, 120),
    step(1, 52),
    step(1, 30),
    step(1, 19),
    step(1, 11),
    step(2, 10),
    step(2, 4.5),
    step(3, 2.5),
    step(5, 1.5),
    step(9, 0.25),
  };

  /** A short game gives less room to go wrong, so steps as far apart must start lower. */
  private static final Handicap[] SHORT_GAME = {
    step(1, 1000),
    step(1, 120),
    step(1, 58),
    step(1, 38),
    step(1, 26),
    step(1, 17),
    step(1, 11),
    step(2, 12),
    step(2, 5.5),
    step(3, 3),
  };

  private static final int SHORT_GAME_SEEDS = 54;

  static final int STEPS = LONG_GAME.length + 1;

  /** Keeps a weak bot quick on boards where a single turn has a vast number of continuations. */
  private static final long MOST_NODES = 2_000_000;

  private static final int FINENESS = 1 << 20;

  private final int turns;
  private final int noise;
  private final double randomShare;

  /**
   * Fixes the handicap.
   *
   * @param misjudgement the most that one move is overrated, in seeds
   * @param randomShare the share of moves played with no thought at all
   */
  Handicap(int turns, double misjudgement, double randomShare) {

    this.turns = turns;
    noise = 1 + (int) (misjudgement * Network.UNIT / 2);
    this.randomShare = randomShare;
  }

  private static Handicap step(int turns, double misjudgement) {
    return new Handicap(turns, misjudgement, 0);
  }

  static Bot bot(int strength, AlphaBeta search) {
    if (strength < 1 || strength > STEPS) {
      throw new IllegalArgumentException("a strength is 1 to " + STEPS + ", not " + strength);
    }
    if (strength == STEPS) {
      return search;
    }
    return (game, budget) -> {
      boolean isShort = game.rules().start().seedsInPlay() <= SHORT_GAME_SEEDS;
      return (isShort ? SHORT_GAME : LONG_GAME)[strength - 1].choose(game, budget, search);
    };
  }

  /** Returns a bot that counts the stores. */
  Bot counting(long seed) {
    AlphaBeta search = AlphaBeta.create().withSeed(seed).withEvaluation(Evaluation.STORES);
    return (game, budget) -> choose(game, budget, search);
  }

  private int choose(Game game, Budget budget, AlphaBeta search) {
    Dice random = search.random(game);
    if (random.roll(FINENESS) < FINENESS * randomShare) {
      return game.legalMoves().get(random.roll(game.legalMoves().size()));
    }
    Budget limited =
        budget
            .withDepth(Math.min(turns, budget.depth()))
            .withNodes(Math.min(MOST_NODES, budget.nodes()));
    return search.chooseMove(game, limited, noise);
  }
}
