package io.mancala.notation;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.ValueObject;
import io.mancala.notation.dialects.Dialect;
import io.mancala.notation.reading.WrittenMove;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Transcript} played as far as it goes. Immutable and safe across threads. */
public final class Replay extends ValueObject {
  private final Game game;
  private final @Nullable Fault fault;

  Replay(Position start, Dialect dialect, List<WrittenMove> moves) {
    super(start, dialect, moves.stream().map(move -> move.text).toArray());
    game = WrittenMove.play(Game.from(start), dialect, moves);
    fault =
        game.moveCount() < moves.size()
            ? new Fault(moves.get(game.moveCount()), game, dialect)
            : null;
  }

  /** Returns the game up to the fault, or all of it. */
  public Game game() {
    return game;
  }

  /** Returns the first bad move, if there is one. */
  public Optional<Fault> fault() {
    return Optional.ofNullable(fault);
  }

  /** Returns the legal moves, then any fault. */
  @Override
  public String toString() {
    return fault == null ? game.toString() : game + ", then " + fault;
  }
}
