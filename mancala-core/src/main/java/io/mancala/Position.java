package io.mancala;

import io.mancala.internal.PackedMove;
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
 * <p>A position has no history. It knows every ending but repetition: under Oware, {@link #play}
 * never finds a position repeated, whereas {@link Game} and {@link SearchBoard} do.
 */
public final class Position {
  private final Ruleset rules;
  private final int pits;
  private final int legal;
  private final long occupied;

  /** Laid out as {@link Layout} says; never written, and never lent to a ruleset. */
  final int[] cells;

  Position(Ruleset rules, int pits, int[] cells, int legal) {
    this(rules, pits, cells, legal, Layout.occupied(pits, cells));
  }

  private Position(Ruleset rules, int pits, int[] cells, int legal, long occupied) {
    this.occupied = occupied;
    this.rules = rules;
    this.pits = pits;
    this.cells = cells;
    this.legal = legal;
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
   * Sets up a position with no extra state. If the game has ended on this board, the result is
   * finished and swept.
   *
   * @param counts South's pits in sowing order, South's store, North's pits, North's store
   * @throws NotationException if a count is negative or their number does not fit the rules
   * @throws LimitExceededException if they add up to more than {@link Ruleset#MAX_SEEDS}
   */
  public static Position of(Ruleset rules, Side toMove, int... counts) {
    return PositionSetup.settled(rules, PositionSetup.cells(rules, counts), toMove);
  }

  /** Returns the rules. */
  public Ruleset rules() {
    return rules;
  }

  /**
   * Returns the seeds in a side's pit.
   *
   * @throws IndexOutOfBoundsException unless the pit is 1..n
   */
  public int seeds(Side side, int pit) {
    return cells[Layout.pit(pits, side, pit)];
  }

  /** Returns the seeds in a pit or a store. */
  public int seeds(Cell cell) {
    return cell.isStore() ? store(cell.side()) : seeds(cell.side(), cell.pit());
  }

  /** Returns the seeds in a side's store: its score so far. */
  public int store(Side side) {
    return cells[Layout.store(pits, side)];
  }

  /** Returns the seeds in all the pits of both rows. */
  public int seedsInPlay() {
    Board board = new Board(pits, cells, occupied);
    return board.rowSeeds(Side.SOUTH) + board.rowSeeds(Side.NORTH);
  }

  /** Returns whether the rules have marked a pit, as Togyzkumalak does a tuzdyk. */
  public boolean isMarked(Side side, int pit) {
    return rules.extraState().marks(scratch(), Layout.pit(pits, side, pit));
  }

  /** Returns whether the game has ended. The stores then hold the final scores. */
  public boolean isOver() {
    return legal == 0;
  }

  /**
   * Returns the player to move.
   *
   * @throws IllegalStateException if the game is over
   */
  public Side toMove() {
    return Layout.toMove(cells[Layout.turn(pits)]);
  }

  /** Returns whether this side is to move; false for both once the game is over. */
  public boolean isToMove(Side side) {
    return cells[Layout.turn(pits)] == Layout.index(side);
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
    int[] next = blankFor(pit);
    int filled = PackedMove.play(rules, cells, pit, next);
    if (filled == PackedMove.DECLINED) {
      return playByRoutine(pit, next);
    }
    int moves = (filled >>> ((pits + 1) * next[Layout.turn(pits)]) & ((1 << pits) - 1)) << 1;
    return new Position(rules, pits, next, moves, filled);
  }

  /** Checks a move, and returns an array for its result. */
  private int[] blankFor(int pit) {
    if (!isLegal(pit)) {
      throw illegal(null, pit);
    }
    return new int[cells.length];
  }

  private Position playByRoutine(int pit, int[] next) {
    System.arraycopy(cells, 0, next, 0, cells.length);
    Board board = new Board(pits, next, occupied);
    int moves = board.move(rules, pit);
    board.release();
    return new Position(rules, pits, next, moves, board.occupied);
  }

  /**
   * Returns what a move would do: where it lands, what it captures, its steps.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Move preview(int pit) {
    return new Move(this, pit, playByRoutine(pit, blankFor(pit)), null);
  }

  /** Returns the board seen from the other side: rows, stores, extra state and turn exchanged. */
  public Position mirrored() {
    int[] mirror = cells.clone();
    Layout.swapRows(pits, mirror);
    for (int cell = Layout.turn(pits) + 1; cell < mirror.length; cell += 2) {
      Layout.swap(mirror, cell, cell + 1);
    }
    if (!isOver()) {
      mirror[Layout.turn(pits)] ^= 1;
    }
    return new Position(rules, pits, mirror, legal);
  }

  /**
   * Returns a 64-bit hash of the seeds, turn and extra state (not the rules), the same in every JVM
   * and every release.
   */
  public long key() {
    return Layout.key(cells);
  }

  /** Draws the board in text with a number in each pit, North at the top. */
  public String diagram() {
    return TextDiagram.draw(this, true);
  }

  /** Draws the board in text with a dot for each seed; see {@link Ruleset#allowsCounting()}. */
  public String diagramWithoutCounts() {
    return TextDiagram.draw(this, false);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && Arrays.equals(cells, that.cells)
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key());
  }

  /** Returns the text that {@link #parse} reads. */
  @Override
  public String toString() {
    return PositionText.write(this);
  }

  static boolean contains(int mask, int pit) {
    return (pit >>> 5) == 0 && (mask & (1 << pit)) != 0;
  }

  /** Returns a copy that a ruleset may be trusted with. */
  Board scratch() {
    return new Board(pits, cells.clone(), occupied);
  }

  IllegalMoveException illegal(@Nullable Side side, int pit) {
    return new IllegalMoveException(this, pit, Refusal.of(this, side, pit));
  }
}
