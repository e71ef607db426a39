package io.mancala;

import io.mancala.cells.Cells;
import org.jspecify.annotations.Nullable;

/**
 * What a ruleset says about itself, and the checks that hold it to that. It is asked once, and
 * shared by every position that follows.
 */
final class Form {
  final Ruleset rules;
  final int pits;
  final Layout layout;
  final ExtraState extraState;
  final Traits traits;
  final @Nullable HistoryEnding historyEnding;
  final boolean storesShrink;
  final boolean goesBothWays;

  /** A bit for each cell that the rules have promised not to look at. */
  final long hiddenCells;

  Form(Ruleset rules) {
    this.rules = rules;
    pits = rules.pits();
    extraState = rules.extraState();
    traits = rules.traits();
    storesShrink = traits.has(Trait.STORES_SHRINK);
    goesBothWays = traits.has(Trait.BOTH_WAYS);
    int extra = extraState.cellsPerSide();
    int mostPits = Ruleset.MAX_PITS - (goesBothWays ? 1 : 0);
    if (pits < 1 || pits > mostPits || extra < 0 || extra > Cells.MAX_EXTRA_CELLS) {
      throw new LimitExceededException(
          String.format(
              "%s asks for %s pits and %s extra cells a side; the limits are 1 to %s and 0 to 16",
              rules.id(), pits, extra, mostPits));
    }
    layout = rules.layout();
    if (layout.pits != pits) {
      throw new IllegalStateException(
          rules.id() + " has " + pits + " pits, but its layout has " + layout.pits);
    }
    historyEnding = rules.historyEnding().orElse(null);
    hiddenCells =
        traits.has(Trait.IGNORES_STORES)
            ? 1L << Cells.store(pits, 0) | 1L << Cells.store(pits, 1)
            : 0;
  }

  /** See {@link Position#maySwap}. */
  boolean maySwap(int[] cells) {
    if (cells.length == Cells.size(pits, 0) || traits.has(Trait.NEVER_SWAPS)) {
      return false;
    }
    return !traits.has(Trait.PIE_RULE)
        || cells[Cells.extra(pits, 0, 0)] + cells[Cells.extra(pits, 1, 0)] > 0;
  }

  /**
   * Returns whether a board could come again after a later one. It can until a store grows for
   * good.
   */
  boolean canRecur(int[] earlier, int[] later) {
    return storesShrink || Cells.sameStores(pits, earlier, later);
  }

  /**
   * Returns whether two boards count as one for a repetition, which does not compare the stores.
   */
  boolean repeats(int[] one, int[] other) {
    int cell = 0;
    while (cell < one.length
        && (one[cell] == other[cell] || cell == pits || cell == 2 * pits + 1)) {
      cell++;
    }
    return cell == one.length;
  }

  /** Returns a key that boards share if one {@link #repeats} the other. */
  long repetitionKey(int[] cells) {
    int[] board = cells.clone();
    board[Cells.store(pits, 0)] = 0;
    board[Cells.store(pits, 1)] = 0;
    return Cells.key(board);
  }

  /** Refuses a move that has shrunk a store, unless the rules may do so and keep to the limit. */
  void checkShrinking(int[] before, int pit, int[] after) {
    if (!storesShrink && !(pit == Move.SWAP && maySwap(before))) {
      throw new IllegalStateException(
          describe(before, pit)
              + " shrinks a store; stores never shrink, unless the rules declare STORES_SHRINK or"
              + " keep a right to swap");
    }
    if (Math.abs(after[pits] - after[2 * pits + 1]) > Ruleset.MAX_SEEDS) {
      throw new LimitExceededException(
          describe(before, pit) + " takes the margin past the limit of " + Ruleset.MAX_SEEDS);
    }
  }

  /** Names a move in a complaint about the rules. */
  String describe(int[] before, int pit) {
    return rules.id() + ": pit " + pit + " in " + new Position(this, before, 1 << pit, null);
  }
}
