package io.mancala;

import io.mancala.notation.GameRecord;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Rules, positions and games for properties. They are built from small numbers, so a failure
 * shrinks toward default options, few pits, few seeds and few moves.
 */
public final class Generators {
  private Generators() {}

  /** Returns the Kalah family under every row of the option table. */
  public static Arbitrary<KalahRules> houseRules() {
    Arbitrary<KalahRules> rules = Arbitraries.just(Rulesets.kalah());
    for (RuleOption option : RuleOption.values()) {
      Arbitrary<String> choices =
          Arbitraries.of(option.choices().subList(0, Math.min(16, option.choices().size())));
      rules = Combinators.combine(rules, choices).as((base, choice) -> base.with(option, choice));
    }
    return rules;
  }

  /** Returns the presets, the house rules, and the relatives on other boards. */
  public static Arbitrary<Ruleset> rules() {
    Arbitrary<Ruleset> relatives =
        Combinators.combine(upTo(1, 16), upTo(1, 5), Arbitraries.of(true, false))
            .as(
                (pits, seeds, oware) ->
                    oware ? Rulesets.oware(pits, seeds) : Rulesets.avalanche(pits, seeds));
    return Arbitraries.oneOf(
        Arbitraries.of(Rulesets.presets()), houseRules().map(Ruleset.class::cast), relatives);
  }

  /** Returns the rules' start, or any board, some with enough seeds to go round. */
  public static Arbitrary<Position> positions(Arbitrary<? extends Ruleset> rules) {
    Arbitrary<List<Integer>> counts =
        Arbitraries.frequencyOf(Tuple.of(12, upTo(0, 5)), Tuple.of(1, upTo(0, 40)))
            .list()
            .ofSize(2 * Ruleset.MAX_PITS + 2);
    return Combinators.combine(
            rules, Arbitraries.of(true, false), Arbitraries.of(Side.class), counts)
        .as(
            (chosen, setUp, side, seeds) ->
                setUp
                    ? Samples.setUp(
                        chosen,
                        side,
                        seeds.stream()
                            .limit(2L * chosen.pits() + 2)
                            .mapToInt(count -> count)
                            .toArray())
                    : chosen.start());
  }

  /** Returns games that may stop at any point. Each move is a place among the legal ones. */
  public static Arbitrary<Game> games(Arbitrary<? extends Ruleset> rules) {
    return Combinators.combine(
            positions(rules),
            upTo(0, Ruleset.MAX_PITS)
                .list()
                .ofMaxSize(150)
                .withSizeDistribution(net.jqwik.api.RandomDistribution.uniform()))
        .as(
            (start, choices) -> {
              Game game = Game.from(start);
              for (int i = 0; i < choices.size() && !game.isOver(); i++) {
                game = game.play(game.legalMoves().get(choices.get(i) % game.legalMoves().size()));
              }
              return game;
            });
  }

  /** Returns games played to their end, under any rules. */
  public static Arbitrary<Game> wholeGames() {
    return Combinators.combine(positions(rules()), Arbitraries.longs())
        .as((start, seed) -> Samples.randomGame(start, seed, GameRecord.MAX_MOVES));
  }

  private static Arbitrary<Integer> upTo(int least, int most) {
    return Arbitraries.integers()
        .between(least, most)
        .withDistribution(net.jqwik.api.RandomDistribution.uniform());
  }
}
