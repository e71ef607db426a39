package io.mancala.solver.network;

import io.mancala.rules.packed.Lanes;

/**
 * The values in a {@link Network}'s slots, and what it makes of them. Each thread needs its own.
 */
public final class Selection {
  private static final int WIDTH = Network.WIDTH;
  private static final long SIGNS = 0x8000_8000_8000_8000L;
  private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

  /** The pairs of slots that one loop adds up in registers. */
  private static final int AT_ONCE = 7;

  /** By slot. */
  public final int[] values;

  private final Inputs inputs;
  private final long[] weights;
  private final long[] later = new long[WIDTH];

  /** Starts with 0 in every slot. */
  public Selection(Network network) {
    inputs = network.inputs;
    weights = network.pairs;
    values = new int[inputs.slots()];
  }

  /** Sets the pits' slots from two {@link Lanes}. */
  public void selectPits(long own, long other) {
    int pits = inputs.pits;
    for (int pit = 1; pit <= pits; pit++) {
      values[pit - 1] = inputs.value(Lanes.seeds(own, pit));
      values[pits + pit - 1] = inputs.value(Lanes.seeds(other, pit));
    }
  }

  /** Returns the mover's lead over the rest of the game, in {@link Network#UNIT}s. */
  public int evaluate() {
    boolean many = values.length > 2 * AT_ONCE;
    long[] last = many ? addLater() : weights;
    int g = many ? 0 : row(6);
    long[] w = weights;
    int a = row(0);
    int b = row(1);
    int c = row(2);
    int d = row(3);
    int e = row(4);
    int f = row(5);
    long plus = 0;
    long minus = 0;
    for (int n = 0; n < WIDTH / 2; n++) {
      int m = n + WIDTH / 2;
      plus +=
          positive(w[a + n] + w[b + n] + w[c + n] + w[d + n] + w[e + n] + w[f + n] + last[g + n]);
      minus +=
          positive(w[a + m] + w[b + m] + w[c + m] + w[d + m] + w[e + m] + w[f + m] + last[g + m]);
    }
    return (total(plus) - total(minus)) / (Network.WEIGHT_UNIT / Network.UNIT);
  }

  /** Returns the sum of the pairs from the seventh on. */
  private long[] addLater() {
    long[] w = weights;
    for (int pair = AT_ONCE - 1; 2 * pair < values.length; pair += 4) {
      int a = row(pair);
      int b = row(pair + 1);
      int c = row(pair + 2);
      int d = row(pair + 3);
      long kept = pair < AT_ONCE ? 0 : -1;
      for (int n = 0; n < WIDTH; n++) {
        later[n] = (later[n] & kept) + w[a + n] + w[b + n] + w[c + n] + w[d + n];
      }
    }
    return later;
  }

  /** Returns where the weights of a pair of slots start; past the last pair, they are zeros. */
  private int row(int pair) {
    return 2 * pair < values.length
        ? WIDTH * ((pair * inputs.values + values[2 * pair]) * inputs.values + values[2 * pair + 1])
        : weights.length - WIDTH;
  }

  /** Returns a sum's positive lanes, added two and two into lanes of 32 bits. */
  private static long positive(long sum) {
    long raised = sum + SIGNS;
    long signs = raised & SIGNS;
    long lanes = raised & (signs - (signs >>> 15));
    return (lanes & EVEN_LANES) + ((lanes >>> 16) & EVEN_LANES);
  }

  private static int total(long halves) {
    return (int) halves + (int) (halves >>> 32);
  }
}
