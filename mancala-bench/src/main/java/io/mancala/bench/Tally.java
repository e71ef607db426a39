package io.mancala.bench;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The moves that a benchmark has made; for perft, only the leaves count. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.OPERATIONS)
public class Tally {
  public long moves;

  @Setup(org.openjdk.jmh.annotations.Level.Iteration)
  public void reset() {
    moves = 0;
  }
}
