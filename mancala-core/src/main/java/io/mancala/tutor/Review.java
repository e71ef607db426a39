package io.mancala.tutor;

import io.mancala.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What each move of a game cost. Immutable and safe across threads. */
public final class Review {
  private final Game game;
  private final Figure startMargin;
  private final List<ReviewedMove> moves;

  Review(Game game, Figure startMargin, List<ReviewedMove> moves) {
    this.game = game;
    this.startMargin = startMargin;
    this.moves = List.copyOf(moves);
  }

  /** Returns the game reviewed. */
  public Game game() {
    return game;
  }

  /** Returns South's final margin with best play from the start. */
  public Figure startMargin() {
    return startMargin;
  }

  /** Returns a verdict for each move, in order. */
  public List<ReviewedMove> moves() {
    return moves;
  }

  /**
   * Returns the last move that threw away a win or a draw; failing that, the costliest; empty if
   * there was no mistake. Estimated costs of 2 or less are within the bot's error and do not count.
   */
  public Optional<ReviewedMove> turningPoint() {
    List<ReviewedMove> mistakes =
        moves.stream()
            .filter(move -> move.cost().seeds() > (move.cost().isExact() ? 0 : 2))
            .collect(Collectors.toList());
    Optional<ReviewedMove> decisive =
        mistakes.stream().filter(ReviewedMove::changesResult).reduce((earlier, later) -> later);
    return decisive.isPresent()
        ? decisive
        : mistakes.stream().max(Comparator.comparingInt(move -> move.cost().seeds()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Review that
        && game.equals(that.game)
        && startMargin.equals(that.startMargin)
        && moves.equals(that.moves);
  }

  @Override
  public int hashCode() {
    return Objects.hash(game, startMargin, moves);
  }

  /** Returns the review in English, a line for each move. */
  @Override
  public String toString() {
    StringJoiner lines =
        new StringJoiner("\n")
            .add(
                "A cost is the final lead given away, so a seed handed over costs 2.\nAt the start "
                    + startMargin.outlook()
                    + ".");
    moves.forEach(move -> lines.add(move.number() + ". " + move));
    return lines
        .add(
            turningPoint()
                .map(
                    move ->
                        "Turning point: move "
                            + move.number()
                            + ", "
                            + move.move()
                            + (move.cost().isExact() ? "." : " (estimated)."))
                .orElse("No clear mistake was found."))
        .toString();
  }
}
