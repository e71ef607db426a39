package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Measures the bots: each level against the one below, the top level against the solver, and how
 * soon a search stops.
 */
final class Matches {
  private static final int OPENINGS = 50;
  private static final Budget MATCH_BUDGET = Budget.ofNodes(100_000);
  private static final int MOST_SEEDS_SOLVED = 40;

  private Matches() {}

  static void run() {
    for (Ruleset rules : List.of(Rulesets.kalah(), Rulesets.boqi())) {
      Level[] levels = Level.values();
      for (int i = 1; i < levels.length; i++) {
        match(rules, levels[i], levels[i - 1]);
      }
    }
    perfection();
    stopping();
  }

  /** Each random two-move opening is played with both colours. */
  private static void match(Ruleset rules, Level stronger, Level weaker) {
    Map<Integer, Long> results =
        IntStream.range(0, 2 * OPENINGS)
            .parallel()
            .mapToObj(
                number -> {
                  Side side = number % 2 == 0 ? Side.SOUTH : Side.NORTH;
                  Outcome outcome =
                      play(
                              opening(rules, number / 2, 2),
                              mover -> Bot.of(mover == side ? stronger : weaker, number))
                          .outcome()
                          .orElseThrow();
                  return Integer.signum(outcome.score(side) - outcome.score(side.opponent()));
                })
            .collect(Collectors.groupingBy(sign -> sign, Collectors.counting()));
    System.out.printf(
        Locale.ROOT,
        "%s: %s v %s: %d won, %d drawn, %d lost%n",
        rules,
        stronger,
        weaker,
        results.getOrDefault(1, 0L),
        results.getOrDefault(0, 0L),
        results.getOrDefault(-1, 0L));
  }

  private static void perfection() {
    Solver solver = Solver.create();
    int positions = 0;
    int perfect = 0;
    for (int seed = 0; seed < 8; seed++) {
      Bot hard = Bot.of(Level.HARD, seed);
      for (Move move : play(opening(Rulesets.kalah(), seed, 4), mover -> hard).moves()) {
        Position position = move.before();
        if (position.legalMoves().size() > 1 && position.seedsInPlay() <= MOST_SEEDS_SOLVED) {
          int pit =
              Bot.of(Level.STRONGEST, seed)
                  .chooseMove(Game.from(position), Budget.ofTime(Duration.ofMillis(100)));
          positions++;
          perfect +=
              solver.solve(position.play(pit)).value() == solver.solve(position).value() ? 1 : 0;
        }
      }
    }
    System.out.printf(
        Locale.ROOT,
        "kalah: STRONGEST at 100 ms plays a perfect move in %d of %d positions%n",
        perfect,
        positions);
  }

  private static void stopping() {
    long worst = 0;
    for (String id :
        List.of("kalah", "boqi", "oware", "avalanche", "togyzkumalak", "kalah:pits=16,seeds=999")) {
      for (int millis = 20; millis <= 320; millis *= 2) {
        Game game = Game.from(Rulesets.parse(id).start());
        long deadline = System.nanoTime() + millis * 1_000_000L;
        Bot.of(Level.STRONGEST, 1)
            .chooseMove(
                game, Budget.unlimited().withCancellation(() -> System.nanoTime() >= deadline));
        worst = Math.max(worst, System.nanoTime() - deadline);
      }
    }
    System.out.printf(
        Locale.ROOT, "slowest return after cancellation, of 30: %.1f ms%n", worst / 1e6);
  }

  private static Game opening(Ruleset rules, long seed, int moves) {
    Game game = Game.from(rules.start());
    while (game.moveCount() < moves) {
      game = game.play(Bot.of(Level.BEGINNER, seed).chooseMove(game));
    }
    return game;
  }

  private static Game play(Game opening, Function<Side, Bot> players) {
    Game game = opening;
    while (!game.isOver()) {
      game = game.play(players.apply(game.toMove()).chooseMove(game, MATCH_BUDGET));
    }
    return game;
  }
}
