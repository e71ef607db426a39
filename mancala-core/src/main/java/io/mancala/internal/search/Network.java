package io.mancala.internal.search;

import io.mancala.internal.packed.Lanes;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The learned evaluation of six-pit Kalah: from the pits alone, how many more seeds than the
 * opponent the mover has still to win. Immutable.
 *
 * <p>Each pit and count selects a row of weights, and the twelve rows add up to the hidden units.
 * The answer is the sum of the first half's positive units, less that of the second half's. The
 * units are 16-bit lanes, four to a long, so the result is the same on every platform.
 */
public final class Network {
  /** An evaluation counts in this many parts of a seed. */
  public static final int UNIT = 16;

  /** A weight counts in this many parts of a seed. */
  public static final int WEIGHT_UNIT = 256;

  public static final int PITS = 6;
  public static final int HIDDEN = 64;

  /** A pit with more seeds is taken to have the last of these counts. */
  public static final int COUNTS = 32;

  public static final int ROWS = 2 * PITS * COUNTS;

  /** The most seeds in play that training meets. */
  public static final int MAX_SEEDS = 72;

  private static final int WIDTH = HIDDEN / 4;
  private static final long SIGNS = 0x8000_8000_8000_8000L;
  private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;
  private static final Map<String, Network> SHIPPED = new ConcurrentHashMap<>();

  /** The sums of the rows of two neighbouring pits, for all their counts: half the additions. */
  private final long[] pairs = new long[PITS * COUNTS * COUNTS * WIDTH];

  /** Takes the weights row by row. */
  public Network(short[] weights) {
    long[] rows = new long[ROWS * WIDTH];
    for (int at = 0; at < weights.length; at++) {
      rows[at / 4] += (long) weights[at] << (16 * (at % 4));
    }
    for (int pair = 0; pair < PITS * COUNTS * COUNTS; pair++) {
      int first = 2 * COUNTS * (pair / COUNTS / COUNTS);
      int one = WIDTH * (first + pair / COUNTS % COUNTS);
      int other = WIDTH * (first + COUNTS + pair % COUNTS);
      for (int n = 0; n < WIDTH; n++) {
        pairs[WIDTH * pair + n] = rows[one + n] + rows[other + n];
      }
    }
  }

  /**
   * Returns the network of a ruleset id, under which a bundle has its big-endian shorts in Base64.
   */
  public static Network shipped(String rules) {
    return SHIPPED.computeIfAbsent(rules, Network::read);
  }

  private static Network read(String rules) {
    // A bundle is the one kind of resource that reaches a browser with no help from the caller.
    byte[] bytes =
        Base64.getDecoder()
            .decode(ResourceBundle.getBundle("io.mancala.Weights", Locale.ROOT).getString(rules));
    short[] weights = new short[ROWS * HIDDEN];
    ByteBuffer.wrap(bytes).asShortBuffer().get(weights);
    return new Network(weights);
  }

  /** Returns the row of weights for a pit of the mover (side 0) or of the opponent (1). */
  public static int row(int side, int pit, long lanes) {
    return (side * PITS + pit - 1) * COUNTS + count(lanes, pit);
  }

  private static int count(long lanes, int pit) {
    return Math.min(COUNTS - 1, Lanes.seeds(lanes, pit));
  }

  private static int pair(int number, long lanes, int pit) {
    return WIDTH * ((number * COUNTS + count(lanes, pit)) * COUNTS + count(lanes, pit + 1));
  }

  /** Returns the mover's lead over the rest of the game, in {@link #UNIT}s. */
  public int evaluate(long own, long other) {
    long[] w = pairs;
    int a = pair(0, own, 1);
    int b = pair(1, own, 3);
    int c = pair(2, own, 5);
    int d = pair(3, other, 1);
    int e = pair(4, other, 3);
    int f = pair(5, other, 5);
    long plus = 0;
    long minus = 0;
    for (int n = 0; n < WIDTH / 2; n++) {
      int m = n + WIDTH / 2;
      plus += positive(w[a + n] + w[b + n] + w[c + n] + w[d + n] + w[e + n] + w[f + n]);
      minus += positive(w[a + m] + w[b + m] + w[c + m] + w[d + m] + w[e + m] + w[f + m]);
    }
    return (total(plus) - total(minus)) / (WEIGHT_UNIT / UNIT);
  }

  /** Returns a sum with its negative lanes made zero. */
  private static long positive(long sum) {
    long raised = sum + SIGNS;
    long signs = raised & SIGNS;
    return raised & (signs - (signs >>> 15));
  }

  private static int total(long lanes) {
    long pairs = (lanes & EVEN_LANES) + ((lanes >>> 16) & EVEN_LANES);
    return (int) pairs + (int) (pairs >>> 32);
  }
}
