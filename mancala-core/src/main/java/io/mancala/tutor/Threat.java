package io.mancala.tutor;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The largest capture that a player can make in one turn, perhaps after some extra moves. */
final class Threat {
  static final Threat NONE = new Threat(List.of(), 0);

  private static final int LONGEST = 4;

  /** The moves, the capture last. */
  final List<Move> moves;

  final int seeds;

  private Threat(List<Move> moves, int seeds) {
    this.moves = moves;
    this.seeds = seeds;
  }

  /** Finds the threat of a side, as if it were to move. */
  static Threat of(Position position, Side side) {
    if (position.isOver()) {
      return NONE;
    }

    try {
      return search(position.withToMove(side), List.of());
    } catch (NotationException thatSideCouldNotMove) {
      return NONE;
    }
  }

  private static Threat search(Position position, List<Move> before) {
    Threat best = NONE;
    for (int pit : position.legalMoves()) {
      Move move = position.preview(pit);
      List<Move> line = new ArrayList<>(before);
      line.add(move);
      Threat found = new Threat(line, move.captured());
      if (move.earnsExtraMove() && line.size() < LONGEST) {
        found = found.orBetter(search(move.after(), line));
      }
      best = best.orBetter(found);
    }
    return best;
  }

  private Threat orBetter(Threat other) {
    return other.seeds > seeds || (other.seeds == seeds && other.moves.size() < moves.size())
        ? other
        : this;
  }

  List<Integer> pits() {
    return moves.stream().map(Move::pit).collect(Collectors.toList());
  }
}
