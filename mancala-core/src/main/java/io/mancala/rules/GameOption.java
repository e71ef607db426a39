package io.mancala.rules;

import io.mancala.Clause;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.internal.Trait;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way in which a game's rules can be set: enough to build a settings screen. Immutable and safe
 * across threads.
 *
 * <pre>{@code
 * for (GameOption option : Rulesets.options(rules)) {
 *   addChoice(option.label(wording), option.choices(), option.get(rules));
 * }
 * rules = option.set(rules, chosen);
 * }</pre>
 */
public final class GameOption {
  /** Its place in the table, which is the order that ids write it in. */
  final int index;

  private final String id;

  /** The choices that have names. Any numbers, from 1, follow them. */
  private final List<String> names;

  // The other columns of its row, which only the table sets. A value is a place among the choices.
  private Predicate<String> needsOwnWeights = choice -> false;
  private int mostNumber;
  private List<String> common;
  private boolean changesPlay = true;
  private Clause[] byValue = {};
  private final Map<Integer, Trait> adds = new HashMap<>();
  private final Set<Trait> drops = EnumSet.of(Trait.PACKED, Trait.IGNORES_STORES);
  private int[] releases = {};

  GameOption(int index, String id, String... names) {
    this.index = index;
    this.id = id;
    this.names = List.of(names);
    common = this.names;
  }

  /** Takes the release that added each choice; the last holds for the rest. */
  GameOption since(int... added) {
    releases = added.clone();
    return this;
  }

  GameOption numbers(int most, String... usual) {
    mostNumber = most;
    common = List.of(usual);
    return this;
  }

  /**
   * Says that weights do no better than counting the stores on going to or from these choices; with
   * none, any.
   */
  GameOption needsOwnWeights(String... choices) {
    needsOwnWeights = choice -> choices.length == 0 || List.of(choices).contains(choice);
    return this;
  }

  boolean sharesWeights(int value, int other) {
    return !needsOwnWeights.test(write(value)) && !needsOwnWeights.test(write(other));
  }

  GameOption outsidePlay() {
    changesPlay = false;
    return this;
  }

  /** Takes the id of each choice's clause, or "" for none. */
  GameOption clauses(String... ids) {
    byValue = Arrays.stream(ids).map(Clause::worded).toArray(Clause[]::new);
    return this;
  }

  /**
   * Says which traits still hold once it is set. Those that a search relies on are otherwise lost.
   */
  GameOption keeps(Trait... traits) {
    drops.removeAll(List.of(traits));
    return this;
  }

  GameOption adds(String choice, Trait trait) {
    adds.put(read(choice), trait);
    return this;
  }

  /** Returns the name that ids use, such as {@code capture}. */
  public String id() {
    return id;
  }

  /** Returns whether this changes what a move does on a given board, so that a game can show it. */
  public boolean changesPlay() {
    return changesPlay;
  }

  /** Returns the values as ids write them. */
  public List<String> choices() {
    return List.of(
        IntStream.range(0, names.size() + mostNumber).mapToObj(this::write).toArray(String[]::new));
  }

  /**
   * Returns the choices that people are known to play with: all of them, but only a few numbers.
   */
  public List<String> commonChoices() {
    return common;
  }

  /**
   * Returns its value in some rules.
   *
   * @throws MancalaException unless it is one of their {@link Rulesets#options}
   */
  public String get(Ruleset rules) {
    return write(settings(rules).value(this));
  }

  /**
   * Returns some rules with this option set.
   *
   * @throws MancalaException unless it is one of their {@link Rulesets#options}, and the value is
   *     one of its {@link #choices()} that goes with the other options
   */
  public Ruleset set(Ruleset rules, String choice) {
    return settings(rules).with(this, read(choice)).rules();
  }

  private Settings settings(Ruleset rules) {
    if (!Rulesets.options(rules).contains(this)) {
      throw new NotationException(
          NotationException.Code.BAD_RULES, rules.id() + " has no option " + id);
    }
    return ((ShippedRules) rules).settings;
  }

  /** Returns a short name for a settings screen, such as {@code Leftover seeds}. */
  public String label(Wording wording) {
    return wording.say("option." + id);
  }

  /**
   * Returns what a value means, in a few words.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String label(String choice, Wording wording) {
    int value = read(choice);
    return value < names.size() ? wording.say("option." + id + "." + write(value)) : write(value);
  }

  /**
   * Returns who is known to play with a value: {@code as Wikipedia plays it}.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String playedBy(String choice, Wording wording) {
    String value = write(read(choice));
    String key = "option." + id + "." + value + ".by";
    return wording.say(wording.keys().contains(key) ? key : "option." + id + ".by", "n", value);
  }

  /** Returns the {@link #id()}. */
  @Override
  public String toString() {
    return id;
  }

  String write(int value) {
    return value < names.size() ? names.get(value) : Integer.toString(value - names.size() + 1);
  }

  int read(String choice) {
    if (mostNumber > 0 && UserText.number(choice) >= 0) {
      return valueOf(UserText.number(choice));
    }
    if (!names.contains(choice)) {
      String wanted =
          mostNumber > 0
              ? "a whole number" + (names.isEmpty() ? "" : " or " + names.get(0))
              : names.contains("on") ? "on or off" : "one of " + String.join(", ", names);
      throw new NotationException(id + " must be " + wanted + ", not " + UserText.quote(choice));
    }
    return names.indexOf(choice);
  }

  int valueOf(int number) {
    if (number < 1 || number > mostNumber) {
      throw new LimitExceededException(id + " must be 1 to " + mostNumber + ", not " + number);
    }
    return names.size() + number - 1;
  }

  int release(int value) {
    return releases[Math.min(value, releases.length - 1)];
  }

  /** Returns a value's clause or, if it has none, the option's only one. */
  Clause clause(int value) {
    return byValue[
        value < byValue.length && !byValue[value].id().isEmpty() ? value : byValue.length - 1];
  }

  Stream<Clause> listed(int value) {
    return Arrays.stream(byValue).skip(value).limit(1).filter(clause -> !clause.id().isEmpty());
  }

  /** Changes a game's traits for a value other than its usual one. */
  void change(Set<Trait> traits, int value) {
    traits.removeAll(drops);
    if (adds.containsKey(value)) {
      traits.add(adds.get(value));
    }
  }
}
