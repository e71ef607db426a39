package io.mancala;

import io.mancala.cells.Cells;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The board as a {@link Ruleset} sees it: one int array, and operations that each change it and
 * report the {@link Step} they made. Only ruleset authors meet this class.
 *
 * <p>Cells are numbered counter-clockwise from 0: South's pits, South's store, North's pits,
 * North's store. A board is good for one call on one thread; a ruleset must not keep it.
 */
public class Board {
  private static final int[] RETURNED = {};

  /** Every lap of a shipped relay banks a seed, so its moves take at most 1.7 million steps. */
  private static final int MAX_STEPS = 2_000_000;

  final Form form;
  private final int pits;
  private final int ownPits;
  private int[] cells;
  private @Nullable Trace trace;

  /** The cells as they were before the move that is being made. */
  private int[] before;

  /** Where {@link #after} tries moves; made when first needed. */
  private @Nullable Board trial;

  private int hand;
  private int steps;

  /** What is added to the turn when the move is over: 0 if the mover goes again. */
  private int passes;

  private boolean ended;
  private Outcome.Reason reason = Outcome.Reason.OTHER;
  private Clause ending = Clause.RESULT;

  /** A bit for each pit that has seeds, kept up as they move; those of the stores mean nothing. */
  long occupied;

  Board(Form form, int[] cells) {
    this(form, cells, Cells.occupied(form.pits, cells));
  }

  Board(Form form, int[] cells, long occupied) {
    this.form = form;
    pits = form.pits;
    ownPits = form.layout.ownPits();
    this.cells = cells;
    before = cells;
    this.occupied = occupied;
  }

  /** Returns the player who is moving or, once the move is made, who moves next. */
  public Side toMove() {
    return Side.at(cells[Cells.turn(pits)]);
  }

  /** Returns the cell of a side's pit, 1..n. */
  public int pit(Side side, int pit) {
    return Cells.pit(pits, side.index, pit);
  }

  /** Returns the cell of a side's store. */
  public int store(Side side) {
    return Cells.store(pits, side.index);
  }

  /** Returns the next cell counter-clockwise, stores included. */
  public int next(int cell) {
    return cell > 2 * pits ? 0 : cell + 1;
  }

  /** Returns the next pit counter-clockwise, passing over stores. */
  public int nextPit(int cell) {
    int next = next(cell);
    return isStore(next) ? next(next) : next;
  }

  /** Returns the next cell clockwise, stores included. */
  public int previous(int cell) {
    return cell == 0 ? 2 * pits + 1 : cell - 1;
  }

  /** Returns the next pit clockwise, passing over stores. */
  public int previousPit(int cell) {
    int previous = previous(cell);
    return isStore(previous) ? previous(previous) : previous;
  }

  /** Returns whether the cell is an end square, which is nobody's. */
  public boolean isNeutral(int cell) {
    return ownPits < pits && number(cell) == pits;
  }

  /** Returns whether the {@link ExtraState} marks a pit. */
  public boolean isMarked(int cell) {
    return !isStore(cell) && form.extraState.marks(this, cell);
  }

  /** Puts the {@link Layout}'s mark on a pit or takes it off, where {@link Marks} keeps them. */
  public void setMarked(int cell, boolean marked) {
    int others = extra(owner(cell), 0) & ~(1 << number(cell));
    setExtra(owner(cell), 0, marked ? others | 1 << number(cell) : others);
  }

  /** Returns the pit across the board from this one. */
  public int facing(int cell) {
    return 2 * pits - cell;
  }

  /** Returns whose row or store the cell is. */
  public Side owner(int cell) {
    return Side.at((pits - cell) >>> 31);
  }

  /** Returns whether the cell is a store. */
  public boolean isStore(int cell) {
    return cell == pits || cell == 2 * pits + 1;
  }

  /** Returns the number, 1..n, of the pit at this cell. */
  public int number(int cell) {
    return cell <= pits ? cell + 1 : cell - pits;
  }

  /**
   * Returns the seeds in a cell.
   *
   * @throws IllegalStateException for a store, if the rules declare {@link Trait#IGNORES_STORES}
   */
  public int seeds(int cell) {
    if ((form.hiddenCells >>> cell & 1) != 0) {
      throw misuse("looked at a store, though it declares IGNORES_STORES");
    }
    return cells[cell];
  }

  /** Returns the seeds that a side's store has gained so far in this move. */
  public int gained(Side side) {
    return cells[store(side)] - before[store(side)];
  }

  /** Returns the seeds that have been lifted and not yet dropped. */
  public int inHand() {
    return hand;
  }

  /** Returns the seeds in a side's pits. */
  public int rowSeeds(Side side) {
    int sum = 0;
    for (int pit = 0; pit < ownPits; pit++) {
      sum += cells[Cells.first(pits, side.index) + pit];
    }
    return sum;
  }

  /** Returns all the seeds in the pits and the stores. */
  public int totalSeeds() {
    int sum = 0;
    for (int cell = 0; cell < Cells.turn(pits); cell++) {
      sum += seeds(cell);
    }
    return sum;
  }

  /** Returns the seeds in the larger store. */
  public int largerStore() {
    return Math.max(seeds(store(Side.SOUTH)), seeds(store(Side.NORTH)));
  }

  /** Returns whether a store holds more than half of all the seeds. */
  public boolean hasMajority() {
    return 2 * largerStore() > totalSeeds();
  }

  /** Returns a mask with bit p set if the side's pit p has seeds. */
  public int occupiedPits(Side side) {
    return ((int) (occupied >>> Cells.first(pits, side.index)) & ((1 << ownPits) - 1)) << 1;
  }

  /** Returns whether a side's row has no seeds. */
  public boolean isEmpty(Side row) {
    return occupiedPits(row) == 0;
  }

  /** Returns one of a side's {@link ExtraState} cells, numbered from 0. */
  public int extra(Side side, int number) {
    return cells[Cells.extra(pits, side.index, number)];
  }

  /** Sets one of a side's {@link ExtraState} cells. */
  public void setExtra(Side side, int number, int value) {
    cells[Cells.extra(pits, side.index, number)] = value;
  }

  /**
   * Takes seeds from a cell into the hand. Under {@link Trait#STORES_SHRINK}, a store may give more
   * than it holds.
   *
   * @throws IllegalStateException unless that is at least one seed and no more than the cell holds
   */
  public void lift(int cell, int seeds, Clause clause) {
    if (seeds < 1 || (seeds > cells[cell] && !(form.storesShrink && isStore(cell)))) {
      throw misuse("lifted " + seeds + " seeds from a cell of " + cells[cell]);
    }
    cells[cell] -= seeds;
    hand += seeds;
    occupied &= ~((long) ((cells[cell] - 1) >>> 31) << cell);
    report(Step.Kind.LIFT, cell, seeds, clause);
  }

  /**
   * Drops one seed from the hand.
   *
   * @throws IllegalStateException if the hand is empty
   */
  public void drop(int cell, Clause clause) {
    if (hand == 0) {
      throw misuse("dropped a seed from an empty hand");
    }
    hand--;
    cells[cell]++;
    occupied |= 1L << cell;
    report(Step.Kind.DROP, cell, 1, clause);
  }

  /** Reports that the hand passes over a cell. */
  public void skip(int cell, Clause clause) {
    report(Step.Kind.SKIP, cell, 0, clause);
  }

  /** Moves whatever is in a pit to a side's store. */
  public void capture(int cell, Side by, Clause clause) {
    bank(Step.Kind.CAPTURE, cell, by, clause);
  }

  /** Reports why the last seed captures nothing. */
  public void noCapture(int cell, Clause clause) {
    report(Step.Kind.NO_CAPTURE, cell, 0, clause);
  }

  /** Reports that the mover marks a pit; the mark itself is kept with {@link #setMarked}. */
  public void mark(int cell, Clause clause) {
    report(Step.Kind.MARK, cell, 0, clause);
  }

  /** Keeps the turn with the mover, unless the game ends. */
  public void moveAgain(Clause clause) {
    passes = 0;
    if (trace != null) {
      trace.again = clause;
    }
  }

  /** Reports why the last seed earns no further move. */
  public void noExtraMove(int cell, Clause clause) {
    report(Step.Kind.NO_EXTRA_MOVE, cell, 0, clause);
  }

  /** Exchanges the rows and the stores. */
  public void swapSides(Clause clause) {
    Cells.swapRows(pits, cells);
    occupied = Cells.occupied(pits, cells);
    report(Step.Kind.SWAP, store(toMove()), 0, clause);
  }

  /** Ends the game. */
  public void end(Outcome.Reason reason, Clause clause) {
    ended = true;
    this.reason = reason;
    ending = clause;
    if (trace != null) {
      trace.end(clause);
    }
  }

  /** Moves what is left in a row to a side's store, after {@link #end}. */
  public void sweep(Side row, Side to, Clause clause) {
    for (int pit = 1; pit <= ownPits; pit++) {
      bank(Step.Kind.SWEEP, pit(row, pit), to, clause);
    }
  }

  /** Moves what is left in each row to its owner's store, after {@link #end}. */
  public void sweepToOwners(Clause clause) {
    sweep(Side.SOUTH, Side.SOUTH, clause);
    sweep(Side.NORTH, Side.NORTH, clause);
  }

  /** Reports that what is left in a row, if anything, stays there after {@link #end}. */
  public void noSweep(Side row, Clause clause) {
    if (trace != null && !isEmpty(row)) {
      trace.add(Step.Kind.NO_SWEEP, row, Cell.storeOf(row), 0, clause);
    }
  }

  /**
   * Returns a board on which the mover's move has been tried, without its ending. A rule can so ask
   * what a move would do. The board is good until the next call.
   */
  public Board after(int pit) {
    Board tried = trial != null ? trial : new Board(form, cells.clone());
    trial = tried;
    tried.copy(this);
    tried.play(cells, pit);
    return tried;
  }

  /** Makes this board a copy of another of the same size. */
  void copy(Board other) {
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    occupied = other.occupied;
  }

  /** Returns the position that this board has reached, and makes the board unusable. */
  Position finish(int legal) {
    Outcome outcome = ended ? new Outcome(cells[pits], cells[2 * pits + 1], reason, ending) : null;
    Position position = new Position(form, cells, legal, occupied, outcome);
    // So that a ruleset that kept this board cannot reach a position through it.
    cells = RETURNED;
    before = RETURNED;
    return position;
  }

  int[] cells() {
    return cells;
  }

  void traceTo(Trace to) {
    trace = to;
  }

  /**
   * Plays a whole move from a copy of some cells, ending included, and returns the next legal
   * moves: 0 if the game is over.
   */
  int move(int[] from, int pit) {
    play(from, pit);
    cells[Cells.turn(pits)] ^= passes;
    int legal = settle();
    if (legal == 0 && !ended) {
      throw misuse("neither ended the game nor offered a move");
    }
    if (cells[pits] < from[pits] || cells[2 * pits + 1] < from[2 * pits + 1]) {
      form.checkShrinking(before, pit, cells);
    }
    if (trace != null && legal != 0) {
      trace.turn(toMove());
    }
    return legal;
  }

  private void play(int[] from, int pit) {
    before = from;
    hand = 0;
    steps = 0;
    passes = 1;
    ended = false;
    try {
      form.rules.play(this, pit);
    } catch (Endless e) {
      throw new LimitExceededException(
          form.describe(before, pit)
              + " does not end; a move is limited to "
              + MAX_STEPS
              + " steps");
    }
    if (hand != 0) {
      throw misuse("left " + hand + " seeds in the hand");
    }
  }

  /** Applies the ending, if there is one, and returns the legal moves. */
  int settle() {
    if (!ended) {
      form.rules.endIfOver(this);
    }
    if (ended) {
      cells[Cells.turn(pits)] = Cells.OVER;
      return 0;
    }
    return form.rules.legalMoves(this);
  }

  /**
   * Returns the clause, if any, by which the earlier moves end the game on this board.
   *
   * @param line gives the cells after each number of moves, up to {@code ply}
   */
  @Nullable Clause endingAfter(int ply, IntFunction<int[]> line) {
    if (form.historyEnding == null) {
      return null;
    }
    int occurrences = 0;
    int idle = 0;
    for (int back = ply; back >= 0 && form.canRecur(line.apply(back), cells); back--) {
      occurrences += form.repeats(line.apply(back), cells) ? 1 : 0;
      idle += idle == ply - back && Cells.sameStores(pits, line.apply(back), cells) ? 1 : 0;
    }
    return form.historyEnding.clause(this, occurrences, idle);
  }

  /** Ends the game by such a clause. */
  void endByHistory(Clause clause) {
    boolean repeated = clause.equals(form.rules.repetition().orElse(null));
    end(repeated ? Outcome.Reason.REPETITION : Outcome.Reason.OTHER, clause);
    sweepToOwners(clause);
    cells[Cells.turn(pits)] = Cells.OVER;
  }

  private void bank(Step.Kind kind, int cell, Side to, Clause clause) {
    int seeds = cells[cell];
    cells[cell] = 0;
    occupied &= ~(1L << cell);
    cells[store(to)] += seeds;
    if (trace != null && seeds > 0) {
      trace.add(kind, to, form.layout.cell(cell), seeds, clause);
    }
  }

  private void report(Step.Kind kind, int cell, int seeds, Clause clause) {
    if (++steps > MAX_STEPS) {
      throw new Endless();
    }
    if (trace != null) {
      trace.add(
          kind,
          kind == Step.Kind.LIFT && isStore(cell) ? owner(cell) : toMove(),
          form.layout.cell(cell),
          seeds,
          clause);
    }
  }

  private IllegalStateException misuse(String what) {
    return new IllegalStateException(form.rules.id() + ": the ruleset " + what);
  }

  /** Breaks out of a ruleset's routine. */
  private static final class Endless extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
