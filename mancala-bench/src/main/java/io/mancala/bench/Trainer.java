package io.mancala.bench;

import io.mancala.internal.search.Network;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Remakes the weights by fitted value iteration: play with the network, fit it to the values that
 * were found, and go round again. The result is the same on every run.
 */
final class Trainer {
  static final int ROUNDS = 1500;

  private static final long SEED = 1;
  private static final int SAMPLES_A_ROUND = 10_000;
  private static final int STEPS_A_ROUND = 50_000;
  private static final int REMEMBERED = 1 << 20;
  private static final double FIRST_RATE = 4e-4;
  private static final double LAST_RATE = 4e-6;

  private Trainer() {}

  static void run(Path directory, int rounds) throws IOException {
    Files.createDirectories(directory);
    Files.writeString(
        directory.resolve("Weights.properties"),
        Stream.of(Rulesets.kalah(), Rulesets.kalahStandard())
            .parallel()
            .map(rules -> rules.id() + "=" + encode(train(rules, rounds)) + "\n")
            .collect(Collectors.joining()));
  }

  static short[] train(KalahRules rules, int rounds) {
    Random random = new Random(SEED);
    Learner learner = new Learner(random);
    SelfPlay play = new SelfPlay(rules, random);
    SelfPlay.Sample[] memory = new SelfPlay.Sample[REMEMBERED];
    int seen = 0;
    for (int round = 1; round <= rounds; round++) {
      Network network = new Network(learner.rounded());
      while (seen < round * SAMPLES_A_ROUND) {
        for (SelfPlay.Sample sample : play.game(network)) {
          memory[seen++ % REMEMBERED] = sample;
        }
      }
      // Early targets come from a poor network, so they are soon forgotten.
      int recent = Math.min(REMEMBERED, Math.max(SAMPLES_A_ROUND, seen / 6));
      double left = 1 - (double) round / rounds;
      float rate = (float) (LAST_RATE + FIRST_RATE * left * left);
      double error = 0;
      for (int step = 0; step < STEPS_A_ROUND; step++) {
        SelfPlay.Sample sample = memory[(seen - 1 - random.nextInt(recent)) % REMEMBERED];
        error += learner.learn(sample.own(), sample.other(), sample.lead(), rate);
      }
      if (round % 50 == 0) {
        System.out.printf(
            Locale.ROOT,
            "%s: round %d of %d, off by %.2f seeds%n",
            rules.id(),
            round,
            rounds,
            error / STEPS_A_ROUND);
      }
    }
    return learner.rounded();
  }

  private static String encode(short[] weights) {
    ByteBuffer bytes = ByteBuffer.allocate(Short.BYTES * weights.length);
    bytes.asShortBuffer().put(weights);
    return Base64.getEncoder().encodeToString(bytes.array());
  }
}
