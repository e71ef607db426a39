package io.mancala.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Make/unmake perft of the other games, and of boards too large for the tuned one. */
@State(Scope.Thread)
public class Family {
  @Param({"oware", "avalanche", "togyzkumalak", "kalah:seeds=40", "kalah:pits=12,seeds=12"})
  public String rules = "";

  private Workload work;

  @Setup
  public void prepare() {
    work = new Workload(rules);
  }

  @Benchmark
  public long perft(Tally tally) {
    return tally.moves += work.perft();
  }
}
