package io.mancala;

import java.util.List;

/** A board on which the rules' own routine is carried out by a {@link Hand} that may slip. */
final class SlipBoard extends Board {
  private final Position before;
  private final Hand hand;
  private final boolean reversed;
  private final Trace trace;

  SlipBoard(Position before, Hand hand, boolean reversed) {
    super(before.form, before.cells.clone());
    this.before = before;
    this.hand = hand;
    this.reversed = reversed;
    trace = new Trace(before.toMove());
  }

  /** Plays a move, and returns its steps as far as it gets. */
  List<Step> steps(int pit) {
    traceTo(trace);
    try {
      move(before.cells, pit);
    } catch (IllegalStateException | IndexOutOfBoundsException stuck) {
      // The routine was not written for what the hand did, such as lifting nothing.
    }
    return trace.steps;
  }

  @Override
  public int next(int cell) {
    return reversed ? super.previous(cell) : super.next(cell);
  }

  @Override
  public int previous(int cell) {
    return reversed ? super.next(cell) : super.previous(cell);
  }

  @Override
  public int nextPit(int cell) {
    if (inHand() > 0 && isStore(next(cell))) {
      skip(next(cell), Clause.PICK);
    }
    return super.nextPit(cell);
  }

  @Override
  public void lift(int cell, int seeds, Clause clause) {
    super.lift(cell, ask(Step.Kind.LIFT, cell, seeds, clause), clause);
  }

  @Override
  public void drop(int cell, Clause clause) {
    sow(cell, ask(Step.Kind.DROP, cell, 1, clause), clause);
  }

  @Override
  public void skip(int cell, Clause clause) {
    sow(cell, ask(Step.Kind.SKIP, cell, 0, clause), clause);
  }

  private void sow(int cell, int seeds, Clause clause) {
    if (seeds < 1) {
      super.skip(cell, clause);
    }
    for (int seed = Math.min(seeds, inHand()); seed > 0; seed--) {
      super.drop(cell, clause);
    }
  }

  private int ask(Step.Kind kind, int cell, int seeds, Clause clause) {
    if (trace.steps.size() >= Hand.MAX_STEPS) {
      throw new IllegalStateException("the hand gives up");
    }
    Step due = new Step(kind, toMove(), form.layout.cell(cell), seeds, clause);
    return hand.seeds(due, cells()[cell]);
  }
}
