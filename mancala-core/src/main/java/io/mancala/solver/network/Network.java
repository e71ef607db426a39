package io.mancala.solver.network;

/**
 * A learned evaluation: how many more seeds than the opponent the mover has still to win.
 * Immutable.
 *
 * <p>The rows that the {@link Inputs} select add up to the hidden units. The answer is the sum of
 * the first half's positive units, less that of the second half's. The units are SWAR lanes of 16
 * bits, four to a long, so the result is the same on every platform.
 */
public final class Network {
  /** An evaluation counts in this many parts of a seed. */
  public static final int UNIT = 16;

  /** A weight counts in this many parts of a seed. */
  public static final int WEIGHT_UNIT = 64;

  public static final int HIDDEN = 64;

  /** The longs in a row. */
  static final int WIDTH = HIDDEN / 4;

  public final Inputs inputs;

  /** Row by row. */
  final short[] weights;

  /**
   * The sum of the rows of each two neighbouring slots, for all their values, which halves the
   * additions; then a row of zeros.
   */
  final long[] pairs;

  /** Takes ownership of the weights, none of which may pass {@link #largestWeight}. */
  public Network(Inputs inputs, short[] weights) {
    this.inputs = inputs;
    this.weights = weights;
    long[] rows = new long[inputs.rows() * WIDTH];
    for (int at = 0; at < weights.length; at++) {
      rows[at / 4] += (long) weights[at] << (16 * (at % 4));
    }
    int values = inputs.values;
    pairs = new long[(inputs.slots() / 2 * values * values + 1) * WIDTH];
    for (int pair = 0; pair < pairs.length / WIDTH - 1; pair++) {
      int first = 2 * values * (pair / values / values);
      int one = WIDTH * (first + pair / values % values);
      int other = WIDTH * (first + values + pair % values);
      for (int word = 0; word < WIDTH; word++) {
        pairs[WIDTH * pair + word] = rows[one + word] + rows[other + word];
      }
    }
  }

  /** Returns the size of weight up to which no unit can overflow its lane. */
  public static int largestWeight(Inputs inputs) {
    return Short.MAX_VALUE / inputs.slots();
  }
}
