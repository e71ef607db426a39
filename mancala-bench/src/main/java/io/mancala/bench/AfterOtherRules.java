package io.mancala.bench;

import io.mancala.rules.Rulesets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** {@link Perft#searchBoard} after the very same loop has run every preset, and a user's rules. */
public class AfterOtherRules extends Measured {
  @Param({"kalah", "boqi"})
  public String rules = "";

  private Tree tree;

  @Setup
  public void prepare() {
    for (int round = 0; round < 100; round++) {
      Rulesets.presets().forEach(preset -> new Tree(preset, 5).makeAndUnmake());
      new Tree(Untuned.parse(Untuned.ID), 5).makeAndUnmake();
    }
    tree = new Tree(Rulesets.parse(rules));
  }

  @Benchmark
  public long searchBoard(Tally tally) {
    return tally.moves += tree.makeAndUnmake();
  }
}
