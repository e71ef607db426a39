package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import java.util.stream.IntStream;

/**
 * The tree of moves from a start, walked as a user would walk it. Every leaf move is made and its
 * store read.
 */
final class Tree {
  private static final long LEAVES = 2_000_000;

  final Position start;
  final int depth;
  long checksum;
  private final SearchBoard board;

  /** Goes to the first depth with two million leaves. */
  Tree(Ruleset rules) {
    this(
        rules,
        IntStream.iterate(1, plies -> plies + 1)
            .filter(plies -> SearchBoard.of(rules.start()).perft(plies) >= LEAVES)
            .findFirst()
            .orElseThrow());
  }

  Tree(Ruleset rules, int depth) {
    start = rules.start();
    board = SearchBoard.of(start);
    this.depth = depth;
  }

  long makeAndUnmake() {
    return walk(board, depth);
  }

  private long walk(SearchBoard at, int plies) {
    long leaves = 0;
    for (int moves = at.legalMoves(); moves != 0; moves &= moves - 1) {
      at.make(Integer.numberOfTrailingZeros(moves));
      if (plies == 1) {
        checksum += at.store(Side.SOUTH);
        leaves++;
      } else {
        leaves += walk(at, plies - 1);
      }
      at.unmake();
    }
    return leaves;
  }

  long walk(Position position, int plies) {
    long leaves = 0;
    for (int moves = position.legalMask(); moves != 0; moves &= moves - 1) {
      Position next = position.play(Integer.numberOfTrailingZeros(moves));
      checksum += next.store(Side.SOUTH);
      leaves += plies == 1 ? 1 : walk(next, plies - 1);
    }
    return leaves;
  }

  long walk(Game game, int plies) {
    long leaves = 0;
    for (int pit : game.legalMoves()) {
      Game next = game.play(pit);
      checksum += next.position().store(Side.SOUTH);
      leaves += plies == 1 ? 1 : walk(next, plies - 1);
    }
    return leaves;
  }
}
