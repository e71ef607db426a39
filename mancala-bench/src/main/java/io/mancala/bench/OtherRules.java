package io.mancala.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** {@link Perft#searchBoard} under options, on large boards, and for the other games. */
public class OtherRules extends Measured {
  @Param({
    "boqi:end=mover,majority=on,lap=skip",
    "manchester",
    "sungka",
    "avalanche",
    "kgp",
    "kalah:pits=12,seeds=12",
    "kalah:seeds=40",
    "oware",
    "oware:slam=forbidden,repetition=third,idle=40",
    "oware:slam=taken,repetition=fed",
    "togyzkumalak",
    "congkak",
    "o-an-quan",
    "pallanguzhi",
    "ayoayo",
    "nam-nam",
    "ouri",
    "bohnenspiel",
    Untuned.ID
  })
  public String rules = "";

  private Tree tree;

  @Setup
  public void prepare() {
    tree = new Tree(Untuned.parse(rules));
  }

  @Benchmark
  public long searchBoard(Tally tally) {
    return tally.moves += tree.makeAndUnmake();
  }
}
