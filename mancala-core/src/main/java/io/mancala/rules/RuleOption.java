package io.mancala.rules;

import io.mancala.Wording;
import java.util.List;

/**
 * The options of {@link KalahRules} as constants, in the order that ids write them. {@link
 * Rulesets#options} has those of any game.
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
  PITS(GameOption.PITS),
  /** The seeds in each pit at the start. */
  SEEDS(GameOption.SEEDS),
  /** See {@link KalahRules.Capture}. */
  CAPTURE(
      GameOption.of("capture", KalahRules.Capture.values())
          .withClauses("K6a", "K6b", "K6c", "K6d")),
  /** See {@link KalahRules.Leftovers}. */
  LEFTOVERS(
      GameOption.of("leftovers", KalahRules.Leftovers.values())
          .withClauses("K10a", "K10b", "K10c")),
  /** See {@link KalahRules.End}. */
  END(GameOption.of("end", KalahRules.End.values()).withClauses("K9a", "K9b", "K9c")),
  /** Whether more than half the seeds in one store ends the game. */
  MAJORITY(GameOption.of("majority", "off", "on").withClauses("", "K11")),
  /** See {@link KalahRules.Lap}. */
  LAP(GameOption.of("lap", KalahRules.Lap.values()).withClauses("K4a", "K4b")),
  /** Whether North may swap in place of a first move. */
  PIE(GameOption.of("pie", "off", "on").withClauses("", "K12")),
  /** Whether take-backs and counting by hand are forbidden. */
  MANNERS(GameOption.of("manners", "off", "on").withClauses("", "K13").outsidePlay()),
  /** Which stores are sown: the mover's {@code own}, or {@code both}. */
  STORES(GameOption.of("stores", "own", "both").withClauses("K3", "K3b")),
  /** Whether a last seed in an occupied pit lifts that pit and sows on. */
  RELAY(GameOption.of("relay", "off", "on").withClauses("", "K14")),
  /** What earns another move: the {@code store}, that or a {@code capture}, or {@code never}. */
  AGAIN(GameOption.of("again", KalahRules.Again.values()).withClauses("K5", "K5b", "K5c")),
  /** Whether South's first move is {@code free} to earn another, or is a {@code single} one. */
  OPENING(GameOption.of("opening", "free", "single").withClauses("", "K15")),
  /** Whether only a move that has passed the mover's store may capture. */
  CIRCUIT(GameOption.of("circuit", "off", "on").withClauses("", "K16"));

  @SuppressWarnings("ImmutableEnumChecker") // A GameOption is immutable.
  final GameOption row;

  RuleOption(GameOption row) {
    this.row = row;
  }

  /** Returns the name that ids use, such as {@code capture}. */
  public String id() {
    return row.id();
  }

  /** See {@link GameOption#changesPlay}. */
  public boolean changesPlay() {
    return row.changesPlay();
  }

  /** Returns the values as ids write them. */
  public List<String> choices() {
    return row.choices();
  }

  /** Returns the value of {@code kalah}. */
  public String defaultChoice() {
    return row.get(Rulesets.kalah());
  }

  /** See {@link GameOption#label(Wording)}. */
  public String label(Wording wording) {
    return row.label(wording);
  }

  /** See {@link GameOption#label(String, Wording)}. */
  public String label(String choice, Wording wording) {
    return row.label(choice, wording);
  }

  /** See {@link GameOption#playedBy}. */
  public String playedBy(String choice, Wording wording) {
    return row.playedBy(choice, wording);
  }

  /** Returns the {@link #id()}. */
  @Override
  public String toString() {
    return id();
  }
}
