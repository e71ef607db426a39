package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import java.util.List;
import java.util.stream.Collectors;

/** The moves of one turn, as far as they are known, and the margin to which they lead. */
final class Plan {
  /** Never empty. */
  final List<Move> moves;

  final Figure margin;

  Plan(List<Move> moves, Figure margin) {
    this.moves = moves;
    // A search that was cut short may have valued the first move alone.
    this.margin = end().isOver() ? new Figure(end().margin(), margin.isExact()) : margin;
  }

  static List<Integer> pits(List<Move> moves) {
    return moves.stream().map(Move::pit).collect(Collectors.toList());
  }

  Position end() {
    return moves.get(moves.size() - 1).after();
  }

  Game playedIn(Game game) {
    Game line = game;
    for (Move move : moves) {
      line = line.play(move.pit());
    }
    return line;
  }

  /** Returns the moves up to the turn's largest capture. */
  List<Move> toCapture() {
    int largest = 0;
    for (int i = 1; i < moves.size(); i++) {
      largest = moves.get(i).captured() > moves.get(largest).captured() ? i : largest;
    }
    return moves.subList(0, largest + 1);
  }

  /** Returns the seeds of that capture. */
  int captured() {
    return moves.stream().mapToInt(Move::captured).max().orElse(0);
  }
}
