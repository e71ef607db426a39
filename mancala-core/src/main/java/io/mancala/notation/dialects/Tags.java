package io.mancala.notation.dialects;

import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.text.UserText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tags that mean something to the library, and the escapes of tag values and comments. */
public final class Tags {
  public static final String FORMAT = "MancalaFormat";
  public static final String RULES = "Rules";
  public static final String START = "Start";
  public static final String NOTATION = "Notation";
  public static final String RESULT = "Result";
  public static final String TERMINATION = "Termination";
  public static final String FINAL = "Final";
  public static final String TITLE = "Title";
  public static final String SERIES_ROUND = "SeriesRound";
  public static final String VARIANT = "Variant";
  public static final String FEN = "FEN";
  public static final String SET_UP = "SetUp";
  public static final String VERSION = "1";

  /**
   * Tags that describe the game itself, so that a record works them out and does not store them.
   */
  public static final List<String> DERIVED = List.of(FORMAT, RULES, START, NOTATION);

  /** Tags that make claims about how the game ended. */
  public static final List<String> ENDING = List.of(RESULT, TERMINATION, FINAL);

  private static final List<String> KNOWN =
      List.of(
          FORMAT,
          RULES,
          START,
          NOTATION,
          RESULT,
          TERMINATION,
          FINAL,
          TITLE,
          SERIES_ROUND,
          "South",
          "North",
          "White",
          "Black",
          "Event",
          "Site",
          "Date",
          "Round",
          FEN);
  private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u([0-9a-fA-F]{4})|([\\\\\"}n]))");

  private Tags() {}

  /** Returns a tag's name, in its usual letter case if it is a known one. */
  public static String name(String written) {
    if (!NAME.matcher(written).matches()) {
      throw new NotationException(
          NotationException.Code.BAD_TAG,
          UserText.quote(written)
              + " is not a tag name: use up to 64 ASCII letters, digits and _, starting with a"
              + " letter");
    }
    return KNOWN.stream().filter(written::equalsIgnoreCase).findFirst().orElse(written);
  }

  /** Returns whether a name is that of a tag in common use. */
  public static boolean isKnown(String name) {
    return KNOWN.contains(name);
  }

  /** Reads the value of a {@code Result} tag. */
  public static Result result(String written) {
    Result result =
        UserText.fold(written).matches("\\??")
            ? Result.UNKNOWN
            : Result.parse(written).orElse(null);
    if (result == null) {
      throw new NotationException(
          UserText.quote(written)
              + " is not a result; write 1-0, 0-1, 1/2-1/2, * or a score such as 29-19");
    }
    return result;
  }

  /** Writes tags, a line each. */
  public static String write(Map<String, String> tags) {
    StringBuilder text = new StringBuilder();
    tags.forEach(
        (name, value) ->
            text.append('[').append(name).append(" \"").append(escape(value, '"')).append("\"]\n"));
    return text.toString();
  }

  /** Escapes text that stands between marks, given the closing mark. */
  public static String escape(String text, char closer) {
    StringBuilder escaped = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if (c == closer || c == '\\') {
        escaped.append('\\').append((char) c);
      } else if (c == '\n') {
        escaped.append("\\n");
      } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
        escaped.append(String.format(Locale.ROOT, "\\u%04x", c));
      } else {
        escaped.appendCodePoint(c);
      }
    }
    return escaped.toString();
  }

  /** Undoes {@link #escape}; any other backslash stands for itself. */
  public static String unescape(CharSequence text) {
    StringBuilder unescaped = new StringBuilder();
    Matcher escape = ESCAPE.matcher(text);
    int done = 0;
    while (escape.find()) {
      unescaped.append(text, done, escape.start());
      char c = text.charAt(escape.start() + 1);
      unescaped.append(
          c == 'u' ? (char) Integer.parseInt(escape.group(1), 16) : c == 'n' ? '\n' : c);
      done = escape.end();
    }
    return unescaped.append(text, done, text.length()).toString();
  }
}
