package io.mancala;

import io.mancala.cells.Cells;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The seeds, the player to move and any extra state, under one ruleset. Immutable and safe across
 * threads.
 *
 * <p>A position has no history. Under Oware, {@link #play} never finds a position repeated or
 * counts idle moves, whereas {@link Game} and {@link SearchBoard} do.
 *
 * <p>It is serializable if its rules are, as the shipped ones are.
 */
@SuppressWarnings("serial") // A saved form is written in its place.
public final class Position implements Serializable {

  final transient Form form;
  private final int pits;
  private final int legal;
  private final long occupied;

  /** How the game ended; null while it goes on. It is no part of equality. */
  private final @Nullable Outcome outcome;

  /** The board array; never written, and never given to a ruleset. */
  final int[] cells;

  Position(Form form, int[] cells, int legal, @Nullable Outcome outcome) {
    this(form, cells, legal, Cells.occupied(form.pits, cells), outcome);
  }

  Position(Form form, int[] cells, int legal, long occupied, @Nullable Outcome outcome) {
    this.form = form;
    this.pits = form.pits;
    this.cells = cells;
    this.legal = legal;
    this.occupied = occupied;
    this.outcome = outcome;
  }

  /**
   * Reads the text that {@link #toString()} writes, such as {@code 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N}.
   * Spaces and letter case are ignored.
   *
   * @throws NotationException if the text is malformed, or is wrong about whether the game is over
   * @throws LimitExceededException if it holds more than {@link Ruleset#MAX_SEEDS} seeds
   */
  public static Position parse(Ruleset rules, String text) {
    return PositionText.parse(rules, text);
  }

  /**
   * Sets up a position. If the game has ended on this board, the result is finished and swept. The
   * rules' own start has its extra state, such as North's right to swap; any other board has none
   * until {@link #withExtraState} gives it.
   *
   * @param counts South's pits in sowing order, South's store, North's pits, North's store
   * @throws NotationException if a count is negative, their number does not fit the rules, or the
   *     rules would pass over that side
   * @throws LimitExceededException if they add up to more than {@link Ruleset#MAX_SEEDS}
   */
  public static Position of(Ruleset rules, Side toMove, int... counts) {
    return Setup.of(rules, counts).withToMove(toMove).toPosition();
  }

  /**
   * Returns this board with a side to move. At the start, that side starts: any right to swap goes
   * to the other.
   *
   * @throws NotationException if the game would be over, or that side would be passed over
   */
  public Position withToMove(Side side) {
    if (isToMove(side)) {
      return this;
    }
    return equals(rules().start()) || mirrored().equals(rules().start())
        ? mirrored()
        : new Setup(rules(), counts(), side.index, extraText(), true).toPosition();
  }

  /** Returns all that this position says as a board, to be changed and checked again. */
  public Setup toSetup() {
    return new Setup(rules(), counts(), cells[Cells.turn(pits)], extraText(), true);
  }

  private String extraText() {
    int cell = Cells.turn(pits) + 1;
    while (cell < cells.length && cells[cell] == 0) {
      cell++;
    }
    return cell < cells.length ? form.extraState.write(scratch()) : "";
  }

  private Object writeReplace() {
    return new SavedPosition(this);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("a position is read from its saved form");
  }

  /**
   * Returns this board and turn under other rules. Extra state stays if both keep the same kind;
   * otherwise it is as {@link #of} gives it.
   *
   * @throws NotationException if they have another number of pits, or disagree on whether the game
   *     is over
   */
  public Position withRules(Ruleset other) {
    return toSetup().withRules(other).toPosition();
  }

  /**
   * Returns this board and turn with other extra state, written as the fourth field of a position's
   * text: {@code swap} gives North the right to swap, and an empty text clears the state.
   *
   * @throws NotationException if the rules do not know that state, or it does not fit the board
   */
  public Position withExtraState(String field) {
    return toSetup().withExtraState(field).toPosition();
  }

  /** Returns the rules. */
  public Ruleset rules() {
    return form.rules;
  }

  /**
   * Returns the seeds in a side's pit.
   *
   * @throws IndexOutOfBoundsException unless the pit is 1..n
   */
  public int seeds(Side side, int pit) {
    return cells[Cells.pit(pits, side.index, pit)];
  }

  /** Returns the seeds in a pit or a store. */
  public int seeds(Cell cell) {
    return cell.isStore() ? store(cell.side()) : seeds(cell.side(), cell.pit());
  }

  /** Returns the seeds in a side's store: its score so far. */
  public int store(Side side) {
    return cells[Cells.store(pits, side.index)];
  }

  /** Returns South's store minus North's. */
  public int margin() {
    return store(Side.SOUTH) - store(Side.NORTH);
  }

  /** Returns a side's store minus the other's. */
  public int margin(Side side) {
    return side == Side.SOUTH ? margin() : -margin();
  }

  /** Returns a new array of South's pits in sowing order, South's store, then North's likewise. */
  public int[] counts() {
    return counts(Side.SOUTH);
  }

  /** Returns the {@link #counts()} with a side's own first; {@code toMove()} gives the mover's. */
  public int[] counts(Side first) {
    int[] counts = Arrays.copyOf(cells, Cells.turn(pits));
    if (first.index != 0) {
      Cells.swapRows(pits, counts);
    }
    return counts;
  }

  /**
   * Returns one of a side's {@link ExtraState} cells: under the pie rule 1 while it may swap, in
   * Togyzkumalak the number of its tuzdyk. Cells that the rules do not have are 0.
   */
  public int extra(Side side, int number) {
    int cell = Cells.extra(pits, side.index, number);
    return cell < cells.length ? cells[cell] : 0;
  }

  /**
   * Returns whether the stores could still change sides by a {@link Move#SWAP}. Unless the rules'
   * {@link Traits} say more, any extra state might allow one.
   */
  public boolean maySwap() {
    return form.maySwap(cells);
  }

  /** Returns a margin that the game cannot end below, going only by the seeds that are left. */
  public int lowestMargin() {
    return isOver()
        ? margin()
        : form.storesShrink
            ? -Ruleset.MAX_SEEDS
            : (maySwap() ? -Math.abs(margin()) : margin()) - seedsInPlay();
  }

  /** Returns a margin that the game cannot end above, likewise. */
  public int highestMargin() {
    return isOver()
        ? margin()
        : form.storesShrink
            ? Ruleset.MAX_SEEDS
            : (maySwap() ? Math.abs(margin()) : margin()) + seedsInPlay();
  }

  /** Returns the seeds that are not in a store. */
  public int seedsInPlay() {
    int sum = 0;
    for (int cell = 0; cell < pits; cell++) {
      sum += cells[cell] + cells[cell + pits + 1];
    }
    return sum;
  }

  /** Returns whether the rules have marked a pit, as Togyzkumalak does a tuzdyk. */
  public boolean isMarked(Side side, int pit) {
    return scratch().isMarked(Cells.pit(pits, side.index, pit));
  }

  /** Returns whether a cell bears the mark of the rules' {@link Layout}. A store never does. */
  public boolean isMarked(Cell cell) {
    return !cell.isStore() && isMarked(cell.side(), cell.pit());
  }

  /** Returns whether the game has ended. The stores then hold the final scores. */
  public boolean isOver() {
    return legal == 0;
  }

  /**
   * Returns the scores and the reason for the ending; empty while the game goes on. Of a position
   * read from text, whose last move is unknown, the reason is one that its board shows: a majority
   * if that ends the game, and otherwise its empty row.
   */
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /**
   * Returns the player to move.
   *
   * @throws IllegalStateException if the game is over
   */
  public Side toMove() {
    return Side.toMove(cells[Cells.turn(pits)]);
  }

  /** Returns whether this side is to move; false for both once the game is over. */
  public boolean isToMove(Side side) {
    return cells[Cells.turn(pits)] == side.index;
  }

  /** Returns the legal moves in ascending order; none once the game is over. */
  public List<Integer> legalMoves() {
    List<Integer> moves = new ArrayList<>();
    for (int rest = legal; rest != 0; rest &= rest - 1) {
      moves.add(Integer.numberOfTrailingZeros(rest));
    }
    return Collections.unmodifiableList(moves);
  }

  /** Returns the legal moves as a mask, bit p for pit p, without allocating. */
  public int legalMask() {
    return legal;
  }

  /** Returns whether the player to move may play this pit. Never throws. */
  public boolean isLegal(int pit) {
    return contains(legal, pit);
  }

  /** Returns why the player to move may not play this pit; empty if they may. Never throws. */
  public Optional<Refusal> refusal(int pit) {
    return isLegal(pit) ? Optional.empty() : Optional.of(Refusal.of(this, null, pit));
  }

  /** Returns why this side may not play this pit now; empty if it may. */
  public Optional<Refusal> refusal(Side side, int pit) {
    return isToMove(side) ? refusal(pit) : Optional.of(Refusal.of(this, side, pit));
  }

  /**
   * Returns the position after a move, final sweep included.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Position play(int pit) {
    if (!isLegal(pit)) {
      throw illegal(null, pit);
    }
    Board board = scratch();
    return board.finish(board.move(cells, pit));
  }

  /**
   * Returns what a move would do: where it lands, what it captures, its steps.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Move preview(int pit) {
    return new Move(this, pit, play(pit), null);
  }

  /** Returns the board seen from the other side: rows, stores, extra state and turn exchanged. */
  public Position mirrored() {
    int[] mirror = cells.clone();
    Cells.swapRows(pits, mirror);
    for (int cell = Cells.turn(pits) + 1; cell < mirror.length; cell += 2) {
      Cells.swap(mirror, cell, cell + 1);
    }
    if (!isOver()) {
      mirror[Cells.turn(pits)] ^= 1;
    }
    return new Position(form, mirror, legal, outcome == null ? null : outcome.mirrored());
  }

  /**
   * Returns a 64-bit hash of the seeds, turn and extra state (not the rules), the same in every JVM
   * and every release.
   */
  public long key() {
    return Cells.key(cells);
  }

  /** Draws the board in text with a number in each pit, North at the top. */
  public String diagram() {
    return form.layout.diagram(counts(), this::isMarked);
  }

  /** Draws the board in text with a dot for each seed; see {@link Ruleset#allowsCounting()}. */
  public String diagramWithoutCounts() {
    return new TextDiagram(form.layout, counts(), this::isMarked, false).draw();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && Arrays.equals(cells, that.cells)
        && rules().equals(that.rules());
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key());
  }

  /** Returns the text that {@link #parse} reads. */
  @Override
  public String toString() {
    return toSetup().toString();
  }

  static boolean contains(int mask, int pit) {
    return (pit >>> 5) == 0 && (mask & (1 << pit)) != 0;
  }

  /** Returns a copy that a ruleset may be trusted with. */
  Board scratch() {
    return new Board(form, cells.clone(), occupied);
  }

  IllegalMoveException illegal(@Nullable Side side, int pit) {
    return new IllegalMoveException(this, pit, Refusal.of(this, side, pit));
  }
}
