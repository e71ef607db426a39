package io.mancala.bench;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.rules.Rulesets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Legal moves listed, without making them, in the positions of some random games. */
public class MoveGeneration extends Measured {
  private static final int POSITIONS = 1024;

  @Param({"kalah", "boqi"})
  public String rules = "";

  private final SearchBoard[] boards = new SearchBoard[POSITIONS];
  private final int[][] arrays = new int[POSITIONS][];

  @Setup
  public void prepare() {
    Position start = Rulesets.parse(rules).start();
    Position position = start;
    long dice = 1;
    for (int i = 0; i < POSITIONS; i++) {
      boards[i] = SearchBoard.of(position);
      arrays[i] = PlainLoop.cells(position);
      dice = Dice.next(dice);
      position = position.play(Dice.pick(position.legalMask(), dice));
      position = position.isOver() ? start : position;
    }
  }

  @Benchmark
  public int searchBoard(Tally tally) {
    int sum = 0;
    for (SearchBoard board : boards) {
      sum += list(board.legalMoves(), tally);
    }
    return sum;
  }

  @Benchmark
  public int plainLoop(Tally tally) {
    int sum = 0;
    for (int[] cells : arrays) {
      sum += list(PlainLoop.legalMoves(cells), tally);
    }
    return sum;
  }

  private static int list(int moves, Tally tally) {
    int sum = 0;
    for (int rest = moves; rest != 0; rest &= rest - 1) {
      sum += Integer.numberOfTrailingZeros(rest);
    }
    tally.moves += Integer.bitCount(moves);
    return sum;
  }
}
