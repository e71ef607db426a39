package io.mancala.bench;

import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the JMH benchmarks and restates their results for each move. */
final class SpeedReport {
  private SpeedReport() {}

  static void run(String pattern) throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(pattern)
                    .forks(2)
                    .warmupIterations(2)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(3)
                    .measurementTime(TimeValue.seconds(1))
                    .timeUnit(TimeUnit.SECONDS)
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .build())
            .run();
    System.out.printf(
        Locale.ROOT,
        "%n%-32s %-24s %10s %14s %11s%n",
        "Benchmark",
        "Rules",
        "M moves/s",
        "(range)",
        "bytes/move");
    for (RunResult run : results) {
      BenchmarkParams params = run.getParams();
      Result<?> moves = Objects.requireNonNull(run.getSecondaryResults().get("moves"));
      double bytesACall =
          Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
      System.out.printf(
          Locale.ROOT,
          "%-32s %-24s %10.1f %6.1f-%-7.1f %11.2f%n",
          params.getBenchmark().replace("io.mancala.bench.", ""),
          params.getParam("rules"),
          moves.getScore() / 1e6,
          moves.getStatistics().getMin() / 1e6,
          moves.getStatistics().getMax() / 1e6,
          bytesACall * run.getPrimaryResult().getScore() / moves.getScore());
    }
  }
}
