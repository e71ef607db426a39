package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each move of a game cost. Immutable and safe across threads. */
public final class Review extends ValueObject implements Message {
  private static final int MOMENTS = 3;

  private final boolean cutShort;
  private final Game game;
  private final Figure startMargin;
  private final List<ReviewedMove> moves;
  private final @Nullable Side side;

  Review(
      Game game,
      Figure startMargin,
      List<ReviewedMove> moves,
      boolean cutShort,
      @Nullable Side side) {
    super(game, startMargin, moves, cutShort, side);
    this.side = side;
    this.cutShort = cutShort;
    this.game = game;
    this.startMargin = startMargin;
    this.moves = List.copyOf(moves);
  }

  /**
   * Returns this review for one player. Its moments, its turning point and its text are of that
   * side's moves, and its text calls that side "you".
   */
  public Review forSide(Side reader) {
    return new Review(game, startMargin, moves, cutShort, Objects.requireNonNull(reader));
  }

  /** Returns the side that it is for, if it is for one. */
  public Optional<Side> side() {
    return Optional.ofNullable(side);
  }

  private Stream<ReviewedMove> own() {
    return moves.stream().filter(move -> side == null || move.move().side() == side);
  }

  private Stream<ReviewedMove> mistakes() {
    return own().filter(move -> move.better().isPresent());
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
        mistakes().filter(move -> !move.keepsWin()).collect(Collectors.toList());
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
    ReviewedMove turning = turningPoint().orElse(null);
    Comparator<ReviewedMove> importance =
        Comparator.comparing((ReviewedMove move) -> !move.equals(turning))
            .thenComparing(move -> !move.changesResult())
            .thenComparingInt(move -> -move.cost().seeds());
    return List.of(mistakes().sorted(importance).limit(MOMENTS).toArray(ReviewedMove[]::new));
  }

  /** Returns whether it was cancelled or interrupted, so that some moves were hardly searched. */
  public boolean isCutShort() {
    return cutShort;
  }

  /**
   * Returns the lines that a review opens with: that it was cut short, if so, then its {@link
   * #moments()}.
   */
  public List<String> summary(Wording given) {
    Wording wording = side().map(given::addressing).orElse(given);

    List<String> lines =
        new ArrayList<>(cutShort ? List.of(wording.say("review.cut-short")) : List.of());
    moments().forEach(move -> lines.add(move.moment(wording)));
    return List.copyOf(lines);
  }

  /** Returns the review in a wording: its summary, then a line for each move. */
  @Override
  public String toString(Wording given) {
    Wording wording = side().map(given::addressing).orElse(given);

    List<String> lines = new ArrayList<>(summary(wording));
    lines.add(wording.say("review.cost"));
    lines.add(wording.say("review.start", "outlook", startMargin.outlook(wording)));
    own().forEach(move -> lines.add(move.number() + ". " + move.toString(wording)));
    lines.add(conclusion(wording));
    return String.join("\n", lines);
  }

  /** Returns the line that names the turning point, or says that there is none. */
  public String conclusion(Wording wording) {
    ReviewedMove turning = turningPoint().orElse(null);
    if (turning == null) {
      return wording.say(mistakes().count() > 0 ? "review.no-turn" : "review.no-mistake");
    }
    String key =
        turning.cost().isExact() ? "review.turning-point" : "review.turning-point.estimated";
    return turning.told(key).toString(wording);
  }
}
