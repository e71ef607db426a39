package io.mancala.tutor;

import io.mancala.Move;
import io.mancala.Position;
import java.util.List;

/** The moves of one turn, as far as they are known, and the margin to which they lead. */
final class Plan {
  /** Never empty. */
  final List<Move> moves;

  final Figure margin;

  Plan(List<Move> moves, Figure margin) {
    this.moves = moves;
    // A search that was cut short may have valued the first move alone.
    Position end = Lines.last(moves).after();
    this.margin = end.isOver() ? new Figure(end.margin(), margin.isExact()) : margin;
  }
}
