package io.mancala.bench;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Random games from the start, in thousands a second. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Playouts extends Measured {
  @Param({"kalah", "boqi"})
  public String rules = "";

  private SearchBoard board;
  private PlainLoop plain;
  private long dice;

  @Setup
  public void prepare() {
    Position start = Rulesets.parse(rules).start();
    board = SearchBoard.of(start);
    plain = new PlainLoop(start);
  }

  @Benchmark
  public int playout() {
    return board.playout(dice++);
  }

  @Benchmark
  public int makeEachMove() {
    for (int moves = board.legalMoves(); moves != 0; moves = board.legalMoves()) {
      dice = Dice.next(dice);
      board.make(Dice.pick(moves, dice));
    }
    int south = board.store(Side.SOUTH);
    board.unmakeAll();
    return south;
  }

  @Benchmark
  public int plainLoop() {
    return plain.playout();
  }
}
