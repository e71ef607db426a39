package io.mancala.rules;

import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The table of options, in the order that ids write them: enough to build a settings screen.
 *
 * <pre>{@code
 * for (RuleOption option : RuleOption.values()) {
 *   addChoice(option.label(wording), option.choices(), rules.get(option));
 * }
 * rules = rules.with(RuleOption.CAPTURE, "occupied");
 * }</pre>
 */
public enum RuleOption {
  /** The pits a side. */
  PITS(Ruleset.MAX_PITS, 6),
  /** The seeds in each pit at the start. */
  SEEDS(999, 4),
  /** See {@link KalahRules.Capture}. */
  CAPTURE(KalahRules.Capture.values()),
  /** See {@link KalahRules.Leftovers}. */
  LEFTOVERS(KalahRules.Leftovers.values()),
  /** See {@link KalahRules.End}. */
  END(KalahRules.End.values()),
  /** Whether more than half the seeds in one store ends the game. */
  MAJORITY,
  /** See {@link KalahRules.Lap}. */
  LAP(KalahRules.Lap.values()),
  /** Whether North may swap in place of a first move. */
  PIE,
  /** Whether take-backs and counting by hand are forbidden. */
  MANNERS,
  /** Which stores are sown: the mover's {@code own}, or {@code both}. */
  STORES("own", "both"),
  /** Whether a last seed in an occupied pit lifts that pit and sows on. */
  RELAY,
  /** What earns another move: the {@code store}, that or a {@code capture}, or {@code never}. */
  AGAIN(KalahRules.Again.values()),
  /** Whether South's first move is {@code free} to earn another, or is a {@code single} one. */
  OPENING("free", "single");

  /** The names of the values; none for a number. */
  @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
  private final List<String> names;

  private final int most;

  /** A value is the number itself, or a place among the choices. */
  final int usual;

  RuleOption() {
    this("off", "on");
  }

  RuleOption(String usual, String other) {
    this(1, 0, usual, other);
  }

  RuleOption(Enum<?>[] values) {
    this(values.length - 1, 0, Arrays.stream(values).map(RuleOption::id).toArray(String[]::new));
  }

  RuleOption(int most, int usual, String... names) {
    this.names = List.of(names);
    this.most = most;
    this.usual = usual;
  }

  /** Returns the name that ids use, such as {@code capture}. */
  public String id() {
    return id(this);
  }

  private static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Returns whether this is a size of the board, whose choices are the numbers from 1. */
  boolean isNumber() {
    return names.isEmpty();
  }

  /** Returns whether this changes what a move does on a given board, so that a game can show it. */
  public boolean changesPlay() {
    return !isNumber() && this != MANNERS;
  }

  /** Returns the values as ids write them. */
  public List<String> choices() {
    return isNumber()
        ? List.of(IntStream.rangeClosed(1, most).mapToObj(Integer::toString).toArray(String[]::new))
        : names;
  }

  /** Returns the value of {@code kalah}. */
  public String defaultChoice() {
    return write(usual);
  }

  /** Returns a short name for a settings screen, such as {@code Capture}. */
  public String label(Wording wording) {
    return wording.say("option." + id());
  }

  /**
   * Returns what a value means, in a few words.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String label(String choice, Wording wording) {
    String value = write(read(choice));
    return isNumber() ? value : wording.say("option." + id() + "." + value);
  }

  /**
   * Returns who is known to play with a value: {@code as Wikipedia plays it}.
   *
   * @throws MancalaException if it is not one of the {@link #choices()}
   */
  public String playedBy(String choice, Wording wording) {
    String value = write(read(choice));
    String key = "option." + id() + "." + value + ".by";
    return wording.say(wording.keys().contains(key) ? key : "option." + id() + ".by", "n", value);
  }

  /** Returns the {@link #id()}. */
  @Override
  public String toString() {
    return id();
  }

  String write(int value) {
    return isNumber() ? Integer.toString(value) : choices().get(value);
  }

  int read(String choice) {
    int value = isNumber() ? UserText.number(choice) : choices().indexOf(choice);
    if (value < 0) {
      String wanted =
          isNumber()
              ? "a whole number"
              : names.contains("on") ? "on or off" : "one of " + String.join(", ", choices());
      throw new NotationException(this + " must be " + wanted + ", not " + UserText.quote(choice));
    }
    return checked(value);
  }

  int checked(int value) {
    if (isNumber() && (value < 1 || value > most)) {
      throw new LimitExceededException(this + " must be 1 to " + most + ", not " + value);
    }
    return value;
  }
}
