package io.mancala.text;

import java.util.Locale;
import java.util.stream.IntStream;

/** Folds text as people type it to ASCII, and makes it safe to repeat in a message. */
public final class UserText {
  /** The limit on a position's text, in any notation. */
  public static final int MAX_POSITION_LENGTH = 4096;

  public static final String POSITION_TOO_LONG =
      "a position's text is limited to " + MAX_POSITION_LENGTH + " characters";

  private static final int QUOTE_LENGTH = 100;

  private UserText() {}

  /** Returns whether text is meant as our own position text, well formed or not. */
  public static boolean isPositionText(String text) {
    String folded = fold(text);
    return folded.contains(":") && folded.contains("/");
  }

  /**
   * Maps full-width forms, any script's digits, and all spaces and dashes to ASCII; line breaks
   * become spaces.
   */
  public static char fold(char c) {
    if (c < 0x7F) {
      return Character.isWhitespace(c) ? ' ' : c;
    }
    if (c >= 0xFF01 && c <= 0xFF5E) {
      return (char) (c - 0xFF01 + '!');
    }
    if (Character.isDigit(c)) {
      return (char) ('0' + Character.digit(c, 10));
    }
    if (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || c == 0x85) {
      return ' ';
    }
    if (Character.getType(c) == Character.DASH_PUNCTUATION || c == '−') {
      return '-';
    }
    return switch (c) {
      case '、' -> ',';
      case '。', '…' -> '.';
      default -> c;
    };
  }

  /** Folds each character and trims the ends. */
  public static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = fold(chars[i]);
    }
    return new String(chars).trim();
  }

  /**
   * Returns the value of ASCII digits, capped at {@code Integer.MAX_VALUE}; -1 for anything else.
   */
  public static int number(String digits) {
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      char c = digits.charAt(i);
      if (c < '0' || c > '9') {
        return -1;
      }
      value = Math.min(Integer.MAX_VALUE, value * 10 + c - '0');
    }
    return digits.isEmpty() ? -1 : (int) value;
  }

  /**
   * Returns the text in quotes, shortened, and with no control character that a terminal would
   * obey.
   */
  public static String quote(String text) {
    String shown = text.length() > QUOTE_LENGTH ? text.substring(0, QUOTE_LENGTH) + "..." : text;
    return '"' + shown.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?") + '"';
  }

  /** Returns a count with its noun, such as {@code 1 seed} or {@code 4 seeds}. */
  public static String plural(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns a margin with its sign: {@code +4}, {@code 0} or {@code -4}. */
  public static String signed(int margin) {
    return (margin > 0 ? "+" : "") + margin;
  }

  /** Returns a text with its first letter in upper case. */
  public static String capitalised(String text) {
    int first = Math.min(1, text.length());
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** Returns an enum constant as codes and keys spell it: {@code empty-pit}. */
  public static String code(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns the fewest letters to add, remove or change to turn one text into another. */
  public static int edits(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int[] above = row.clone();
      row[0] = i + 1;
      for (int j = 0; j < to.length(); j++) {
        int changed = above[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        row[j + 1] = Math.min(changed, Math.min(row[j], above[j + 1]) + 1);
      }
    }
    return row[to.length()];
  }

  /**
   * Returns the id by which stored rules are read. One-pit Oware with {@code repetition=fed} is
   * refused without a limit on idle moves, so it gets the largest.
   */
  public static String storedRules(String id) {
    return id.matches("oware:pits=1,.*repetition=fed") ? id + ",idle=999" : id;
  }
}
