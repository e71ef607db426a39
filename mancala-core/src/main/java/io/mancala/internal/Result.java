package io.mancala.internal;

import io.mancala.internal.text.UserText;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a record says came of a game: nothing yet, who won, or the score. Immutable. */
public final class Result {
  public static final Result UNKNOWN = new Result("*", 0, 0);
  public static final Result SOUTH_WINS = new Result("1-0", 1, 0);
  public static final Result NORTH_WINS = new Result("0-1", 0, 1);
  public static final Result DRAW = new Result("1/2-1/2", 0, 0);

  private static final Pattern DRAWN = Pattern.compile("(1/2|½|0\\.5)-(1/2|½|0\\.5)|1/2|½");
  private static final Pattern SCORE = Pattern.compile("(\\d{1,5})[-:](\\d{1,5})");

  public final int south;
  public final int north;
  private final String text;

  private Result(String text, int south, int north) {
    this.text = text;
    this.south = south;
    this.north = north;
  }

  /** Returns a score. */
  public static Result score(int south, int north) {
    return new Result(south + "-" + north, south, north);
  }

  /** Returns who wins by South's margin. */
  public static Result by(int margin) {
    return margin > 0 ? SOUTH_WINS : margin < 0 ? NORTH_WINS : DRAW;
  }

  /** Reads 1-0, 0-1, 1/2-1/2, * or a score such as 29-19, South first; null for anything else. */
  public static @Nullable Result parse(String typed) {
    String text = UserText.fold(typed).replace(" ", "");
    Matcher score = SCORE.matcher(text);
    if (score.matches()) {
      return score(UserText.number(score.group(1)), UserText.number(score.group(2)));
    }
    return text.equals(UNKNOWN.text) ? UNKNOWN : DRAWN.matcher(text).matches() ? DRAW : null;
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

  /** Returns the one of two that won; empty for a draw, or while unknown. */
  public <S> Optional<S> winner(S ofSouth, S ofNorth) {
    return south == north ? Optional.empty() : Optional.of(south > north ? ofSouth : ofNorth);
  }

  /** Returns whether it could not be two numbers up to a limit, joined by a dash. */
  public boolean exceeds(int limit) {
    return !isScore() || Math.max(south, north) > limit;
  }

  /** Returns whether it says all that another result does. */
  public boolean implies(Result other) {
    return !other.isKnown() || other.equals(this) || other.equals(verdict());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Result that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  /** Returns it as a record writes it. */
  @Override
  public String toString() {
    return text;
  }
}
