package io.mancala;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One legal move with the positions before and after it. Immutable and safe across threads. */
public final class Move extends ValueObject {
  /** The pie rule's move, wherever a pit number is expected. In text it is {@code swap}. */
  public static final int SWAP = 0;

  /** A clockwise move is its pit plus this, so that every move is one bit of an int. */
  private static final int CLOCKWISE = Ruleset.MAX_PITS;

  private final Position before;
  private final int pit;
  private final Position after;
  private final @Nullable Clause byHistory;

  Move(Position before, int pit, Position after, @Nullable Clause byHistory) {
    super(before, pit, after);
    this.before = before;
    this.pit = pit;
    this.after = after;
    this.byHistory = byHistory;
  }

  /**
   * Returns the move that sows a pit clockwise, in a game with {@link Trait#BOTH_WAYS}. It goes
   * wherever a pit's number is expected, and in text it is {@code S3<}.
   */
  public static int clockwise(int pit) {
    return pit + CLOCKWISE;
  }

  /** Returns whether a move is one that {@link #clockwise} gave. */
  public static boolean isClockwise(int move) {
    return move > CLOCKWISE && move < Integer.SIZE;
  }

  /** Returns the number of the pit that a move starts from, whichever way it goes. */
  public static int pitNumber(int move) {
    return isClockwise(move) ? move - CLOCKWISE : move;
  }

  /** Returns who moves. */
  public Side side() {
    return before.toMove();
  }

  /**
   * Returns the move as {@code play} takes it: the pit, its {@link #clockwise} form, or the {@link
   * #SWAP}.
   */
  public int pit() {
    return pit;
  }

  /** Returns the position before the move. */
  public Position before() {
    return before;
  }

  /** Returns the position after the move, final sweep included. */
  public Position after() {
    return after;
  }

  /**
   * Returns everything that happens, in order, enough to animate seed by seed. Worked out anew on
   * each call.
   */
  public List<Step> steps() {
    return Collections.unmodifiableList(trace().steps);
  }

  /**
   * Returns the board and the hand after each of the {@link #steps()}. Worked out anew on each
   * call.
   */
  public List<StepFrame> frames() {
    return StepFrame.of(before, steps());
  }

  /**
   * Returns the frames of this move as a careless hand would make it. The rules go on from whatever
   * the hand has done, with any relay, capture or ending; if they cannot, the frames stop there.
   *
   * @param reversed whether the hand goes round the board the wrong way
   */
  public List<StepFrame> framesBy(Hand hand, boolean reversed) {
    return StepFrame.of(before, new SlipBoard(before, hand, reversed).steps(pit));
  }

  /** Returns the counts after the move, but before any final sweep. */
  public int[] countsBeforeSweep() {
    int[] counts = after.counts();
    for (Step step : after.isOver() ? steps() : List.<Step>of()) {
      if (step.kind() == Step.Kind.SWEEP) {
        counts[step.cell().index(after.rules())] += step.seeds();
        counts[Cell.storeOf(step.side()).index(after.rules())] -= step.seeds();
      }
    }
    return counts;
  }

  /**
   * Returns where the last seed falls, apart from any that a store gives back; empty for the swap.
   */
  public Optional<Cell> landing() {
    Cell last = null;
    for (Step step : steps()) {
      if (step.kind() == Step.Kind.LIFT && step.cell().isStore() && last != null) {
        break;
      }
      last = step.kind() == Step.Kind.DROP ? step.cell() : last;
    }
    return Optional.ofNullable(last);
  }

  /**
   * Returns the seeds the mover captures, a capturing seed included; seeds sown into the store or
   * swept there are not.
   */
  public int captured() {
    return steps().stream()
        .filter(step -> step.kind() == Step.Kind.CAPTURE && step.side() == side())
        .mapToInt(Step::seeds)
        .sum();
  }

  /** Returns whether the mover moves again; never true once the game is over. */
  public boolean earnsExtraMove() {
    return after.isToMove(side());
  }

  /** Returns the outcome, if this move ends the game. */
  public Optional<Outcome> outcome() {
    return after.outcome();
  }

  /** Returns the move as records write it: {@code S3}, {@code N6}, {@code S3<} or {@code swap}. */
  @Override
  public String toString() {
    return pit == SWAP
        ? "swap"
        : side().letter() + Integer.toString(pitNumber(pit)) + (isClockwise(pit) ? "<" : "");
  }

  /** Returns this move as it is when the moves before it end the game by a clause. */
  Move endingBy(Clause clause) {
    Board board = after.scratch();
    board.endByHistory(clause);
    return new Move(before, pit, board.finish(0), clause);
  }

  private Trace trace() {
    Trace trace = new Trace(side());
    Board board = before.scratch();
    board.traceTo(trace);
    board.move(before.cells, pit);
    if (byHistory != null) {
      board.endByHistory(byHistory);
    }
    return trace;
  }
}
