package io.mancala.bot.learning;

import io.mancala.platform.Dice;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import java.util.Arrays;

/** A {@link Network} in floats, fitted by stochastic gradient descent. */
final class Descent {
  private static final int HIDDEN = Network.HIDDEN;
  private static final int FINENESS = 1 << 20;

  /** A larger error, in seeds, teaches no more than this one. */
  private static final float LARGEST_ERROR = 4;

  /** How fast a pit's slope is learned, beside the row of one count. */
  private static final float SLOPE_RATE = 0.01f;

  /** The count at which a slope adds nothing. */
  private static final int USUAL_COUNT = 3;

  private final Inputs inputs;
  private final float[][] rows;

  /**
   * For each pit, what every seed adds to its rows, so that a rare count learns from the others.
   */
  private final float[][] slopes;

  private final float[] units = new float[HIDDEN];

  Descent(Inputs inputs, Dice dice) {
    this.inputs = inputs;
    rows = new float[inputs.rows()][HIDDEN];
    slopes = new float[2 * inputs.pits][HIDDEN];
    for (int slot = 0; slot < slopes.length; slot++) {
      scatter(slopes[slot], 0.035f, dice);
      for (int count = 0; count < inputs.values; count++) {
        scatter(rows[slot * inputs.values + count], 0.05f, dice);
      }
    }
  }

  private static void scatter(float[] weights, float most, Dice dice) {
    for (int unit = 0; unit < HIDDEN; unit++) {
      weights[unit] = most * (2f * dice.roll(FINENESS) / FINENESS - 1);
    }
  }

  /**
   * Takes one step toward a lead in seeds, for the slots' values that stand in an array from an
   * index on.
   */
  void step(byte[] selected, int from, float lead, float rate) {
    Arrays.fill(units, 0);
    for (int slot = 0; slot < inputs.slots(); slot++) {
      add(rows[slot * inputs.values + selected[from + slot]], 1, units);
    }
    for (int slot = 0; slot < slopes.length; slot++) {
      add(slopes[slot], selected[from + slot] - USUAL_COUNT, units);
    }
    float error = lead;
    for (int unit = 0; unit < HIDDEN; unit++) {
      float gradient =
          (unit < HIDDEN / 2 ? 1 : -1) * (~Float.floatToRawIntBits(units[unit]) >>> 31);
      error -= gradient * units[unit];
      units[unit] = gradient;
    }
    float step = rate / inputs.slots() * Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
    for (int slot = 0; slot < inputs.slots(); slot++) {
      add(units, step, rows[slot * inputs.values + selected[from + slot]]);
    }
    for (int slot = 0; slot < slopes.length; slot++) {
      add(units, SLOPE_RATE * step * (selected[from + slot] - USUAL_COUNT), slopes[slot]);
    }
  }

  private static void add(float[] from, float times, float[] to) {
    for (int unit = 0; unit < HIDDEN; unit++) {
      to[unit] += times * from[unit];
    }
  }

  Network rounded() {
    int largest = Network.largestWeight(inputs);
    short[] rounded = new short[rows.length * HIDDEN];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, units, 0, HIDDEN);
      if (row / inputs.values < slopes.length) {
        add(slopes[row / inputs.values], row % inputs.values - USUAL_COUNT, units);
      }
      for (int unit = 0; unit < HIDDEN; unit++) {
        rounded[row * HIDDEN + unit] =
            (short)
                Math.max(
                    -largest, Math.min(largest, Math.round(units[unit] * Network.WEIGHT_UNIT)));
      }
    }
    return new Network(inputs, rounded);
  }
}
