package io.mancala.referee;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.internal.Row;
import io.mancala.internal.text.Decoder;
import io.mancala.internal.text.UserText;
import io.mancala.notation.GameRecord;
import io.mancala.rules.Rulesets;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Splits a table into rows: by tabs or, as spreadsheets save it, by semicolons or commas with
 * quotes. The first row of several columns decides the separator, and a heading their order.
 */
final class RowReader {
  private static final List<String> COLUMNS = List.of("rules", "start", "moves", "end");
  private static final String SEPARATORS = "\t|;,";
  private static final int MOST_LINES_A_ROW = 1000;

  /** A line this many times too long is taken to have no end. */
  private static final int ENDLESS = 64;

  /** The line on which the latest row began. */
  int line;

  private final BufferedReader in;
  private final Deque<String> pushedBack = new ArrayDeque<>();
  private int nextLine = 1;
  private boolean afterReturn;
  private char separator;

  /** Where each of {@link #COLUMNS} is; -1 for one that the heading lacks. */
  private int[] places = {0, 1, 2, 3};

  private List<String> heading = List.of();

  RowReader(InputStream stream) {
    in = new BufferedReader(new Decoder(stream));
  }

  /**
   * Returns the next row, or null at the end of the table.
   *
   * @throws NotationException if the row is too long or lacks a column; the next call goes on
   */
  @Nullable Row next() {
    long skipped = 0;
    for (String text = readRow(); text != null; text = readRow()) {
      if (text.length() > GameRecord.MAX_LENGTH) {
        throw new NotationException("a row is limited to " + GameRecord.MAX_LENGTH + " characters");
      }
      List<String> cells = split(text, separatorFor(text));
      if (!takeHeading(cells, text)
          && !cells.get(0).startsWith("#")
          && !String.join("", cells).isEmpty()
          && !text.matches("\uFEFF?sep=.")) {
        return arrange(cells, text);
      }
      skipped += text.length() + 1;
      if (skipped > GameRecord.MAX_LENGTH) {
        throw new LimitExceededException(
            "line "
                + line
                + ": the gap between rows is limited to "
                + GameRecord.MAX_LENGTH
                + " characters");
      }
    }
    return null;
  }

  private char separatorFor(String text) {
    return separator != 0
        ? separator
        : (char)
            SEPARATORS
                .chars()
                .filter(c -> split(text, (char) c).size() >= COLUMNS.size())
                .findFirst()
                .orElse(
                    SEPARATORS
                        .chars()
                        .filter(c -> split(text, (char) c).size() > 1)
                        .findFirst()
                        .orElse('\t'));
  }

  private boolean takeHeading(List<String> cells, String text) {
    List<String> names =
        cells.stream()
            .map(cell -> cell.replaceFirst("^# *", "").toLowerCase(Locale.ROOT))
            .collect(Collectors.toList());
    if (!names.contains("moves") || !names.contains("end")) {
      return names.get(0).equals("rules");
    }
    separator = separatorFor(text);
    heading = names;
    places = COLUMNS.stream().mapToInt(names::indexOf).toArray();
    return true;
  }

  private Row arrange(List<String> cells, String text) {
    if (Arrays.stream(places).anyMatch(place -> place >= cells.size())) {
      throw new NotationException(
          "expected rules, start, moves and end, separated by tabs, but found "
              + UserText.plural(cells.size(), "column"));
    }
    separator = separatorFor(text);
    for (int place = 0; place < Math.min(heading.size(), cells.size()); place++) {
      String meant = COLUMNS.contains(heading.get(place)) ? "" : columnOf(cells.get(place));
      if (!meant.isEmpty() && places[COLUMNS.indexOf(meant)] < 0) {
        throw new NotationException(
            "the column "
                + UserText.quote(heading.get(place))
                + " would be skipped, but looks like the "
                + meant
                + "; head it "
                + meant);
      }
    }
    String[] row =
        Arrays.stream(places)
            .mapToObj(place -> place < 0 ? "" : cells.get(place))
            .toArray(String[]::new);
    return new Row(row[0], row[1], row[2], row[3]);
  }

  /** Returns the column that a cell looks as if it belonged in, if that has a default; else "". */
  private static String columnOf(String cell) {
    String game = cell.split(":", 2)[0].trim();
    return Rulesets.presets().stream().anyMatch(preset -> preset.id().equalsIgnoreCase(game))
        ? "rules"
        : UserText.isPositionText(cell) || cell.matches("\\W*(\\d++\\W++){7}.*") ? "start" : "";
  }

  private static List<String> split(String text, char separator) {
    List<String> cells = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    boolean quoted = false;
    // Positions and ids have commas of their own: unless quotes protect those, only ", " separates.
    boolean bareCommas = separator == ',' && !text.contains("\"") && text.contains(":");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (c == separator && !quoted && (!bareCommas || text.startsWith(" ", i + 1))) {
        cells.add(UserText.fold(cell.toString()));
        cell.setLength(0);
      } else {
        cell.append(c);
      }
    }
    cells.add(UserText.fold(cell.toString()));
    return cells;
  }

  /** Returns a line, with those after it if a quoted cell goes on into them and is closed. */
  private @Nullable String readRow() {
    line = nextLine++;
    String first = readLine();
    if (first == null || first.startsWith("#") || !opensCell(first)) {
      return first;
    }
    List<String> more = new ArrayList<>();
    int length = first.length();
    for (String text = readLine(); text != null; text = readLine()) {
      more.add(text);
      length += text.length();
      if (hasOddQuotes(text) && !opensCell(text)) {
        nextLine += more.size();
        return first + "\n" + String.join("\n", more);
      }
      if (text.contains("\"")
          || more.size() == MOST_LINES_A_ROW
          || length > GameRecord.MAX_LENGTH) {
        break;
      }
    }
    Collections.reverse(more);
    more.forEach(pushedBack::push);
    return first;
  }

  private static boolean opensCell(String text) {
    int quote = text.lastIndexOf('"');
    return hasOddQuotes(text)
        && quote + 1 < text.length()
        && (quote == 0 || SEPARATORS.indexOf(text.charAt(quote - 1)) >= 0);
  }

  private static boolean hasOddQuotes(String text) {
    return text.chars().filter(c -> c == '"').count() % 2 == 1;
  }

  /** Returns a line, cut off just past the limit. */
  private @Nullable String readLine() {
    if (!pushedBack.isEmpty()) {
      return pushedBack.pop();
    }
    StringBuilder text = new StringBuilder();
    int taken = 0;
    try {
      for (int c = in.read(); c >= 0; c = in.read()) {
        if (++taken > ENDLESS * GameRecord.MAX_LENGTH) {
          throw new LimitExceededException(
              "line " + line + ": a row is limited to " + GameRecord.MAX_LENGTH + " characters");
        }
        boolean secondHalf = c == '\n' && afterReturn;
        afterReturn = c == '\r';
        if ((c == '\n' || c == '\r') && !secondHalf) {
          return text.toString();
        }
        if (!secondHalf && text.length() <= GameRecord.MAX_LENGTH) {
          text.append((char) c);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.length() == 0 ? null : text.toString();
  }
}
