package io.mancala.bench;

import io.mancala.Game;
import io.mancala.rules.Rulesets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Leaf moves made, by each way of making one, beside the plain loop. */
public class Perft extends Measured {
  @Param({"kalah", "boqi"})
  public String rules = "";

  private Tree tree;
  private PlainLoop plain;

  @Setup
  public void prepare() {
    tree = new Tree(Rulesets.parse(rules));
    plain = new PlainLoop(tree.start);
  }

  @Benchmark
  public long searchBoard(Tally tally) {
    return tally.moves += tree.makeAndUnmake();
  }

  @Benchmark
  public long positionPlay(Tally tally) {
    return tally.moves += tree.walk(tree.start, tree.depth);
  }

  @Benchmark
  public long gamePlay(Tally tally) {
    return tally.moves += tree.walk(Game.from(tree.start), tree.depth);
  }

  @Benchmark
  public long plainLoop(Tally tally) {
    return tally.moves += plain.perft(0, tree.depth);
  }
}
