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
  PITS(Catalog.PITS),
  /** The seeds in each pit at the start. */
  SEEDS(Catalog.SEEDS),
  /** See {@link KalahRules.Capture}. */
  CAPTURE(Catalog.CAPTURE),
  /** See {@link KalahRules.Leftovers}. */
  LEFTOVERS(Catalog.LEFTOVERS),
  /** See {@link KalahRules.End}. */
  END(Catalog.END),
  /** Whether more than half the seeds in one store ends the game. */
  MAJORITY(Catalog.MAJORITY),
  /** See {@link KalahRules.Lap}. */
  LAP(Catalog.LAP),
  /** Whether North may swap in place of a first move. */
  PIE(Catalog.PIE),
  /** Whether take-backs and counting by hand are forbidden. */
  MANNERS(Catalog.MANNERS),
  /** Which stores are sown: the mover's {@code own}, or {@code both}. */
  STORES(Catalog.STORES),
  /** Whether a last seed in an occupied pit lifts that pit and sows on. */
  RELAY(Catalog.RELAY),
  /** What earns another move: the {@code store}, that or a {@code capture}, or {@code never}. */
  AGAIN(Catalog.AGAIN),
  /** Whether South's first move is {@code free} to earn another, or is a {@code single} one. */
  OPENING(Catalog.OPENING),
  /** Whether only a move that has passed the mover's store may capture. */
  CIRCUIT(Catalog.CIRCUIT);

  @SuppressWarnings("ImmutableEnumChecker") // The table is filled once.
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
