package io.mancala.bot.learning;

import io.mancala.Ruleset;
import io.mancala.Trait;
import io.mancala.platform.Dice;
import io.mancala.platform.Meter;
import io.mancala.solver.Budget;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import java.util.function.DoubleConsumer;

/**
 * Learns by fitted value iteration: play with the network, fit it to what was found, and go round
 * again.
 */
public final class Training {
  private static final int SAMPLES_A_ROUND = 4000;
  private static final int STEPS_A_SAMPLE = 3;
  private static final int REMEMBERED = 1 << 19;
  private static final double FIRST_RATE = 0.007;
  private static final double LAST_RATE = FIRST_RATE / 100;

  private final Budget budget;
  private final Meter meter;
  private final Dice dice;
  private final Descent descent;
  private final SelfPlay play;
  private final int slots;

  // The latest samples, in a ring.
  private final byte[] values;
  private final float[] leads = new float[REMEMBERED];
  private long seen;

  /** Prepares to learn for the whole of a budget. */
  public Training(Ruleset rules, Budget budget, long seed) {
    this.budget = budget;
    meter = new Meter(budget.nodes(), budget.time(), budget::isCancelled);
    if (meter.isEndless() || budget.depth() != Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "learning paces itself by its budget, so limit the nodes or time, and not the depth");
    }
    dice = new Dice(seed);
    Inputs inputs =
        Inputs.of(
            rules.pits(),
            rules.seeds(),
            rules.extraState().cellsPerSide(),
            !rules.traits().has(Trait.IGNORES_STORES));
    descent = new Descent(inputs, dice);
    play = new SelfPlay(rules, dice, meter);
    slots = inputs.slots();
    values = new byte[REMEMBERED * slots];
  }

  /** Learns, and reports the share of the budget that is spent. */
  public Network run(DoubleConsumer progress) {
    int reported = -1;

    while (!meter.isSpent()) {
      double spent = spent();
      if ((int) (100 * spent) > reported) {
        reported = (int) (100 * spent);
        progress.accept(spent);
      }
      long before = seen;
      Network network = descent.rounded();
      while (seen < before + SAMPLES_A_ROUND && !meter.isSpent()) {
        play.play(network, this::remember);
      }
      // Early targets come from a poor network, so they are soon forgotten.
      int recent = (int) Math.min(REMEMBERED, Math.max(seen - before, seen / 6));
      float rate = (float) (LAST_RATE + FIRST_RATE * (1 - spent) * (1 - spent));
      for (long step = STEPS_A_SAMPLE * (seen - before); step > 0; step--) {
        int sample = (int) ((seen - 1 - dice.roll(recent)) % REMEMBERED);
        descent.step(values, sample * slots, leads[sample], rate);
      }
    }
    progress.accept(spent());
    return descent.rounded();
  }

  private double spent() {
    double ofTime =
        budget.time().equals(Budget.unlimited().time())
            ? 0
            : (1.0 + meter.elapsedNanos()) / budget.time().toNanos();
    return Math.min(1, Math.max(ofTime, (double) meter.nodes() / budget.nodes()));
  }

  private void remember(int[] selected, float lead) {
    int sample = (int) (seen++ % REMEMBERED);
    for (int slot = 0; slot < slots; slot++) {
      values[sample * slots + slot] = (byte) selected[slot];
    }
    leads[sample] = lead;
  }
}
