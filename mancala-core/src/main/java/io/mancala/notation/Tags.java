package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.Result;
import io.mancala.internal.text.UserText;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tags that mean something to the library, and the escapes of tag values and comments. */
final class Tags {
  static final String FORMAT = "MancalaFormat";
  static final String RULES = "Rules";
  static final String START = "Start";
  static final String NOTATION = "Notation";
  static final String RESULT = "Result";
  static final String TERMINATION = "Termination";
  static final String FINAL = "Final";
  static final String TITLE = "Title";
  static final String VARIANT = "Variant";
  static final String FEN = "FEN";
  static final String SET_UP = "SetUp";
  static final String VERSION = "1";

  /**
   * Tags that describe the game itself, so that a record works them out and does not store them.
   */
  static final List<String> DERIVED = List.of(FORMAT, RULES, START, NOTATION);

  /** Tags that make claims about how the game ended. */
  static final List<String> ENDING = List.of(RESULT, TERMINATION, FINAL);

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
  static String name(String written) {
    if (!NAME.matcher(written).matches()) {
      throw new NotationException(
          NotationException.Code.BAD_TAG,
          UserText.quote(written)
              + " is not a tag name: use up to 64 ASCII letters, digits and _, starting with a"
              + " letter");
    }
    return KNOWN.stream().filter(written::equalsIgnoreCase).findFirst().orElse(written);
  }

  static boolean isKnown(String name) {
    return KNOWN.contains(name);
  }

  static Result result(String written) {
    Result result = UserText.fold(written).matches("\\??") ? Result.UNKNOWN : Result.parse(written);
    if (result == null) {
      throw new NotationException(
          UserText.quote(written)
              + " is not a result; write 1-0, 0-1, 1/2-1/2, * or a score such as 29-19");
    }
    return result;
  }

  static String write(Map<String, String> tags) {
    StringBuilder text = new StringBuilder();
    tags.forEach(
        (name, value) ->
            text.append('[').append(name).append(" \"").append(escape(value, '"')).append("\"]\n"));
    return text.toString();
  }

  static String escape(String text, char closer) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              if (c == closer || c == '\\') {
                escaped.append('\\').append((char) c);
              } else if (c == '\n') {
                escaped.append("\\n");
              } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                escaped.append(String.format(Locale.ROOT, "\\u%04x", c));
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }

  /** Undoes {@link #escape}; any other backslash stands for itself. */
  static String unescape(CharSequence text) {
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
