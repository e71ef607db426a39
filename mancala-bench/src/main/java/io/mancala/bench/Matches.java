package io.mancala.bench;

import io.mancala.Game;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.bot.Match;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.LongFunction;

/**
 * Measures the bots: each level and strength against the one below, and how soon a search stops.
 */
final class Matches {

  private static final Budget BUDGET = Budget.ofNodes(100_000);

  private Matches() {}

  static void run(int pairs) {
    Level[] levels = Level.values();
    for (int i = 1; i < levels.length; i++) {
      Level level = levels[i];
      Level below = levels[i - 1];
      match(pairs, level + " v " + below, seed -> Bot.of(level, seed), seed -> Bot.of(below, seed));
    }
    for (int i = 2; i <= Bot.MAX_STRENGTH; i++) {
      int step = i;
      match(
          pairs,
          step + " v " + (step - 1),
          seed -> Bot.ofStrength(step, seed),
          seed -> Bot.ofStrength(step - 1, seed));
    }
    stopping();
  }

  private static void match(
      int pairs, String name, LongFunction<Bot> stronger, LongFunction<Bot> weaker) {
    Rulesets.presets().parallelStream()
        .map(
            rules ->
                rules
                    + ": "
                    + name
                    + ": "
                    + Match.play(
                        rules.start(), varied(stronger, 1), varied(weaker, 2), BUDGET, pairs))
        .forEachOrdered(System.out::println);
  }

  /** Returns a bot that varies as one with no seed does, but in the same way on every run. */
  private static Bot varied(LongFunction<Bot> seeded, long seed) {
    Random seeds = new Random(seed);
    return (game, budget) -> seeded.apply(seeds.nextLong()).chooseMove(game, budget);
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
}
