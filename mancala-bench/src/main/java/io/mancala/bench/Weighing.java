package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.bot.Bot;
import io.mancala.bot.Evaluation;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Measures a game's weights against counting the stores, at equal time and from even openings. */
final class Weighing {
  private static final int PAIRS = 50;
  private static final int LONGEST_GAME = 2000;
  private static final Budget TIME = Budget.ofTime(Duration.ofMillis(2));

  private Weighing() {}

  static void run(List<String> ids) {
    ids.stream().map(Rulesets::parse).forEach(Weighing::match);
  }

  private static void match(Ruleset rules) {
    Bot learned = AlphaBeta.create();
    AlphaBeta stores = AlphaBeta.create().withEvaluation(Evaluation.STORES);
    Random random = new Random(1);
    int halfPoints = 0;
    for (int pair = 0; pair < PAIRS; ) {
      Game opening = opening(rules, random);
      if (isEven(opening, stores)) {
        halfPoints += 2 + result(opening, learned, stores) - result(opening, stores, learned);
        pair++;
      }
    }
    System.out.printf("%s: %.0f%% of %d games%n", rules.id(), 25.0 * halfPoints / PAIRS, 2 * PAIRS);
  }

  private static Game opening(Ruleset rules, Random random) {
    Game game = Game.from(rules.start());
    for (int moves = 2 + random.nextInt(7); moves > 0 && !game.isOver(); moves--) {
      game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
    }
    return game;
  }

  /** After the best turn of each player, neither leads by more than a tenth of the seeds. */
  private static boolean isEven(Game opening, AlphaBeta stores) {
    Budget twoTurns = Budget.ofDepth(2).withNodes(100_000);
    if (opening.isOver()) {
      return false;
    }
    Analysis analysis = stores.analyse(opening, twoTurns);
    return analysis.depth() == 2
        && Math.abs(analysis.margin()) <= Arrays.stream(opening.position().counts()).sum() / 10;
  }

  private static int result(Game opening, Bot south, Bot north) {
    Game game = opening;
    while (!game.isOver() && game.moveCount() < LONGEST_GAME) {
      game = game.play((game.toMove() == Side.SOUTH ? south : north).chooseMove(game, TIME));
    }
    return Integer.signum(game.position().margin());
  }
}
