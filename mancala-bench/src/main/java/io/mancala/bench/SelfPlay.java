package io.mancala.bench;

import io.mancala.internal.Dice;
import io.mancala.internal.Traits;
import io.mancala.internal.packed.Kernel;
import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Rows;
import io.mancala.internal.search.Network;
import io.mancala.rules.KalahRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/** Plays noisy games by a short search on a network, and says what each position was worth. */
final class SelfPlay {
  /** A position from the mover's side, and the lead in seeds that the mover has still to win. */
  record Sample(long own, long other, float lead) {}

  /** The seeds that a move gained, whether it kept the turn, and whether the search chose it. */
  private record Played(Sample searched, int gain, boolean again, boolean best) {}

  private static final int TURNS = 3;
  private static final int INFINITY = Short.MAX_VALUE;
  private static final int[] STARTS = {3, 4, 4, 5, 6, 6, 6, 6};

  /** How much of a target is the value found for the next position, after a best move. */
  private static final float HINDSIGHT = 0.6f;

  private final Kernel kernel;
  private final Random random;
  private final Rows after = new Rows(0, new int[3]);
  private Network network = new Network(new short[0]);

  SelfPlay(KalahRules rules, Random random) {
    kernel = Objects.requireNonNull(Traits.of(rules).kernel).get();
    this.random = random;
  }

  List<Sample> game(Network guide) {
    network = guide;
    long own = 0x0001_0101_0101_0100L * STARTS[random.nextInt(STARTS.length)];
    long other = own;
    double noise = 0.1 + 0.5 * random.nextDouble();
    List<Played> moves = new ArrayList<>();
    while (own != 0) {
      int best = -INFINITY;
      int bestPit = 0;
      for (int pit = Network.PITS; pit > 0; pit--) {
        int value = value(own, other, pit, TURNS, best, INFINITY);
        bestPit = value > best ? pit : bestPit;
        best = Math.max(best, value);
      }
      boolean astray = random.nextDouble() < noise;
      int pit = astray ? Dice.pick(Lanes.occupied(own), random.nextLong()) : bestPit;
      kernel.play(own, other, pit, Lanes.MAX_SEEDS, after);
      boolean again = after.south >= 0;
      Sample searched = new Sample(own, other, (float) best / Network.UNIT);
      moves.add(new Played(searched, gain(), again, pit == bestPit));
      own = (again ? after.south : after.north) & Lanes.PITS;
      other = (again ? after.north : after.south) & Lanes.PITS;
    }
    return targets(moves);
  }

  private static List<Sample> targets(List<Played> moves) {
    List<Sample> samples = new ArrayList<>();
    float lead = 0;
    for (int i = moves.size() - 1; i >= 0; i--) {
      Played move = moves.get(i);
      Sample searched = move.searched();
      float later = move.gain() + (move.again() ? lead : -lead);
      lead = searched.lead() + (move.best() ? HINDSIGHT * (later - searched.lead()) : 0);
      samples.add(new Sample(searched.own(), searched.other(), lead));
    }
    return samples;
  }

  private int gain() {
    return Lanes.store(after.south) - Lanes.store(after.north);
  }

  private int value(long own, long other, int pit, int turns, int alpha, int beta) {
    if (!kernel.play(own, other, pit, Lanes.MAX_SEEDS, after)) {
      return -INFINITY;
    }
    int gain = Network.UNIT * gain();
    long mine = after.south & Lanes.PITS;
    long theirs = after.north & Lanes.PITS;
    if (mine == 0) {
      return gain;
    }
    return after.south >= 0
        ? gain + search(mine, theirs, turns, alpha - gain, beta - gain)
        : gain - search(theirs, mine, turns - 1, gain - beta, gain - alpha);
  }

  private int search(long own, long other, int turns, int alpha, int beta) {
    if (turns == 0) {
      return network.evaluate(own, other);
    }
    int best = -INFINITY;
    for (int pit = Network.PITS; pit > 0 && best < beta; pit--) {
      best = Math.max(best, value(own, other, pit, turns, Math.max(alpha, best), beta));
    }
    return best;
  }
}
