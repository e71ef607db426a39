package io.mancala;

import io.mancala.cells.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The board and the hand just after one {@link Step}. Immutable and safe across threads. */
public final class StepFrame extends ValueObject {
  private final Step step;
  private final int[] counts;
  private final int hand;

  private StepFrame(Step step, int[] counts, int hand) {
    super(step, counts, hand);
    this.step = step;
    this.counts = counts;
    this.hand = hand;
  }

  static List<StepFrame> of(Position before, List<Step> steps) {
    Ruleset rules = before.rules();
    List<StepFrame> frames = new ArrayList<>();
    int[] counts = before.counts();
    int hand = 0;
    for (Step step : steps) {
      int cell = step.cell().index(rules);
      switch (step.kind()) {
        case LIFT -> {
          counts[cell] -= step.seeds();
          hand += step.seeds();
        }
        case DROP -> {
          counts[cell]++;
          hand--;
        }
        case CAPTURE, SWEEP -> {
          counts[cell] -= step.seeds();
          counts[Cell.storeOf(step.side()).index(rules)] += step.seeds();
        }
        case SWAP -> Cells.swapRows(rules.pits(), counts);
        default -> {}
      }
      frames.add(new StepFrame(step, counts.clone(), hand));
    }
    return Collections.unmodifiableList(frames);
  }

  /** Returns what has just happened. */
  public Step step() {
    return step;
  }

  /** Returns the seeds on the board, in the order of {@link Position#counts()}. */
  public int[] counts() {
    return counts.clone();
  }

  /** Returns the seeds that have been lifted and not yet dropped. */
  public int hand() {
    return hand;
  }

  /** Returns the step, the counts and the hand. */
  @Override
  public String toString() {
    return step + ": " + Arrays.toString(counts) + ", " + hand + " in hand";
  }
}
