package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each move of a game cost. Immutable and safe across threads. */
public final class Review extends ValueObject implements Message {
  private static final int MOMENTS = 3;

  private final boolean cutShort;
  private final Game game;
  private final Figure startMargin;
  private final List<ReviewedMove> moves;

  Review(Game game, Figure startMargin, List<ReviewedMove> moves, boolean cutShort) {
    super(game, startMargin, moves, cutShort);
    this.cutShort = cutShort;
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
   * Returns the last mistake that threw away a win or a draw; failing that, the costliest by a
   * player who was not winning; empty if there is none.
   */
  public Optional<ReviewedMove> turningPoint() {
    List<ReviewedMove> mistakes =
        moves.stream()
            .filter(move -> move.better().isPresent() && !move.keepsWin())
            .collect(Collectors.toList());
    Optional<ReviewedMove> decisive =
        mistakes.stream().filter(ReviewedMove::changesResult).reduce((earlier, later) -> later);
    return decisive.isPresent()
        ? decisive
        : mistakes.stream().max(Comparator.comparingInt(move -> move.cost().seeds()));
  }

  /**
   * Returns up to three mistakes, the most important first: the turning point, then those that
   * changed the result, then the costliest.
   */
  public List<ReviewedMove> moments() {
    Optional<ReviewedMove> turning = turningPoint();
    return List.of(
        moves.stream()
            .filter(move -> move.better().isPresent())
            .sorted(
                Comparator.<ReviewedMove, Boolean>comparing(
                        move -> !turning.equals(Optional.of(move)))
                    .thenComparing(move -> !move.changesResult())
                    .thenComparingInt(move -> -move.cost().seeds()))
            .limit(MOMENTS)
            .toArray(ReviewedMove[]::new));
  }

  /** Returns whether it was cancelled or interrupted, so that some moves were hardly searched. */
  public boolean isCutShort() {
    return cutShort;
  }

  /**
   * Returns the lines that a review opens with: that it was cut short, if so, then its {@link
   * #moments()}.
   */
  public List<String> summary(Wording wording) {
    return List.of(
        Stream.concat(
                Stream.of(wording.say("review.cut-short")).filter(line -> cutShort),
                moments().stream().map(move -> move.moment(wording)))
            .toArray(String[]::new));
  }

  /** Returns the review in a wording: its summary, then a line for each move. */
  @Override
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>(summary(wording));
    lines.add(wording.say("review.cost"));
    lines.add(wording.say("review.start", "outlook", startMargin.outlook(wording)));
    moves.forEach(move -> lines.add(move.number() + ". " + move.toString(wording)));
    lines.add(
        turningPoint()
            .map(
                move ->
                    wording.say(
                        move.cost().isExact()
                            ? "review.turning-point"
                            : "review.turning-point.estimated",
                        "n",
                        move.number(),
                        "move",
                        move.move()))
            .orElse(
                wording.say(
                    moves.stream().anyMatch(move -> move.better().isPresent())
                        ? "review.no-turn"
                        : "review.no-mistake")));
    return String.join("\n", lines);
  }
}
