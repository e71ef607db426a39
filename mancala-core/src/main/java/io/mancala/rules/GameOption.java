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
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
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

  /** The pits a side, which {@link ConfigurableRules#pits()} follows if a game has this option. */
  public static final GameOption PITS = of("pits").withNumbers(Ruleset.MAX_PITS, "6").outsidePlay();

  /** The seeds a pit, likewise. */
  public static final GameOption SEEDS =
      of("seeds").withNumbers(999, "3", "4", "5", "6").outsidePlay();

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

  /** What its keys in a wording start with. */
  private final String key;

  private final SortedMap<Integer, Clause> clauses;

  /** The clause that each value cites, in an array since a routine asks at every move. */
  private final Clause[] byValue;

  private GameOption(
      String id,
      List<String> names,
      int mostNumber,
      List<String> common,
      boolean changesPlay,
      String key,
      SortedMap<Integer, Clause> clauses) {
    slot = MADE.getAndIncrement();
    this.id = id;
    this.names = names;
    this.mostNumber = mostNumber;
    this.common = common;
    this.changesPlay = changesPlay;
    this.key = key;
    this.clauses = clauses;
    byValue = new Clause[clauses.isEmpty() ? 0 : clauses.lastKey() + 1];
    Arrays.setAll(byValue, value -> clauses.getOrDefault(value, clauses.get(clauses.lastKey())));
  }

  static String word(String text) {
    if (!text.matches("[a-z0-9-]++")) {
      throw new IllegalArgumentException(
          UserText.quote(text)
              + " cannot be a part of an id; use small letters, digits and hyphens");
    }
    return text;
  }

  /**
   * Returns an option for a game of your own. Its first choice is the usual one. A wording may
   * label it by {@code option.ID}, {@code option.ID.CHOICE} and {@code option.ID.CHOICE.by}.
   *
   * @throws IllegalArgumentException unless the names are small letters, digits and hyphens
   */
  public static GameOption of(String id, String... choices) {
    List<String> names = Stream.of(choices).map(GameOption::word).collect(Collectors.toList());
    return new GameOption(
        word(id), names, 0, List.of(choices), true, "option." + id, new TreeMap<>());
  }

  static GameOption of(String id, Enum<?>[] choices) {
    return of(id, Arrays.stream(choices).map(UserText::code).toArray(String[]::new));
  }

  /** Returns this option with the numbers from 1 as further choices. */
  GameOption withNumbers(int most, String... commonChoices) {
    return new GameOption(id, names, most, List.of(commonChoices), changesPlay, key, clauses);
  }

  /** Returns this option as one that never changes what a move does on a given board. */
  public GameOption outsidePlay() {
    return new GameOption(id, names, mostNumber, common, false, key, clauses);
  }

  /**
   * Returns this option with its labels under {@code option.NAME}, where another has the same id.
   */
  public GameOption labelledAs(String name) {
    return new GameOption(id, names, mostNumber, common, changesPlay, "option." + name, clauses);
  }

  /** Returns this option with the clause that holds when it has a choice. */
  public GameOption withClause(String choice, Clause clause) {
    SortedMap<Integer, Clause> more = new TreeMap<>(clauses);
    more.put(read(choice), clause);
    return new GameOption(id, names, mostNumber, common, changesPlay, key, more);
  }

  /** Returns this option with the id of each choice's clause, or "" for a choice that has none. */
  GameOption withClauses(String... ids) {
    GameOption option = this;
    for (int value = 0; value < ids.length; value++) {
      option =
          ids[value].isEmpty()
              ? option
              : option.withClause(write(value), Clause.worded(ids[value]));
    }
    return option;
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
    return ((ConfigurableRules) rules).settings;
  }

  /** Returns a short name for a settings screen, such as {@code Leftover seeds}. */
  public String label(Wording wording) {
    return wording.sayOr(key, id);
  }

  /**
   * Returns what a value means, in a few words.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String label(String choice, Wording wording) {
    int value = read(choice);
    return wording.sayOr(key + "." + write(value), write(value));
  }

  /**
   * Returns who is known to play with a value: {@code as Wikipedia plays it}.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String playedBy(String choice, Wording wording) {
    String value = write(read(choice));
    String by =
        Stream.of(key + "." + value + ".by", key + ".by")
            .filter(wording.keys()::contains)
            .findFirst()
            .orElse("variant.by");
    return wording.say(by, "n", value);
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
    if (byValue.length == 0) {
      throw new IllegalStateException("the option " + id + " has no clause");
    }
    return byValue[Math.min(value, byValue.length - 1)];
  }

  Stream<Clause> listed(int value) {
    return Stream.of(clauses.get(value)).filter(Objects::nonNull);
  }
}
