package io.mancala.bench;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.rules.Rulesets;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The first move from a position that has just been set up, under so many rulesets in turn. */
public class FirstMove extends Measured {
  @Param({"1", "17"})
  public int rulesets;

  private Ruleset[] all = {};
  private int next;

  @Setup
  public void prepare() {
    all =
        IntStream.range(0, rulesets)
            .mapToObj(i -> Rulesets.kalah().withSeeds(1 + i / 2).withManners(i % 2 == 1))
            .toArray(Ruleset[]::new);
  }

  @Benchmark
  public Position play() {
    next = (next + 1) % all.length;
    return all[next].start().play(1);
  }
}
