package io.mancala.bench;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.notation.Notation;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The two rule sheets' games, beside the baseline. Move generation counts positions, not moves. */
@State(Scope.Thread)
public class Sheets {
  private static final int POSITIONS = 1024;

  @Param({"kalah", "boqi"})
  public String rules = "";

  private final SearchBoard[] boards = new SearchBoard[POSITIONS];
  private final int[][] arrays = new int[POSITIONS][];
  private Workload work;
  private PlainLoop plain;

  @Setup
  public void prepare() {
    work = new Workload(rules);
    plain = new PlainLoop(work.start.rules().seeds());
    if (plain.perft(0, work.depth) != work.perft() || plain.playout() != work.playout()) {
      throw new IllegalStateException("the baseline and the library disagree");
    }
    Position position = work.start;
    for (int i = 0; i < POSITIONS; i++) {
      boards[i] = SearchBoard.of(position);
      arrays[i] =
          Arrays.stream(
                  (Notation.ARRAY.writePosition(position)
                          + (position.isToMove(Side.SOUTH) ? ",0" : ",1"))
                      .split(",", -1))
              .mapToInt(Integer::parseInt)
              .toArray();
      position = position.play(Dice.pick(position.legalMask(), Dice.next(i)));
      position = position.isOver() ? work.start : position;
    }
  }

  @Benchmark
  public long perft(Tally tally) {
    return tally.moves += work.perft();
  }

  @Benchmark
  public long perftBaseline(Tally tally) {
    return tally.moves += plain.perft(0, work.depth);
  }

  @Benchmark
  public long perftImmutable(Tally tally) {
    return tally.moves += work.immutablePerft(work.start, work.depth);
  }

  @Benchmark
  public long playout(Tally tally) {
    return tally.moves += work.playout();
  }

  @Benchmark
  public long playoutBaseline(Tally tally) {
    return tally.moves += plain.playout();
  }

  @Benchmark
  public int generate(Tally tally) {
    int sum = 0;
    for (SearchBoard board : boards) {
      sum += board.legalMoves();
    }
    tally.moves += POSITIONS;
    return sum;
  }

  @Benchmark
  public int generateBaseline(Tally tally) {
    int sum = 0;
    for (int[] cells : arrays) {
      sum += PlainLoop.legalMoves(cells);
    }
    tally.moves += POSITIONS;
    return sum;
  }
}
