package io.mancala;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what a {@link Board} reports during one move. */
final class Trace {
  final List<Step> steps = new ArrayList<>();

  /** The clause by which the mover keeps the turn, if any. */
  @Nullable Clause again;

  private final Side mover;

  Trace(Side mover) {
    this.mover = mover;
  }

  void add(Step.Kind kind, Side side, Cell cell, int seeds, Clause clause) {
    steps.add(new Step(kind, side, cell, seeds, clause));
  }

  void turn(Side next) {
    Step.Kind kind = again == null ? Step.Kind.TURN_PASSES : Step.Kind.EXTRA_MOVE;
    add(kind, next, Cell.storeOf(next), 0, again == null ? Clause.TURNS : again);
  }

  void end(Clause clause) {
    // A repetition is found only after the turn was handed on.
    steps.removeIf(
        step -> step.kind() == Step.Kind.TURN_PASSES || step.kind() == Step.Kind.EXTRA_MOVE);
    if (again != null) {
      add(Step.Kind.NO_EXTRA_MOVE, mover, Cell.storeOf(mover), 0, clause);
    }
    add(Step.Kind.END, mover, Cell.storeOf(mover), 0, clause);
  }
}
