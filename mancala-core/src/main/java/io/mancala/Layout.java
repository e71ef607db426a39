package io.mancala;

import io.mancala.cells.Cells;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * How a game's board looks: where each cell lies, which cells are nobody's, and what a mark on a
 * pit means. Every diagram and picture is drawn from it. Immutable and safe across threads.
 *
 * <pre>{@code
 * Layout layout = Layout.of(7).withMark("burnt", "X");
 * }</pre>
 */
public final class Layout extends ValueObject {
  /** What a mark is called if the layout does not say. */
  private static final String ANY_MARK = "marked";

  final int pits;
  final boolean hasEnds;
  private final String mark;
  private final String symbol;
  private final int worth;

  private Layout(int pits, boolean hasEnds, String mark, String symbol, int worth) {
    super(pits, hasEnds, mark, symbol, worth);
    this.pits = pits;
    this.hasEnds = hasEnds;
    this.mark = mark;
    this.symbol = symbol;
    this.worth = worth;
  }

  /** Returns two rows of so many pits, with each store to the right of its owner. */
  public static Layout of(int pits) {
    return new Layout(pits, false, ANY_MARK, "X", 0);
  }

  /**
   * Returns this layout with a mark for pits that hold no seeds, such as a burnt pit. Its symbol is
   * shown in place of the count, and a {@link Wording} translates its name by {@code mark.NAME}.
   */
  public Layout withMark(String name, String letter) {
    return withMark(name, letter, 0);
  }

  /**
   * Returns this layout with a mark that is a piece, and counts as so many of its cell's seeds. A
   * cell of 13 with a piece {@code M} worth 10 is shown as {@code 3M}.
   */
  public Layout withMark(String name, String letter, int seeds) {
    if (!name.matches("[a-z]++") || !letter.matches("[A-Z]") || seeds < 0) {
      throw new IllegalArgumentException(
          "a mark needs a name in small letters, one capital as its symbol, and a worth of 0 or"
              + " more");
    }
    return new Layout(pits, hasEnds, name, letter, seeds);
  }

  /**
   * Returns this layout with the last pit of each row as an end square, which is nobody's. It is
   * sown, but never played or gathered, and it starts with only the piece, if there is one. The
   * position's text gives both as {@code ends=3M,0}, so such a game can have no other extra state.
   */
  public Layout withEndSquares() {
    return new Layout(pits, true, mark, symbol, worth);
  }

  /** Returns the pits that each side owns. They are numbered from 1. */
  public int ownPits() {
    return hasEnds ? pits - 1 : pits;
  }

  /** Returns every cell, in the order of {@link Position#counts()}. */
  public List<Cell> cells() {
    return List.of(IntStream.range(0, Cells.turn(pits)).mapToObj(this::cell).toArray(Cell[]::new));
  }

  Cell cell(int index) {
    if (index < 0 || index >= Cells.turn(pits)) {
      throw new IndexOutOfBoundsException("no cell " + index + " on a board of " + pits + " pits");
    }
    int pit = (index + 1) % (pits + 1);
    return Cell.of(index > pits ? Side.NORTH : Side.SOUTH, pit, pit > ownPits());
  }

  /** Returns the width of the board, counted in cells. */
  public int columns() {
    return ownPits() + (hasEnds ? 4 : 2);
  }

  /** Returns a cell's column as South sees it, from 0 on the left. */
  public int column(Cell cell) {
    int fromOwnLeft = cell.isStore() ? columns() - 1 : cell.pit() + (hasEnds ? 1 : 0);
    return cell.side() == Side.SOUTH ? fromOwnLeft : columns() - 1 - fromOwnLeft;
  }

  /** Returns 0 for the far row, 2 for the near one, and 1 for a cell that spans both. */
  public int row(Cell cell) {
    return cell.isStore() || cell.pit() > ownPits() ? 1 : cell.side() == Side.SOUTH ? 2 : 0;
  }

  boolean hasMark() {
    return !mark.equals(ANY_MARK);
  }

  /** Returns the mark's name, such as {@code tuzdyk}. */
  public String mark() {
    return mark;
  }

  /** Returns the mark's name in a wording. */
  public String mark(Wording wording) {
    return !hasMark() ? wording.say("picture.marked") : wording.sayOr("mark." + mark, mark);
  }

  /** Returns the letter that stands for the mark in text. */
  public String symbol() {
    return symbol;
  }

  /** Returns the seeds that a mark counts as; 0 unless it is a piece. */
  public int worth() {
    return worth;
  }

  /** Returns a cell as text: {@code 4}, {@code X} or {@code 3M}. */
  public String text(int seeds, boolean marked) {
    return !marked ? Integer.toString(seeds) : worth == 0 ? symbol : (seeds - worth) + symbol;
  }

  /** Draws any counts in text, as {@link Position#diagram()} does. */
  public String diagram(int[] counts, Predicate<Cell> marked) {
    return new TextDiagram(this, counts, marked, true).draw();
  }
}
