package io.mancala.bench;

import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Seconds to solve a start from nothing, in a new JVM each time. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@Fork(5)
@OutputTimeUnit(TimeUnit.SECONDS)
public class Solving {
  @Param({"kalah", "kalah-standard"})
  public String rules = "";

  @Param({"1", "2"})
  public int threads;

  @Benchmark
  public int solve() {
    return Solver.create().withThreads(threads).solve(Rulesets.parse(rules).start()).value();
  }
}
