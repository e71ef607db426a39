package io.mancala;

import io.mancala.text.UserText;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a record says came of a game: nothing yet, who won, or the score. Immutable and safe across
 * threads.
 */
public final class Result extends ValueObject {
  /** No result yet, written as a star. */
  public static final Result UNKNOWN = new Result("*", 0, 0);

  /** South has won. */
  public static final Result SOUTH_WINS = new Result("1-0", 1, 0);

  /** North has won. */
  public static final Result NORTH_WINS = new Result("0-1", 0, 1);

  /** The game is drawn. */
  public static final Result DRAW = new Result("1/2-1/2", 0, 0);

  private static final Pattern DRAWN = Pattern.compile("(1/2|½|0[.,]5)[-:](1/2|½|0[.,]5)|1/2|½");
  private static final Pattern SCORE = Pattern.compile("(-?\\d{1,5})[-:](-?\\d{1,5})");

  private final int south;
  private final int north;
  private final String text;

  private Result(String text, int south, int north) {
    super(text);
    this.text = text;
    this.south = south;
    this.north = north;
  }

  /** Returns a score. */
  public static Result score(int south, int north) {
    return new Result(south + "-" + north, south, north);
  }

  /** Returns the score in the stores of some counts, in the order of {@link Position#counts()}. */
  public static Result inStores(int[] counts) {
    return score(counts[counts.length / 2 - 1], counts[counts.length - 1]);
  }

  /** Returns who wins by South's margin. */
  public static Result by(int margin) {
    return margin > 0 ? SOUTH_WINS : margin < 0 ? NORTH_WINS : DRAW;
  }

  /** Reads 1-0, 0-1, 1/2-1/2, * or a score such as 29-19, South first; empty for anything else. */
  public static Optional<Result> parse(String typed) {
    String text = UserText.fold(typed).replace(" ", "");
    Matcher score = SCORE.matcher(text);
    if (score.matches()) {
      return Optional.of(score(Integer.parseInt(score.group(1)), Integer.parseInt(score.group(2))));
    }
    return Optional.ofNullable(
        text.equals(UNKNOWN.text) ? UNKNOWN : DRAWN.matcher(text).matches() ? DRAW : null);
  }

  /** Returns whether the game is decided. */
  public boolean isKnown() {
    return !equals(UNKNOWN);
  }

  /** Returns whether it gives the seeds, and not just the winner. */
  public boolean isScore() {
    return !equals(verdict());
  }

  /** Returns this result without its score. */
  public Result verdict() {
    return isKnown() ? by(south - north) : this;
  }

  /** Returns the winner; empty for a draw, or while the result is unknown. */
  public Optional<Side> winner() {
    return south == north ? Optional.empty() : Optional.of(south > north ? Side.SOUTH : Side.NORTH);
  }

  /** Returns a side's seeds, if this {@link #isScore()}. */
  public OptionalInt seeds(Side side) {
    return isScore() ? OptionalInt.of(side == Side.SOUTH ? south : north) : OptionalInt.empty();
  }

  /** Returns whether it says all that another result does. */
  public boolean implies(Result other) {
    return !other.isKnown() || other.equals(this) || other.equals(verdict());
  }

  /** Returns it as a record writes it. */
  @Override
  public String toString() {
    return text;
  }
}
