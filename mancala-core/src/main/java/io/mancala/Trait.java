package io.mancala;

/**
 * A fact about how a game is played, which a ruleset declares in its {@link Traits}. Rules that
 * break what they declare, or leave out what they need, fail with an exception and never give a
 * wrong value.
 */
public enum Trait {
  /**
   * The rules never look at the stores, and the {@link Board} throws if they do. Searches then
   * treat positions that differ only in their stores as one.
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
  /**
   * A store may lose seeds, and go below 0. Without this, a move that shrinks one throws. With it,
   * no search assumes a limit on the margin, and a repetition is looked for in the whole game.
   */
  STORES_SHRINK,
  /** Each move may also go {@link Move#clockwise}. There may be at most 15 pits a side. */
  BOTH_WAYS,
  /** The players may agree to stop at any time, and each then scores the seeds in their row. */
  MAY_STOP_EARLY
}
