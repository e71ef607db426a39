package io.mancala.notation.reading;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Refusal;
import io.mancala.Side;
import io.mancala.notation.dialects.Dialect;
import io.mancala.notation.dialects.Meaning;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move as the input has it: what it says, and where. */
public final class WrittenMove {
  /** As it was typed. */
  public final String text;

  public final int line;
  public final int column;
  public final Meaning meaning;

  WrittenMove(String text, int line, int column, Meaning meaning) {
    this.text = text;
    this.line = line;
    this.column = column;
    this.meaning = meaning;
  }

  /**
   * Plays moves on from a game, up to the first that is illegal or whose written effect is false.
   */
  public static Game play(Game start, Dialect dialect, List<WrittenMove> moves) {
    Game game = start;
    for (WrittenMove move : moves) {
      Game next = move.refusal(game).isPresent() ? null : game.play(move.meaning.pit);
      if (next == null || move.corrected(dialect, next.lastMove().get()) != null) {
        break;
      }
      game = next;
    }
    return game;
  }

  /** Returns why this cannot be a game's next move; empty if it can. */
  public Optional<Refusal> refusal(Game game) {
    Side claimed = meaning.side;
    if (claimed == null && meaning.turn != Meaning.Turn.UNSTATED && game.moveCount() > 0) {
      Side previous = game.lastMove().get().side();
      claimed = meaning.turn == Meaning.Turn.SAME_PLAYER ? previous : previous.opponent();
    }
    return claimed == null ? game.refusal(meaning.pit) : game.refusal(claimed, meaning.pit);
  }

  /** Returns how its effect should have been written, or null if what is written is true. */
  public @Nullable String corrected(Dialect dialect, Move move) {
    return meaning.effect.isEmpty() ? null : dialect.corrected(meaning.effect, move);
  }
}
