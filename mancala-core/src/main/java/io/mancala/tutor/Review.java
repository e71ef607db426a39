package io.mancala.tutor;

import io.mancala.Game;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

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
   * Returns the last move that threw away a win or a draw; failing that, the costliest; empty if no
   * move cost anything.
   */
  public Optional<ReviewedMove> turningPoint() {
    Optional<ReviewedMove> decisive =
        moves.stream().filter(ReviewedMove::changesResult).reduce((earlier, later) -> later);
    return decisive.isPresent()
        ? decisive
        : moves.stream()
            .filter(move -> move.cost().seeds() > 0)
            .max(Comparator.comparingInt(move -> move.cost().seeds()));
  }

  /** Returns the review in English, a line for each move. */
  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n").add("At the start " + startMargin.outlook() + ".");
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
                .orElse("No mistake was found."))
        .toString();
  }
}
