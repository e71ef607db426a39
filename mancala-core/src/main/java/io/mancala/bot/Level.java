package io.mancala.bot;

import java.util.SplittableRandom;

/** How well a {@link Bot} plays, weakest first. */
public enum Level {
  /** Plays at random. */
  BEGINNER(0, 1),
  /** Takes the most it can in this turn, but plays one move in three at random. */
  EASY(1, 1 / 3.0),
  /** Considers the reply to its turn. */
  MEDIUM(2, 0),
  /** Looks five turns ahead. */
  HARD(5, 0),
  /** Searches for the whole of its budget; see {@link AlphaBeta}. */
  STRONGEST(Integer.MAX_VALUE, 0);

  /**
   * Keeps the lower levels quick on boards where a single turn has a vast number of continuations.
   */
  private static final long MOST_NODES = 2_000_000;

  private final int turns;
  private final double randomShare;

  Level(int turns, double randomShare) {
    this.turns = turns;
    this.randomShare = randomShare;
  }

  Bot bot(long seed) {
    AlphaBeta search = AlphaBeta.create().withSeed(seed);
    if (this == STRONGEST) {
      return search;
    }
    return (game, budget) -> {
      SplittableRandom random = AlphaBeta.random(seed, game);
      if (random.nextDouble() < randomShare) {
        return game.legalMoves().get(random.nextInt(game.legalMoves().size()));
      }
      return search.chooseMove(
          game,
          budget
              .withDepth(Math.min(turns, budget.depth()))
              .withNodes(Math.min(MOST_NODES, budget.nodes())));
    };
  }
}
