package io.mancala.internal.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways a result is written: 1-0, 0-1, 1/2-1/2, * or a score such as 29-19, South first. */
public final class ResultText {
  public static final String SOUTH_WINS = "1-0";
  public static final String NORTH_WINS = "0-1";
  public static final String DRAW = "1/2-1/2";
  public static final String UNKNOWN = "*";

  private static final Pattern DRAWN = Pattern.compile("(1/2|½|0\\.5)-(1/2|½|0\\.5)|1/2|½");
  private static final Pattern SCORE = Pattern.compile("(\\d{1,5})[-:](\\d{1,5})");

  private ResultText() {}

  /** Returns the plain spelling of a result, or null if the text is none. */
  public static @Nullable String normalise(String text) {
    String plain = UserText.fold(text).replace(" ", "");
    if (plain.equals(UNKNOWN)) {
      return UNKNOWN;
    }
    if (DRAWN.matcher(plain).matches()) {
      return DRAW;
    }
    Matcher score = SCORE.matcher(plain);
    return score.matches()
        ? UserText.number(score.group(1)) + "-" + UserText.number(score.group(2))
        : null;
  }

  /** Returns whether a plain result gives the seeds, and not just the winner. */
  public static boolean isScore(String result) {
    return !List.of(SOUTH_WINS, NORTH_WINS, DRAW, UNKNOWN).contains(result);
  }

  /** Returns whether a plain result could not be two numbers up to a limit, joined by a dash. */
  public static boolean exceeds(String result, int limit) {
    return !isScore(result) || Math.max(part(result, 0), part(result, 1)) > limit;
  }

  /** Returns a plain result without its score. */
  public static String verdict(String result) {
    return isScore(result) ? of(part(result, 0), part(result, 1)) : result;
  }

  /** Returns who won with these final scores. */
  public static String of(int south, int north) {
    return south > north ? SOUTH_WINS : south < north ? NORTH_WINS : DRAW;
  }

  /** Returns the more exact of two plain results, or null if they contradict each other. */
  public static @Nullable String merge(String one, String other) {
    if (one.equals(other) || other.equals(UNKNOWN) || other.equals(verdict(one))) {
      return one;
    }
    return one.equals(UNKNOWN) || one.equals(verdict(other)) ? other : null;
  }

  private static int part(String score, int index) {
    return UserText.number(score.split("-", -1)[index]);
  }
}
