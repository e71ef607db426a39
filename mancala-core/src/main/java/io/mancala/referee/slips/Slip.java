package io.mancala.referee.slips;

import io.mancala.Cell;
import io.mancala.Hand;
import io.mancala.Step;
import java.util.function.IntBinaryOperator;

/** The ways in which a hand can get one step of a move wrong. Its sentence is {@code slip.NAME}. */
enum Slip {
  SKIPPED(Step.Kind.DROP, (due, held) -> 0),
  TWICE(Step.Kind.DROP, (due, held) -> 2),
  SOWN(Step.Kind.SKIP, (due, held) -> 1),
  LEFT_BEHIND(Step.Kind.LIFT, (due, held) -> due == held && held > 1 ? due - 1 : due),
  NONE_LEFT(Step.Kind.LIFT, (due, held) -> held),
  STOPPED(Step.Kind.LIFT, (due, held) -> 0);

  final Step.Kind kind;

  /** Gives the seeds that the hand moves, from those that are due and those that the cell holds. */
  @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
  private final IntBinaryOperator seeds;

  Slip(Step.Kind kind, IntBinaryOperator seeds) {
    this.kind = kind;
    this.seeds = seeds;
  }

  /** Returns a hand that makes this slip at one step of a move, counted from 0. */
  Hand atStep(int number) {
    int[] asked = {0};
    return (step, held) ->
        asked[0]++ == number ? seeds.applyAsInt(step.seeds(), held) : step.seeds();
  }

  /** Returns a hand that makes this slip each time that it comes to a cell. */
  Hand atCell(Cell cell) {
    return (step, held) ->
        step.kind() == kind && step.cell().equals(cell)
            ? seeds.applyAsInt(step.seeds(), held)
            : step.seeds();
  }
}
