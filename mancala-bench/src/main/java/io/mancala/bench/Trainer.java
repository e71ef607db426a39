package io.mancala.bench;

import io.mancala.bot.Weights;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.network.NetworkFile;
import io.mancala.solver.network.ShippedWeights;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Remakes the shipped weights, which come out the same on every run. */
final class Trainer {
  private static final Path FOLDER = Path.of("mancala-core/src/main/resources/io/mancala/weights");
  private static final long SEED = 1;

  /**
   * Millions of nodes, where that is not the usual. The solver's speed depends on the first two,
   * and a node of a relay game takes long.
   */
  private static final Map<String, Integer> EFFORT =
      Map.of(
          "boqi",
          1200,
          "kalah-standard:seeds=6",
          700,
          "oware",
          500,
          "congkak",
          60,
          "congkak:end=all",
          60,
          "pallanguzhi",
          60,
          "ayoayo",
          60,
          "nam-nam",
          60);

  private static final int USUAL_EFFORT = 200;

  private Trainer() {}

  /**
   * Learns the rules that are named, or else all whose weights some preset borrows at some size.
   */
  static void run(List<String> named) {
    Queue<String> waiting = new ConcurrentLinkedQueue<>(named.isEmpty() ? learned() : named);
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            core ->
                Stream.generate(waiting::poll).takeWhile(Objects::nonNull).forEach(Trainer::train));
  }

  private static List<String> learned() {
    return ShippedWeights.IDS.stream().sorted(Comparator.comparingInt(id -> -effort(id))).toList();
  }

  private static int effort(String id) {
    return EFFORT.getOrDefault(id, USUAL_EFFORT);
  }

  private static void train(String id) {
    long began = System.nanoTime();
    Weights weights =
        Weights.learn(Rulesets.parse(id), Budget.ofNodes(effort(id) * 1_000_000L), SEED);
    try {
      Files.writeString(
          FOLDER.resolve(NetworkFile.bundleName(id) + ".properties"), weights.write());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    System.out.println(id + ": " + Duration.ofNanos(System.nanoTime() - began).toSeconds() + " s");
  }
}
