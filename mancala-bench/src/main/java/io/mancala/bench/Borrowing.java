package io.mancala.bench;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Bot;
import io.mancala.bot.Evaluation;
import io.mancala.bot.Match;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Measures what borrowed weights are worth: each ruleset one option away from a preset, against
 * counting the stores.
 */
final class Borrowing {
  private static final int PAIRS = 20;
  private static final long NODES = 1000;

  /** Counting the stores searches this many times the nodes in the same time, at most. */
  private static final int QUICKER = 3;

  private Borrowing() {}

  /** Starts from the named rules, or from every preset. */
  static void run(List<String> ids) {
    (ids.isEmpty() ? Rulesets.presets().stream() : ids.stream().map(Rulesets::parse))
            .flatMap(Borrowing::neighbours)
            .distinct()
            .filter(rules -> !evaluation(rules).equals(Evaluation.STORES))
            .toList()
            .parallelStream()
            .map(Borrowing::match)
            .forEach(System.out::println);
  }

  private static Stream<Ruleset> neighbours(Ruleset rules) {
    return Rulesets.options(rules).stream()
        .flatMap(option -> choices(rules, option).flatMap(choice -> set(rules, option, choice)));
  }

  private static Stream<Ruleset> set(Ruleset rules, GameOption option, String choice) {
    try {
      return Stream.of(option.set(rules, choice));
    } catch (NotationException needsAnotherOption) {
      return Stream.empty();
    }
  }

  private static Stream<String> choices(Ruleset rules, GameOption option) {
    return option.id().equals("seeds")
        ? IntStream.of(2, rules.seeds() * 3 / 2, 2 * rules.seeds()).mapToObj(Integer::toString)
        : (option.id().equals("pits") ? option.choices() : option.commonChoices()).stream();
  }

  private static Evaluation evaluation(Ruleset rules) {
    return AlphaBeta.create().analyse(Game.from(rules.start()), Budget.ofNodes(1)).evaluation();
  }

  private static String match(Ruleset rules) {
    Bot stores = AlphaBeta.create().withEvaluation(Evaluation.STORES);
    return rules.id()
        + " by "
        + evaluation(rules)
        + ": "
        + Match.play(
            rules.start(),
            AlphaBeta.create(),
            (game, budget) -> stores.chooseMove(game, Budget.ofNodes(QUICKER * NODES)),
            Budget.ofNodes(NODES),
            PAIRS);
  }
}
