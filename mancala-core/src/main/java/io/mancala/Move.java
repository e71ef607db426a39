package io.mancala;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One legal move with the positions before and after it. Immutable and safe across threads. */
public final class Move {
  /** The pie rule's move, wherever a pit number is expected. In text it is {@code swap}. */
  public static final int SWAP = 0;

  private final Position before;
  private final int pit;
  private final Position after;
  private final @Nullable Clause recalled;

  Move(Position before, int pit, Position after, @Nullable Clause recalled) {
    this.before = before;
    this.pit = pit;
    this.after = after;
    this.recalled = recalled;
  }

  /** Returns who moves. */
  public Side side() {
    return before.toMove();
  }

  /** Returns the pit played, or {@link #SWAP}. */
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
    return StepFrame.of(this);
  }

  /** Returns where the last seed falls; empty for the swap. */
  public Optional<Cell> landing() {
    return steps().stream()
        .filter(step -> step.kind() == Step.Kind.DROP)
        .reduce((earlier, later) -> later)
        .map(Step::cell);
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Move that
        && pit == that.pit
        && before.equals(that.before)
        && after.equals(that.after);
  }

  @Override
  public int hashCode() {
    return Objects.hash(before, pit);
  }

  /** Returns the move as records write it: {@code S3}, {@code N6} or {@code swap}. */
  @Override
  public String toString() {
    return pit == SWAP ? "swap" : side().letter() + Integer.toString(pit);
  }

  /** Returns this move as it is when the moves before it end the game by a clause. */
  Move endingBy(Clause clause) {
    Board board = after.scratch();
    Recall.end(after.rules(), board, clause);
    return new Move(before, pit, board.finish(after.rules(), 0), clause);
  }

  private Trace trace() {
    Trace trace = new Trace(side());
    Board board = before.scratch();
    board.traceTo(trace);
    board.move(before.rules(), before.cells, pit);
    if (recalled != null) {
      Recall.end(after.rules(), board, recalled);
    }
    return trace;
  }
}
