package io.mancala.notation;

import io.mancala.Game;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Transcript} played as far as it goes. Immutable and safe across threads. */
public final class Replay {
  private final Game game;
  private final @Nullable Fault fault;

  private Replay(Game game, @Nullable Fault fault) {
    this.game = game;
    this.fault = fault;
  }

  static Replay of(Game start, Dialect dialect, List<WrittenMove> moves) {
    Game game = start;
    for (WrittenMove move : moves) {
      Fault fault = move.refusal(game);
      Game next = game;
      if (fault == null) {
        next = game.play(move.meaning.pit);
        fault = move.misreport(dialect, game, next.lastMove().get());
      }
      if (fault != null) {
        return new Replay(game, fault);
      }
      game = next;
    }
    return new Replay(game, null);
  }

  /** Returns the game up to the fault, or all of it. */
  public Game game() {
    return game;
  }

  /** Returns the first bad move, if there is one. */
  public Optional<Fault> fault() {
    return Optional.ofNullable(fault);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Replay that
        && game.equals(that.game)
        && Objects.equals(fault, that.fault);
  }

  @Override
  public int hashCode() {
    return Objects.hash(game, fault);
  }

  /** Returns the legal moves, then any fault. */
  @Override
  public String toString() {
    return fault == null ? game.toString() : game + ", then " + fault;
  }
}
