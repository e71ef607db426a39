package io.mancala.bench;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.stream.IntStream;

/**
 * The work that is timed, written as a user would write it. Every leaf move is made and its store
 * read.
 */
final class Workload {
  private static final long LEAVES = 2_000_000;

  final Position start;
  final int depth;
  long checksum;
  private final SearchBoard board;
  private long random = 1;

  Workload(String rules) {
    start = Rulesets.parse(rules).start();
    board = SearchBoard.of(start);
    depth =
        IntStream.iterate(1, plies -> plies + 1)
            .filter(plies -> immutablePerft(start, plies) >= LEAVES)
            .findFirst()
            .orElseThrow();
  }

  /** For warming up: the same code, to a small depth. */
  Workload(String rules, int depth) {
    start = Rulesets.parse(rules).start();
    board = SearchBoard.of(start);
    this.depth = depth;
  }

  long perft() {
    return perft(board, depth);
  }

  private long perft(SearchBoard at, int plies) {
    long leaves = 0;
    for (int moves = at.legalMoves(); moves != 0; moves &= moves - 1) {
      at.make(Integer.numberOfTrailingZeros(moves));
      if (plies == 1) {
        checksum += at.store(Side.SOUTH);
        leaves++;
      } else {
        leaves += perft(at, plies - 1);
      }
      at.unmake();
    }
    return leaves;
  }

  long immutablePerft(Position position, int plies) {
    long leaves = 0;
    for (int moves = position.legalMask(); moves != 0; moves &= moves - 1) {
      Position next = position.play(Integer.numberOfTrailingZeros(moves));
      if (plies == 1) {
        checksum += next.store(Side.SOUTH);
        leaves++;
      } else {
        leaves += immutablePerft(next, plies - 1);
      }
    }
    return leaves;
  }

  /** Plays one random game, goes back to the start, and returns its length. */
  int playout() {
    long state = random;
    for (int moves = board.legalMoves(); moves != 0; moves = board.legalMoves()) {
      state = Dice.next(state);
      board.make(Dice.pick(moves, state));
    }
    random = state;
    checksum += board.store(Side.SOUTH);
    int length = board.depth();
    board.unmakeAll();
    return length;
  }
}
