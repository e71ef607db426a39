package io.mancala.cli;

import dev.dirs.ProjectDirectories;
import io.mancala.MancalaException;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.Tutor;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The solver's resources. */
final class SolverOptions {
  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Stop after this long; for hint, review and puzzle, on each position.")
  @Nullable Double seconds;

  @Option(names = "--nodes", paramLabel = "N", description = "Stop after this many positions.")
  @Nullable Long nodes;

  @Option(
      names = "--memory",
      paramLabel = "MIB",
      description = "The most memory for tables. Default: 768.")
  @Nullable Integer memory;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  @Nullable Integer threads;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where to keep endgame tables. Default: the platform's cache folder.")
  @Nullable Path cache;

  @Option(names = "--no-cache", description = "Neither read nor write stored tables.")
  boolean noCache;

  Solver solver(Terminal terminal) {
    long mostMemory = Runtime.getRuntime().maxMemory() / 4 * 3 / (1 << 20);
    if (memory != null && memory > mostMemory) {
      terminal.note(
          "mancala: only "
              + mostMemory
              + " MiB of that --memory fit in Java's heap; give it more with -Xmx");
    }
    Solver solver = Solver.create();
    solver = memory == null ? solver : solver.withMemory((long) memory << 20);
    solver = threads == null ? solver : solver.withThreads(threads);
    return noCache ? solver : solver.withCache(cache != null ? cache : usualCache());
  }

  static Path usualCache() {
    return Path.of(ProjectDirectories.fromPath("mancala").cacheDir);
  }

  Budget budget() {
    Budget budget = nodes == null ? Budget.unlimited() : Budget.ofNodes(nodes);
    return seconds == null ? budget : budget.withTime(duration(seconds));
  }

  Tutor tutor(Terminal terminal) {
    Tutor tutor = Tutor.create().withSolver(solver(terminal));
    return seconds == null && nodes == null ? tutor : tutor.withBudget(budget());
  }

  static Duration duration(double seconds) {
    if (!(seconds >= 0)) {
      throw new MancalaException("--time is a number of seconds, not " + seconds);
    }
    return Duration.ofNanos((long) (seconds * 1e9));
  }
}
