package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Side;

/** Proven bounds, and a move by which the player to move gets their end of them. */
public final class Proof {
  public final Bounds bounds;

  /** It is -1 if the game is over, or if the bounds were learned from elsewhere. */
  public final int move;

  /** Takes bounds, and the move that secures them. */
  public Proof(Bounds bounds, int move) {
    this.bounds = bounds;
    this.move = move;
  }

  /** Returns what follows from the seeds left, which any move secures. */
  public static Proof of(Position position) {
    return new Proof(Bounds.of(position), position.isOver() ? -1 : position.legalMoves().get(0));
  }

  /** Returns this with more that is known of its position, which its move may not secure. */
  public Proof and(Bounds more, Position position) {
    Bounds both = bounds.and(more);
    boolean secures =
        position.isToMove(Side.SOUTH) ? both.lower == bounds.lower : both.upper == bounds.upper;
    return new Proof(both, secures ? move : -1);
  }
}
