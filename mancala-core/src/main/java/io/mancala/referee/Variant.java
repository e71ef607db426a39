package io.mancala.referee;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Wording;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rules that differ from a game's own by some published options. Immutable and safe across threads.
 */
public final class Variant {
  /** The numbers of seeds a pit that boards are sold with. */
  private static final int FEWEST_SEEDS = 3;

  private static final int MOST_SEEDS = 6;

  private final KalahRules rules;
  private final List<RuleOption> changes;

  private Variant(KalahRules rules, List<RuleOption> changes) {
    this.rules = rules;
    this.changes = changes;
  }

  /** Returns the options that a game can show. */
  static List<RuleOption> options() {
    return Arrays.stream(RuleOption.values())
        .filter(RuleOption::changesPlay)
        .collect(Collectors.toList());
  }

  /** Returns every combination of options, the fewest changes first, starting with none. */
  static List<Variant> around(KalahRules base) {
    List<Variant> all = new ArrayList<>();
    for (List<Variant> ring = List.of(new Variant(base, List.of()));
        !ring.isEmpty();
        ring = further(ring)) {
      all.addAll(ring);
    }
    return all;
  }

  /** Returns the variants with one more change, to a later option than any so far. */
  private static List<Variant> further(List<Variant> ring) {
    List<RuleOption> options = options();
    List<Variant> next = new ArrayList<>();
    for (Variant variant : ring) {
      int from =
          variant.changes.isEmpty()
              ? 0
              : options.indexOf(variant.changes.get(variant.changes.size() - 1)) + 1;
      for (RuleOption option : options.subList(from, options.size())) {
        for (String choice : option.choices()) {
          if (!choice.equals(variant.rules.get(option))) {
            next.add(variant.with(option, choice));
          }
        }
      }
    }
    return next;
  }

  /**
   * Returns the variants of a game's rules, at most so many options away, that pass a test with the
   * fewest changes. Another usual number of seeds counts as one change.
   */
  static List<Variant> nearest(Transcript game, int mostChanges, Predicate<Game> test) {
    if (!(game.rules() instanceof KalahRules base)) {
      return List.of();
    }
    Variant same = new Variant(base, List.of());
    List<Variant> resized = new ArrayList<>();
    for (int seeds = FEWEST_SEEDS; seeds <= MOST_SEEDS; seeds++) {
      if (seeds != base.seeds() && mostChanges > 1 && game.start().equals(base.start())) {
        resized.add(same.with(RuleOption.SEEDS, Integer.toString(seeds)));
      }
    }
    List<Variant> ring = List.of(same);
    List<Variant> found = List.of();
    for (int changes = 1; changes <= mostChanges && found.isEmpty() && !ring.isEmpty(); changes++) {
      ring = further(ring);
      found =
          Stream.concat(ring.stream(), changes == 1 ? resized.stream() : Stream.empty())
              .filter(variant -> variant.passes(game, test))
              .collect(Collectors.toList());
    }
    return Collections.unmodifiableList(found);
  }

  /** Returns whether the game is legal under these rules and passes a test. */
  boolean passes(Transcript game, Predicate<Game> test) {
    Replay replay;
    try {
      replay = game.replay(rules);
    } catch (NotationException startIsNotPossible) {
      return false;
    }
    return !replay.fault().isPresent() && test.test(replay.game());
  }

  private Variant with(RuleOption option, String choice) {
    List<RuleOption> more = new ArrayList<>(changes);
    more.add(option);
    return new Variant(rules.with(option, choice), more);
  }

  /** Returns the rules. */
  public KalahRules rules() {
    return rules;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variant that
        && rules.equals(that.rules)
        && changes.equals(that.changes);
  }

  @Override
  public int hashCode() {
    return rules.hashCode();
  }

  /** Returns the changes and who plays so: {@code capture=occupied, as Wikipedia plays it}. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the changes and who plays so, in a wording. */
  public String toString(Wording wording) {
    return changes.stream()
        .map(
            option ->
                wording.say(
                    "variant.change",
                    "option",
                    option,
                    "value",
                    rules.get(option),
                    "by",
                    option.playedBy(rules.get(option), wording)))
        .reduce((first, rest) -> wording.say("variant.and", "first", first, "rest", rest))
        .orElse("");
  }
}
