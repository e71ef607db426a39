package io.mancala;

/**
 * A fact about how a game is played, which a ruleset declares in its {@link Traits}. Leaving one
 * out never makes an answer wrong, though a search may be slower or a referee more lenient.
 */
public enum Trait {
  /**
   * What a move does, and whether the game ends, never depends on the stores. Searches then treat
   * positions that differ only in their stores as one.
   */
  IGNORES_STORES,
  /**
   * The game has the pie rule: a side may {@link Move#SWAP} only while its first extra cell is set.
   * Without this or {@link #NEVER_SWAPS}, searches allow for a swap whenever there is extra state.
   */
  PIE_RULE,
  /** The stores never change sides, whatever the extra state holds. */
  NEVER_SWAPS,
  /** South's first move has a rule that North's lacks, so the mirrored start plays differently. */
  SOUTH_OPENS,
  /**
   * The rows are gathered even when a majority ends the game. Without this, the referee also
   * accepts the score and the board from before the gathering.
   */
  ALWAYS_GATHERS,
  /** The players may agree to stop at any time, and each then scores the seeds in their row. */
  MAY_STOP_EARLY
}
