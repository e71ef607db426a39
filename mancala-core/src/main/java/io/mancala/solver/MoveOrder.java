package io.mancala.solver;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.Arrays;

/**
 * The order in which moves are tried: extra moves first, then by seeds gained, ties to the pit
 * nearer the store.
 */
final class MoveOrder {
  private static final int PIT_BITS = 5;

  private MoveOrder() {}

  /** Returns a number that is larger for a move to be tried sooner. */
  private static int rank(int pit, int gain, boolean again) {
    return (again ? 2 * Ruleset.MAX_SEEDS : gain) << PIT_BITS | pit;
  }

  private static int pit(int rank) {
    return rank & ((1 << PIT_BITS) - 1);
  }

  static int[] of(Position position) {
    return of(position, new Position[position.rules().pits() + 1]);
  }

  /** Returns the legal moves in order, leaving the position after each at its pit in the array. */
  static int[] of(Position position, Position[] after) {
    Side mover = position.toMove();
    int[] moves = new int[Integer.bitCount(position.legalMask())];
    int count = 0;
    for (int rest = position.legalMask(); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      after[pit] = position.play(pit);
      moves[count++] =
          -rank(pit, after[pit].store(mover) - position.store(mover), after[pit].isToMove(mover));
    }
    Arrays.sort(moves);
    for (int i = 0; i < count; i++) {
      moves[i] = pit(-moves[i]);
    }
    return moves;
  }
}
