package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.tutor.ReviewedMove;
import io.mancala.tutor.Tutor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how many of the mistakes in casual games get a cause, and can print them to be read. */
final class Causes {
  private static final int GAMES = 2;
  private static final int LONGEST_GAME = 100;

  private Causes() {}

  /** Takes the ids of rules, or none for every preset; after "print", each mistake is printed. */
  static void run(List<String> words) {
    List<Ruleset> named =
        words.stream().filter(word -> !word.equals("print")).map(Rulesets::parse).toList();
    List<ReviewedMove> all = new ArrayList<>();
    for (Ruleset rules : named.isEmpty() ? Rulesets.presets() : named) {
      List<ReviewedMove> mistakes =
          IntStream.range(0, GAMES)
              .mapToObj(seed -> Tutor.create().review(casualGame(rules, seed)))
              .flatMap(review -> review.moves().stream())
              .filter(move -> move.better().isPresent())
              .toList();
      if (words.contains("print")) {
        mistakes.forEach(
            move ->
                System.out.println(
                    move.move().before()
                        + " "
                        + move
                        + move.why().map(why -> " " + why.line()).orElse("")));
      }
      report(rules.id(), mistakes);
      all.addAll(mistakes);
    }
    report("all", all);
  }

  /** Returns a game of the easy bot against the medium one, who change seats with the seed. */
  private static Game casualGame(Ruleset rules, int seed) {
    Game game = Game.from(rules.start());
    while (!game.isOver() && game.moveCount() < LONGEST_GAME) {
      Level level = (game.toMove() == Side.SOUTH) == (seed % 2 == 0) ? Level.EASY : Level.MEDIUM;
      game = game.play(Bot.of(level, seed).chooseMove(game, Budget.ofNodes(2000)));
    }
    return game;
  }

  private static void report(String name, List<ReviewedMove> mistakes) {
    long caused = mistakes.stream().filter(move -> move.why().isPresent()).count();
    System.out.printf(
        "%s: %d of %d mistakes have a cause, %.0f%%%n",
        name, caused, mistakes.size(), 100.0 * caused / mistakes.size());
  }
}
