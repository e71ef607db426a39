package io.mancala.rules;

import io.mancala.Clause;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A ruleset with options. Its id, equality and name follow from its {@link Settings}, and its
 * options reach ids, rulings, {@code identify} and settings screens. The shipped games extend it,
 * and so can yours.
 *
 * <pre>{@code
 * static final GameOption TAKE = GameOption.of("take", "even", "odd");
 * static final Settings GAME = Settings.of("mine", Mine::new, 6, 4, TAKE);
 *
 * public Mine() { this(GAME); }
 * private Mine(Settings settings) { super(settings); }
 * }</pre>
 *
 * <p>It is serialized as its id, which works if {@link Rulesets#parse} can find it.
 */
@SuppressWarnings("serial") // The id is written in its place.
public abstract class ConfigurableRules implements Ruleset, Serializable {

  final transient Settings settings;

  /**
   * Takes the values of the options.
   *
   * <p>If they do not go together, a subclass throws a {@link NotationException} from its
   * constructor.
   */
  protected ConfigurableRules(Settings settings) {
    this.settings = settings;
  }

  /**
   * Returns the place of an option's choice, from 0. Ask only when the move depends on it, because
   * the referee tries every choice of each option that a game asks for.
   */
  protected final int value(GameOption option) {
    return settings.chooser == null
        ? settings.value(option)
        : option.read(settings.chooser.apply(option));
  }

  /** Returns whether an option has a choice. Ask as sparingly as for its {@link #value}. */
  protected final boolean is(GameOption option, String choice) {
    return value(option) == option.read(choice);
  }

  /** Returns the clause of an option's choice or, if that has none, the option's last clause. */
  protected final Clause clause(GameOption option) {
    return option.clause(settings.value(option));
  }

  /** Returns the canonical id: the nearest preset, then the options that differ from it. */
  @Override
  public final String id() {
    return RulesetIds.write(settings);
  }

  @Override
  public int pits() {
    return settings.pits;
  }

  @Override
  public int seeds() {
    return settings.seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ConfigurableRules that
        && getClass() == that.getClass()
        && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return id();
  }

  /** Serializes the id. */
  protected final Object writeReplace() throws NotSerializableException {
    if (Catalog.all().stream()
        .noneMatch(preset -> Rulesets.usual(preset.rules).equals(Rulesets.usual(this)))) {
      throw new NotSerializableException(
          id() + " could not be read back, as it is not listed as a service");
    }
    return new ShippedRules.Saved(id());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("rules are read from their id");
  }

  /**
   * Returns some clauses together with those of the options' choices. Clauses whose ids differ only
   * in a number are put in that order.
   */
  protected final List<Clause> withOptionClauses(Clause... own) {
    List<Clause> all = new ArrayList<>(List.of(own));
    settings.options.forEach(option -> option.listed(settings.value(option)).forEach(all::add));
    List<String> stems = all.stream().map(ConfigurableRules::stem).collect(Collectors.toList());
    all.sort(
        Comparator.<Clause>comparingInt(clause -> stems.indexOf(stem(clause)))
            .thenComparingInt(clause -> UserText.number(clause.id().replaceAll("\\D", ""))));
    return Collections.unmodifiableList(all);
  }

  private static String stem(Clause clause) {
    return clause.id().replaceFirst("\\d.*", "");
  }

  /** Returns a clause of the rulebook that describes this board, such as {@code K1}. */
  protected final Clause setUpClause(String id) {
    return Clause.worded(id, "pits", layout().ownPits(), "seeds", seeds());
  }

  @Override
  public String displayName(Wording wording) {
    Catalog.Preset nearest = Catalog.nearest(settings);
    String game = wording.sayOr("game." + nearest.name, nearest.name);
    return nearest.rules.equals(this) ? game : wording.say("name.changed", "game", game);
  }
}
