package io.mancala.tutor;

import io.mancala.Move;
import io.mancala.Position;
import java.util.List;

/** The most that a player can do in one turn, by trying its every line as far as a limit allows. */
final class Turn {
  private static final int MOST_MOVES = 300;

  /** The most seeds that any line adds to the store, and that any one move captures. */
  int gain;

  int capture;

  boolean canEndGame;

  private int tried;

  private Turn() {}

  /** Tries the lines that begin with a move. */
  static Turn startingWith(Move move) {
    Turn turn = new Turn();
    turn.follow(move, move.before().store(move.side()));
    return turn;
  }

  /** Tries every line from a position; none, if the game is over. */
  static Turn from(Position position) {
    Turn turn = new Turn();
    position
        .legalMoves()
        .forEach(pit -> turn.follow(position.preview(pit), position.store(position.toMove())));
    return turn;
  }

  /** Of a turn too long to try, anything may be true. */
  private void follow(Move move, int store) {
    if (++tried > MOST_MOVES) {
      gain = Integer.MAX_VALUE;
      capture = Integer.MAX_VALUE;
      canEndGame = true;
      return;
    }
    Position after = move.after();
    gain = Math.max(gain, after.store(move.side()) - store);
    capture = Math.max(capture, move.captured());
    canEndGame |= after.isOver();
    for (int pit : after.isToMove(move.side()) ? after.legalMoves() : List.<Integer>of()) {
      if (tried <= MOST_MOVES) {
        follow(after.preview(pit), store);
      }
    }
  }
}
