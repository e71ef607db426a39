package io.mancala;

import io.mancala.cells.Cells;
import java.util.Arrays;

/** A place that holds seeds: a pit, a store or an end square. Immutable and safe across threads. */
public final class Cell implements Message {
  private static final int PER_SIDE = Ruleset.MAX_PITS + 1;

  /** The stores and pits of both sides, and then the same as end squares. */
  private static final Cell[] ALL = new Cell[4 * PER_SIDE];

  static {
    Arrays.setAll(ALL, Cell::new);
  }

  private final Side side;
  private final int pit;

  private final boolean neutral;

  private Cell(int number) {
    side = Side.at(number / PER_SIDE);
    pit = number % PER_SIDE;
    neutral = number >= 2 * PER_SIDE;
  }

  /**
   * Returns a side's pit. There is one instance of each cell.
   *
   * @throws IndexOutOfBoundsException unless the pit is 1 to {@link Ruleset#MAX_PITS}
   */
  public static Cell pitOf(Side side, int pit) {
    return ALL[Cells.pit(Ruleset.MAX_PITS, side.index, pit) + 1];
  }

  /** Returns a side's store. */
  public static Cell storeOf(Side side) {
    return ALL[Cells.first(Ruleset.MAX_PITS, side.index)];
  }

  /**
   * Returns the cell at a place in {@link Position#counts()} under some rules.
   *
   * @throws IndexOutOfBoundsException if they have no such cell
   */
  public static Cell at(int index, Ruleset rules) {
    return rules.layout().cell(index);
  }

  static Cell of(Side side, int pit, boolean neutral) {
    return ALL[((neutral ? 2 : 0) + side.index) * PER_SIDE + pit];
  }

  /** Returns whose row or store this is. */
  public Side side() {
    return side;
  }

  /** Returns whether this is a store. */
  public boolean isStore() {
    return pit == 0;
  }

  /**
   * Returns whether this is an end square, which is nobody's. Its side is the row that it follows.
   */
  public boolean isNeutral() {
    return neutral;
  }

  /** Returns the pit's number, or 0 for a store. */
  public int pit() {
    return pit;
  }

  /**
   * Returns its place in {@link Position#counts()} under some rules.
   *
   * @throws IndexOutOfBoundsException if they have no such pit
   */
  public int index(Ruleset rules) {
    return isStore()
        ? Cells.store(rules.pits(), side.index)
        : Cells.pit(rules.pits(), side.index, pit);
  }

  /** Returns a pit as texts name it, such as {@code S3}. */
  String label() {
    return side.letter() + Integer.toString(pit);
  }

  /** Returns the cell in words, such as {@code South's pit 3}. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the cell in a wording. */
  @Override
  public String toString(Wording wording) {
    return wording.say(
        isStore() ? "cell.store" : neutral ? "cell.end" : "cell.pit", "side", side, "pit", pit);
  }
}
