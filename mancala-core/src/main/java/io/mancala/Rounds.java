package io.mancala;

import java.util.Optional;

/**
 * How a game that is played in rounds goes on. Each round is a {@link Game}, and the rounds
 * together are a series.
 */
@FunctionalInterface
public interface Rounds {
  /** Returns where the next round starts, after one with this start and end; empty if none does. */
  Optional<Position> next(Position start, Position end);

  /**
   * Returns the result of a series whose last round ended so; by default, the larger store wins.
   */
  default Result result(Position end) {
    return Result.by(end.margin());
  }
}
