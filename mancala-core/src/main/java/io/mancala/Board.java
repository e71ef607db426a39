package io.mancala;

import io.mancala.cells.Cells;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The board as a {@link Ruleset} sees it: one int array, and operations that each change it and
 * report the {@link Step} they made. Only ruleset authors meet this class.
 *
 * <p>Cells are numbered counter-clockwise from 0: South's pits, South's store, North's pits,
 * North's store. A board is lent to a ruleset for one call on one thread; it must not be kept.
 */
public class Board {
  private static final int[] RETURNED = {};

  /** Every lap of a shipped relay banks a seed, so its moves take at most 1.7 million steps. */
  private static final int MAX_STEPS = 2_000_000;

  private final int pits;
  private int[] cells;
  private @Nullable Trace trace;
  private int hand;
  private int steps;

  /** What is added to the turn when the move is over: 0 if the mover goes again. */
  private int passes;

  private boolean ended;
  private Outcome.Reason reason = Outcome.Reason.OTHER;
  private Clause ending = Clause.RESULT;

  /** A bit for each pit that has seeds, kept up as they move; those of the stores mean nothing. */
  long occupied;

  Board(int pits, int[] cells) {
    this(pits, cells, Cells.occupied(pits, cells));
  }

  Board(int pits, int[] cells, long occupied) {
    this.pits = pits;
    this.cells = cells;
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

  /** Returns the seeds in a cell. */
  public int seeds(int cell) {
    return cells[cell];
  }

  /** Returns the seeds that have been lifted and not yet dropped. */
  public int inHand() {
    return hand;
  }

  /** Returns the seeds in a side's pits. */
  public int rowSeeds(Side side) {
    int sum = 0;
    for (int cell = Cells.first(pits, side.index); cell < store(side); cell++) {
      sum += cells[cell];
    }
    return sum;
  }

  /** Returns all the seeds in the pits and the stores. */
  public int totalSeeds() {
    return rowSeeds(Side.SOUTH) + rowSeeds(Side.NORTH) + cells[pits] + cells[2 * pits + 1];
  }

  /** Returns a mask with bit p set if the side's pit p has seeds. */
  public int occupiedPits(Side side) {
    return ((int) (occupied >>> Cells.first(pits, side.index)) & ((1 << pits) - 1)) << 1;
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
   * Takes seeds from a cell into the hand.
   *
   * @throws IllegalStateException unless that is at least one seed and no more than the cell holds
   */
  public void lift(int cell, int seeds, Clause clause) {
    if (seeds < 1 || seeds > cells[cell]) {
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

  /** Reports that the mover marks a pit; the mark itself is kept with {@link #setExtra}. */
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
    for (int cell = Cells.first(pits, row.index); cell < store(row); cell++) {
      bank(Step.Kind.SWEEP, cell, to, clause);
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

  /** Makes this board a copy of another of the same size. */
  void copy(Board other) {
    System.arraycopy(other.cells, 0, cells, 0, cells.length);
    occupied = other.occupied;
  }

  /** Returns the position that this board has reached, and ends the loan. */
  Position finish(Ruleset rules, int legal) {
    Outcome outcome = ended ? new Outcome(cells[pits], cells[2 * pits + 1], reason, ending) : null;
    Position position = new Position(rules, cells, legal, occupied, outcome);
    // So that a ruleset that kept this board cannot reach a position through it.
    cells = RETURNED;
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
  int move(Ruleset rules, int[] before, int pit) {
    hand = 0;
    steps = 0;
    passes = 1;
    ended = false;
    try {
      rules.play(this, pit);
    } catch (Endless e) {
      throw new LimitExceededException(
          rules.id()
              + ": pit "
              + pit
              + " in "
              + new Position(rules, before, 1 << pit, null)
              + " does not end; a move is limited to "
              + MAX_STEPS
              + " steps");
    }
    if (hand != 0) {
      throw misuse("left " + hand + " seeds in the hand");
    }
    cells[Cells.turn(pits)] ^= passes;
    int legal = settle(rules);
    if (legal == 0 && !ended) {
      throw misuse("neither ended the game nor offered a move");
    }
    if (trace != null && legal != 0) {
      trace.turn(toMove());
    }
    return legal;
  }

  /** Applies the ending, if there is one, and returns the legal moves. */
  int settle(Ruleset rules) {
    if (!ended) {
      rules.endIfOver(this);
    }
    if (ended) {
      cells[Cells.turn(pits)] = Cells.OVER;
      return 0;
    }
    return rules.legalMoves(this);
  }

  /**
   * Returns the clause, if any, by which the earlier moves end the game on this board.
   *
   * @param line gives the cells after each number of moves, up to {@code ply}
   */
  @Nullable Clause endingAfter(HistoryEnding ending, int ply, IntFunction<int[]> line) {
    int occurrences = 0;
    int back = ply;
    for (; back >= 0 && Cells.sameStores(pits, line.apply(back), cells); back--) {
      occurrences += Arrays.equals(line.apply(back), cells) ? 1 : 0;
    }
    return ending.clause(this, occurrences, ply - back);
  }

  /** Ends the game by such a clause. */
  void endByHistory(Ruleset rules, Clause clause) {
    boolean repeated = clause.equals(rules.repetition().orElse(null));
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
      trace.add(kind, to, Cell.at(cell, pits), seeds, clause);
    }
  }

  private void report(Step.Kind kind, int cell, int seeds, Clause clause) {
    if (++steps > MAX_STEPS) {
      throw new Endless();
    }
    if (trace != null) {
      trace.add(kind, toMove(), Cell.at(cell, pits), seeds, clause);
    }
  }

  private static IllegalStateException misuse(String what) {
    return new IllegalStateException("the ruleset " + what);
  }

  /** Breaks out of a ruleset's routine. */
  private static final class Endless extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }
}
