package io.mancala.bench;

import io.mancala.internal.search.Network;
import java.util.Arrays;
import java.util.Random;

/** A {@link Network} in floats, fitted by gradient descent. */
final class Learner {
  /** A larger error, in seeds, teaches no more than this one. */
  private static final float LARGEST_ERROR = 4;

  private final float[][] weights = new float[Network.ROWS][Network.HIDDEN];
  private final float[] units = new float[Network.HIDDEN];
  private final float[][] chosen = new float[2 * Network.PITS][];

  /** Starts each weight on a slope over the counts, so that a rare count is like its neighbours. */
  Learner(Random random) {
    for (int first = 0; first < Network.ROWS; first += Network.COUNTS) {
      for (int unit = 0; unit < Network.HIDDEN; unit++) {
        double slope = 0.02 * random.nextGaussian();
        for (int count = 0; count < Network.COUNTS; count++) {
          weights[first + count][unit] =
              (float) (slope * (count - 3) + 0.03 * random.nextGaussian());
        }
      }
    }
  }

  /** Takes one step toward a lead in seeds, and returns how far off it was. */
  float learn(long own, long other, float lead, float rate) {
    Arrays.fill(units, 0);
    for (int pit = 1; pit <= Network.PITS; pit++) {
      chosen[pit - 1] = weights[Network.row(0, pit, own)];
      chosen[pit - 1 + Network.PITS] = weights[Network.row(1, pit, other)];
    }
    for (float[] row : chosen) {
      add(row, units);
    }
    float error = lead;
    for (int unit = 0; unit < Network.HIDDEN; unit++) {
      float sign = unit < Network.HIDDEN / 2 ? 1 : -1;
      float slope = sign * (~Float.floatToRawIntBits(units[unit]) >>> 31);
      error -= slope * units[unit];
      units[unit] = slope;
    }
    float step = rate * Math.max(-LARGEST_ERROR, Math.min(LARGEST_ERROR, error));
    for (int unit = 0; unit < Network.HIDDEN; unit++) {
      units[unit] *= step;
    }
    for (float[] row : chosen) {
      add(units, row);
    }
    return Math.abs(error);
  }

  private static void add(float[] from, float[] to) {
    for (int unit = 0; unit < Network.HIDDEN; unit++) {
      to[unit] += from[unit];
    }
  }

  short[] rounded() {
    short[] rounded = new short[Network.ROWS * Network.HIDDEN];
    for (int at = 0; at < rounded.length; at++) {
      float weight = weights[at / Network.HIDDEN][at % Network.HIDDEN];
      rounded[at] = (short) Math.round(weight * Network.WEIGHT_UNIT);
    }
    return rounded;
  }
}
