package io.mancala.rules;

import io.mancala.Clause;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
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
  private static final AtomicInteger MADE = new AtomicInteger();

  static final GameOption PITS = of("pits").withNumbers(Ruleset.MAX_PITS, "6").outsidePlay();
  static final GameOption SEEDS = of("seeds").withNumbers(999, "3", "4", "5", "6").outsidePlay();

  /** Its place in the array of a {@link Settings}, which a routine reads at every move. */
  final int slot;

  private final String id;

  /**
   * The choices that have names; any numbers, from 1, follow them. A value is a place among all.
   */
  private final List<String> names;

  private final int mostNumber;
  private final List<String> common;
  private final boolean changesPlay;
  private final Clause[] byValue;

  private GameOption(
      String id,
      List<String> names,
      int mostNumber,
      List<String> common,
      boolean changesPlay,
      Clause... byValue) {
    slot = MADE.getAndIncrement();
    this.id = id;
    this.names = names;
    this.mostNumber = mostNumber;
    this.common = common;
    this.changesPlay = changesPlay;
    this.byValue = byValue;
  }

  /** Returns an option whose first choice is the usual one. */
  static GameOption of(String id, String... choices) {
    return new GameOption(id, List.of(choices), 0, List.of(choices), true);
  }

  static GameOption of(String id, Enum<?>[] choices) {
    return of(id, Arrays.stream(choices).map(UserText::code).toArray(String[]::new));
  }

  /** Returns this option with the numbers from 1 as further choices. */
  GameOption withNumbers(int most, String... commonChoices) {
    return new GameOption(id, names, most, List.of(commonChoices), changesPlay, byValue);
  }

  /** Returns this option as one that never changes what a move does on a given board. */
  GameOption outsidePlay() {
    return new GameOption(id, names, mostNumber, common, false, byValue);
  }

  /** Returns this option with the id of each choice's clause, or "" for a choice that has none. */
  GameOption withClauses(String... ids) {
    Clause[] clauses = Arrays.stream(ids).map(Clause::worded).toArray(Clause[]::new);
    return new GameOption(id, names, mostNumber, common, changesPlay, clauses);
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
    return settings(rules).with(this, choice).rules();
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

  /** Returns a value's clause or, if it has none, the option's only one. */
  Clause clause(int value) {
    return byValue[
        value < byValue.length && !byValue[value].id().isEmpty() ? value : byValue.length - 1];
  }

  Stream<Clause> listed(int value) {
    return Arrays.stream(byValue).skip(value).limit(1).filter(clause -> !clause.id().isEmpty());
  }
}
