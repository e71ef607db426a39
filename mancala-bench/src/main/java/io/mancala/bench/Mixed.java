package io.mancala.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Make/unmake perft after the very same loop has been compiled for every other ruleset too. */
@State(Scope.Thread)
public class Mixed {
  @Param({"kalah", "boqi"})
  public String rules = "";

  private Workload work;

  @Setup
  public void prepare() {
    for (int round = 0; round < 100; round++) {
      for (String id :
          List.of("kalah", "oware", "avalanche", "togyzkumalak", "kgp", "kalah-standard", "boqi")) {
        new Workload(id, 5).perft();
      }
    }
    work = new Workload(rules);
  }

  @Benchmark
  public long perft(Tally tally) {
    return tally.moves += work.perft();
  }
}
