package io.mancala;

import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;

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
          Arbitraries.of(
              option == RuleOption.CIRCUIT
                  ? List.of("off", "off", "off", "on")
                  : option.choices().subList(0, Math.min(16, option.choices().size())));
      rules = Combinators.combine(rules, choices).as((base, choice) -> base.with(option, choice));
    }
    return rules;
  }

  /** Returns the presets, the house rules, and the relatives on other boards. */
  public static Arbitrary<Ruleset> rules() {
    Arbitrary<Ruleset> avalanche =
        Combinators.combine(upTo(1, 16), upTo(1, 5)).as(Rulesets::avalanche);
    return Arbitraries.frequencyOf(
        Tuple.of(4, Arbitraries.of(Rulesets.presets())),
        Tuple.of(4, houseRules()),
        Tuple.of(3, owareRules()),
        Tuple.of(1, avalanche));
  }

  /** Returns Oware under all its options, mostly on boards small enough to repeat. */
  public static Arbitrary<Ruleset> owareRules() {
    return Combinators.combine(
            Arbitraries.oneOf(upTo(1, 4), upTo(1, 16)),
            upTo(1, 5),
            Arbitraries.of(
                "spared", "forbidden", "taken", "again", "again,lone=last", "spared,lone=last"),
            Arbitraries.of("second", "third", "fed", "never"),
            Arbitraries.of("off", "1", "7", "40"))
        .as(
            (pits, seeds, slam, repetition, idle) ->
                Rulesets.parse(
                    "oware:pits=%d,seeds=%d,slam=%s,repetition=%s,idle=%s"
                        .formatted(
                            pits,
                            seeds,
                            slam,
                            repetition,
                            (repetition.equals("never") || (repetition.equals("fed") && pits == 1))
                                    && idle.equals("off")
                                ? "100"
                                : idle)));
  }

  /** Returns the rules' start, or any unfinished board, some with enough seeds to go round. */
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
                    : chosen.start())
        .filter(position -> !position.isOver());
  }

  /** Returns those rules, more often the ones with a tuned solver, and users' own. */
  public static Arbitrary<Ruleset> rulesToSearch() {
    Arbitrary<Ruleset> tuned =
        Combinators.combine(
                Arbitraries.of("kalah", "kalah-standard", "boqi", "kalah:pie=on"), upTo(1, 50))
            .as((id, seeds) -> ((KalahRules) Rulesets.parse(id)).withSeeds(seeds));
    Arbitrary<Ruleset> small =
        Combinators.combine(houseRules(), upTo(2, 4)).as(KalahRules::withPits);
    return Arbitraries.frequencyOf(
        Tuple.of(3, rules()),
        Tuple.of(3, tuned),
        Tuple.of(3, small),
        Tuple.of(1, small.map(Borrowed::new)),
        Tuple.of(1, Arbitraries.just(new example.Mangala())));
  }

  /**
   * Returns endings of a few seeds, with stores, and at times a heap, on either side of each width
   * of a packed form: 5, 7, 8 and 15 bits.
   */
  public static Arbitrary<Position> endings() {
    return Combinators.combine(
            rulesToSearch(),
            Arbitraries.longs().withDistribution(net.jqwik.api.RandomDistribution.uniform()))
        .as((rules, seed) -> ending(rules, new Random(seed)))
        .filter(position -> !position.isOver());
  }

  private static Position ending(Ruleset rules, Random random) {
    int pits = rules.pits();
    int[] counts = new int[2 * pits + 2];
    int mover = random.nextInt(2);
    boolean heap = random.nextInt(5) == 0;
    // The game stays short if the player who faces a heap has seeds only beside the store.
    for (int seeds = heap ? 3 : 2 + random.nextInt(8); seeds > 0; seeds--) {
      int side = heap ? mover : seeds & 1;
      counts[side * (pits + 1) + pits - 1 - random.nextInt(Math.min(pits, heap ? 2 : 6))]++;
    }
    counts[(1 - mover) * (pits + 1) + random.nextInt(pits)] +=
        heap ? near(random, 32, 32, 125, 256) : 0;
    int store = near(random, 3, 3, 20, 60, 128, 256, 256, 512, 15_700);
    counts[pits] = store;
    counts[2 * pits + 1] =
        random.nextInt(6) == 0 ? near(random, 3, 128, 256) : near(random, Math.max(3, store));
    counts[mover * (pits + 1) + pits] += store < 20 && random.nextInt(8) == 0 ? 31_000 : 0;
    return Samples.setUp(rules, Side.values()[mover], counts);
  }

  private static int near(Random random, int... edges) {
    return edges[random.nextInt(edges.length)] - 3 + random.nextInt(6);
  }

  /** Returns games that may stop at any point. Each move is a place among the legal ones. */
  public static Arbitrary<Game> games(Arbitrary<? extends Ruleset> rules) {
    return Combinators.combine(
            positions(rules),
            upTo(0, Ruleset.MAX_PITS)
                .list()
                .ofMinSize(1)
                .ofMaxSize(150)
                .withSizeDistribution(net.jqwik.api.RandomDistribution.uniform()))
        .as(
            (start, choices) -> {
              Game game = Game.from(start);
              for (int i = 0; i < choices.size() && !game.isOver(); i++) {
                int choice = choices.get(i);
                boolean swaps = game.isLegal(Move.SWAP) && choice % 2 == 1;
                game =
                    game.play(
                        swaps
                            ? Move.SWAP
                            : game.legalMoves().get(choice % game.legalMoves().size()));
              }
              return game;
            });
  }

  /** Returns games played to their end, under any rules. */
  public static Arbitrary<Game> wholeGames() {
    return Combinators.combine(positions(rules()), Arbitraries.longs())
        .as((start, seed) -> Samples.randomGame(start, seed, 20_000))
        .filter(Game::isOver);
  }

  private static Arbitrary<Integer> upTo(int least, int most) {
    return Arbitraries.integers()
        .between(least, most)
        .withDistribution(net.jqwik.api.RandomDistribution.uniform());
  }

  /** Fails the property unless so many percent of its samples have a feature. */
  public static void cover(String feature, int percent, boolean has) {
    Statistics.label(feature)
        .collect(has)
        .coverage(checker -> checker.check(true).percentage(share -> share >= percent));
  }
}
