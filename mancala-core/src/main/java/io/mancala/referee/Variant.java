package io.mancala.referee;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Rules that differ from a game's own by some published options. Immutable and safe across threads.
 */
public final class Variant {
  final List<Reading> changes;
  private final KalahRules rules;

  private Variant(KalahRules rules, List<Reading> changes) {
    this.rules = rules;
    this.changes = changes;
  }

  /**
   * Returns every combination of readings, the nearest first, starting with these rules unchanged.
   */
  static List<Variant> around(KalahRules base) {
    List<Variant> variants = new ArrayList<>(List.of(new Variant(base, List.of())));
    for (Reading reading : Reading.ALL) {
      if (!reading.holdsIn(base)) {
        for (Variant variant : new ArrayList<>(variants)) {
          if (variant.changes.stream().noneMatch(change -> change.option.equals(reading.option))) {
            variants.add(variant.with(reading));
          }
        }
      }
    }
    variants.sort(Comparator.comparingInt(variant -> variant.changes.size()));
    return variants;
  }

  /**
   * Returns the variants of a game's rules, at most so many options away, that pass a test with the
   * fewest changes. Another usual number of seeds counts as one change.
   */
  static List<Variant> nearest(Transcript game, int mostChanges, Predicate<Game> test) {
    if (!(game.rules() instanceof KalahRules base)) {
      return List.of();
    }
    List<Variant> candidates = around(base);
    Variant same = candidates.remove(0);
    for (int seeds = 3;
        seeds <= 6 && mostChanges > 1 && game.start().equals(base.start());
        seeds++) {
      if (seeds != base.seeds()) {
        candidates.add(same.with(Reading.seeds(seeds)));
      }
    }
    candidates.sort(Comparator.comparingInt(variant -> variant.changes.size()));
    List<Variant> found = new ArrayList<>();
    for (Variant variant : candidates) {
      if (variant.changes.size() > (found.isEmpty() ? mostChanges : found.get(0).changes.size())) {
        break;
      }
      if (variant.passes(game, test)) {
        found.add(variant);
      }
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

  private Variant with(Reading reading) {
    List<Reading> more = new ArrayList<>(changes);
    more.add(reading);
    return new Variant(reading.applyTo(rules), more);
  }

  /** Returns the rules. */
  public KalahRules rules() {
    return rules;
  }

  /** Returns the changes and who plays so: {@code capture=occupied, as Wikipedia plays it}. */
  @Override
  public String toString() {
    return changes.stream().map(Reading::toString).collect(Collectors.joining(", and "));
  }
}
