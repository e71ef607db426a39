package io.mancala.internal;

/**
 * A fact about a ruleset that the layers above the rules may rely on. Lacking one is always safe.
 */
public enum Trait {
  /** What a move does never depends on the stores. */
  IGNORES_STORES,
  /** The packed boards can play it. */
  PACKED,
  /** The stores can change sides only while an extra cell is set, and only by the pie rule. */
  PIE,
  /** The stores never change sides, whatever the extra state. */
  NO_SWAP,
  /**
   * South's first move has a rule that North's has not, so the mirrored start plays differently.
   */
  SOUTH_OPENS,
  /** A player with no seeds is passed over. */
  PASSES_OVER,
  /** Its endings depend on the moves since the last capture; see {@link Traits#recall}. */
  REMEMBERS,
  /** Its players write a move as its first and last pits. */
  SCORE_SHEETS,
  /**
   * It is Kalah: the rule sheets speak of it, and programs gather the rows before they give a
   * score.
   */
  KALAH
}
