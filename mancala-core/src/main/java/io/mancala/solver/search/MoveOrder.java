package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Side;
import java.util.Arrays;

/** Puts the moves of a position in the order of {@link MoveRank}. */
public final class MoveOrder {

  private MoveOrder() {}

  /** Returns the legal moves in order. */
  public static int[] of(Position position) {
    return of(position, slots(position));
  }

  /** Returns an array with a place for each legal move. */
  static Position[] slots(Position position) {
    return new Position[Integer.SIZE - Integer.numberOfLeadingZeros(position.legalMask())];
  }

  /** Returns the legal moves in order, leaving the position after each at its pit in the array. */
  static int[] of(Position position, Position[] after) {
    Side mover = position.toMove();
    int[] moves = new int[Integer.bitCount(position.legalMask())];
    int count = 0;
    for (int rest = position.legalMask(); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      after[pit] = position.play(pit);
      int gain = after[pit].store(mover) - position.store(mover);
      MoveRank.insert(moves, 0, count++, MoveRank.of(pit, gain, after[pit].isToMove(mover)));
    }
    Arrays.setAll(moves, i -> MoveRank.pit(moves[i]));
    return moves;
  }
}
