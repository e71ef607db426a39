package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.internal.Trait;
import io.mancala.internal.Traits;
import io.mancala.internal.text.UserText;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the shipped rulesets share: their identity, clauses and traits follow from their {@link
 * Settings}.
 */
@SuppressWarnings("serial") // The id is written in its place.
abstract class ShippedRules extends Traits.Source implements Ruleset, Serializable {
  /** The clauses of each numbered rule of the 4-seed sheet, and of Boqi's. */
  private static final List<String> FOUR_SEED_SHEET =
      List.of("", "K1", "G2 K2 K3 K4a", "G1 K5 K6a K7 K8", "K9a K10a", "G3");

  private static final List<String> BOQI_SHEET =
      List.of("K1", "K13", "G2 K2 K4a", "K3", "G1 K5", "K6a K7 K8", "K9a K10a G3");

  final Settings settings;
  private final int pits;
  private final int seeds;

  /** Worked out when first needed; a race only does so twice. */
  private @Nullable Traits traits;

  ShippedRules(Settings settings) {
    this.settings = settings;
    pits = settings.value(Catalog.PITS) + 1;
    seeds = settings.value(Catalog.SEEDS) + 1;
  }

  /**
   * Returns an option's value. Ask only when the move depends on it: each question splits the
   * referee's walk through the options.
   */
  final int value(GameOption option) {
    return settings.chooser == null ? settings.value(option) : settings.chooser.applyAsInt(option);
  }

  /** Returns the clause of an option's value. */
  final Clause clause(GameOption option) {
    return option.clause(settings.value(option));
  }

  /** Returns the canonical id: the nearest preset, then the options that differ from it. */
  @Override
  public String id() {
    return RulesetIds.write(settings);
  }

  @Override
  public int pits() {
    return pits;
  }

  @Override
  public int seeds() {
    return seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShippedRules that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return id();
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    Optional<SearchBoard> none = Ruleset.super.tunedBoard(position);
    return traits().has(Trait.PACKED) ? Optional.ofNullable(board(position)) : none;
  }

  @Override
  protected final Traits traits() {
    Traits known = traits;
    if (known == null) {
      Set<Trait> all = settings.traits();
      String bare = RulesetIds.write(settings.bare());
      boolean tuned = Catalog.TUNED.contains(bare);
      boolean boqi = seeds == 6 || !allowsCounting();
      List<String> sheet =
          !all.contains(Trait.KALAH) || pits != 6 ? List.of() : boqi ? BOQI_SHEET : FOUR_SEED_SHEET;
      Map<String, Integer> numbers = new HashMap<>();
      for (int rule = 0; rule < sheet.size(); rule++) {
        for (String clause : sheet.get(rule).split(" ", -1)) {
          numbers.put(clause, rule + 1);
        }
      }
      known =
          new Traits(
              settings.family.name,
              all,
              settings.nearestLearned(),
              tuned ? bare : null,
              tuned ? () -> KalahTables.of(settings).kernel() : null,
              boqi ? "citation.boqi" : "citation.four-seed",
              numbers,
              all.contains(Trait.PASSES_OVER) ? clause(Catalog.END) : null);
      traits = known;
    }
    return known;
  }

  @Override
  protected final boolean isKindOf(Object named) {
    return named instanceof ShippedRules that
        && settings.family.equals(that.settings.family)
        && (settings.includes(that.settings, settings.usual())
            || settings.includes(that.settings, settings.nearest().rules.settings));
  }

  @Override
  protected final Traits.Source asking(ToIntFunction<Object> chooser) {
    return settings.asking(chooser).rules();
  }

  @Override
  protected final Traits.@Nullable Source withAll(Map<?, String> choices) {
    Settings changed = settings;
    for (GameOption option : settings.family.options) {
      String choice = choices.get(option);
      changed = choice == null ? changed : changed.with(option, option.read(choice));
    }
    return changed.canEnd() ? changed.rules() : null;
  }

  final Object writeReplace() {
    return new Saved(id());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("rules are read from their id");
  }

  /** Rules as they are serialized. */
  private static final class Saved implements Serializable {
    private static final long serialVersionUID = 1;

    private final String id;

    Saved(String id) {
      this.id = id;
    }

    private Object readResolve() {
      return Rulesets.parse(id);
    }
  }

  /** Returns the tuned board, if any, of a position that plays as these rules do. */
  @Nullable SearchBoard board(Position root) {
    return null;
  }

  /** Returns a game's clause for setting up, some others, and those of its options, by number. */
  final List<Clause> clauses(String setUp, Clause... others) {
    return List.of(
        Stream.of(
                Stream.of(Clause.worded(setUp, "pits", pits, "seeds", seeds)),
                Stream.of(others),
                settings.family.options.stream()
                    .flatMap(option -> option.listed(settings.value(option))))
            .flatMap(clauses -> clauses)
            .sorted(
                Comparator.comparingInt(
                    clause -> UserText.number(clause.id().replaceAll("\\D", ""))))
            .toArray(Clause[]::new));
  }

  static boolean hasMajority(Board board) {
    return 2 * largerStore(board) > board.totalSeeds();
  }

  static int largerStore(Board board) {
    return Math.max(board.seeds(board.store(Side.SOUTH)), board.seeds(board.store(Side.NORTH)));
  }

  @Override
  public String displayName(Wording wording) {
    Catalog.Preset nearest = settings.nearest();
    String game = wording.say("game." + nearest.name);
    return nearest.rules.equals(this) ? game : wording.say("name.changed", "game", game);
  }
}
