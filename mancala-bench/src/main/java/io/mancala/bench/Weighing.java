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
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Measures a game's weights against counting the stores, at equal time and from even openings. */
final class Weighing {
  private static final int PAIRS = 50;
  private static final int LONGEST_GAME = 2000;
  private static final Duration TIME = Duration.ofMillis(2);

  /** A second match at these odds of time shows how much any better player could score. */
  private static final int ODDS = 16;

  private Weighing() {}

  static void run(List<String> ids) {
    ids.stream().map(Rulesets::parse).forEach(Weighing::match);
  }

  private static void match(Ruleset rules) {
    AlphaBeta stores = AlphaBeta.create().withEvaluation(Evaluation.STORES);
    Random random = new Random(1);
    List<Game> openings =
        Stream.generate(() -> opening(rules, random))
            .filter(opening -> isEven(opening, stores))
            .limit(PAIRS)
            .toList();
    System.out.printf(
        "%s, of %d games: %.0f%% at equal time, and %.0f%% with %d times as much%n",
        rules.id(),
        2 * PAIRS,
        score(openings, stores, TIME),
        score(openings, stores, TIME.multipliedBy(ODDS)),
        ODDS);
  }

  /** Returns the percentage that the weights score with so much time a move. */
  private static double score(List<Game> openings, Bot stores, Duration time) {
    Bot weights = AlphaBeta.create();
    ToIntFunction<Game> learned = game -> weights.chooseMove(game, Budget.ofTime(time));
    ToIntFunction<Game> counted = game -> stores.chooseMove(game, Budget.ofTime(TIME));
    int halfPoints = 0;
    for (Game opening : openings) {
      halfPoints += 2 + result(opening, learned, counted) - result(opening, counted, learned);
    }
    return 25.0 * halfPoints / openings.size();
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

  private static int result(Game opening, ToIntFunction<Game> south, ToIntFunction<Game> north) {
    Game game = opening;
    while (!game.isOver() && game.moveCount() < LONGEST_GAME) {
      game = game.play((game.toMove() == Side.SOUTH ? south : north).applyAsInt(game));
    }
    return Integer.signum(game.position().margin());
  }
}
