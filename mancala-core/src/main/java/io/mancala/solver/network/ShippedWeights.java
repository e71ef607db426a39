package io.mancala.solver.network;

import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which rules have weights in the jar, and which other rules can borrow them. */
public final class ShippedWeights {
  /** The ids of the rules that were learned, in the order that breaks a tie for the nearest. */
  public static final List<String> IDS =
      List.of(
          """
          boqi kalah-standard:seeds=6 kgp:pits=6 kgp:pits=7 kgp kgp:pits=9,seeds=9
          kgp:pits=10,seeds=10 kgp:pits=11,seeds=11 kgp:pits=12,seeds=12 sungka manchester avalanche
          oware ouri togyzkumalak bestemshe mangala congkak congkak:end=all o-an-quan pallanguzhi
          ayoayo nam-nam bohnenspiel\
          """
              .split("\\s+", -1));

  /** Those that can be found: an app may have left a game out, or have its own of that name. */
  private static final List<Ruleset> LEARNED =
      IDS.stream().flatMap(ShippedWeights::find).collect(Collectors.toList());

  /** Across a change of these, borrowed weights do no better than counting the stores. */
  private static final Pattern NOT_BORROWED = Pattern.compile("(pits|leftovers|relay)=.*|end=all");

  private ShippedWeights() {}

  /** Returns the learned rules that need the fewest changes of play, if any are of use. */
  public static Optional<Ruleset> nearest(Ruleset rules) {
    Ruleset usual = Rulesets.usual(rules);
    return LEARNED.stream()
        .filter(learned -> Rulesets.usual(learned).equals(usual))
        .filter(
            learned ->
                changes(rules, learned)
                    .noneMatch(option -> bars(option, rules) || bars(option, learned)))
        .min(
            Comparator.comparingLong(
                learned -> changes(rules, learned).filter(GameOption::changesPlay).count()));
  }

  private static Stream<Ruleset> find(String id) {
    try {
      return Stream.of(Rulesets.parse(id));
    } catch (NotationException notFound) {
      return Stream.empty();
    }
  }

  private static Stream<GameOption> changes(Ruleset from, Ruleset to) {
    return Rulesets.options(from).stream()
        .filter(option -> !option.get(from).equals(option.get(to)));
  }

  private static boolean bars(GameOption option, Ruleset rules) {
    return NOT_BORROWED.matcher(option + "=" + option.get(rules)).matches();
  }
}
