package io.mancala.referee;

import io.mancala.LimitExceededException;
import io.mancala.internal.text.Decoder;
import io.mancala.internal.text.UserText;
import io.mancala.notation.GameRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits a table into rows: by tabs or, as spreadsheets save it, by semicolons or commas with
 * quotes.
 */
final class RowReader {
  int line;
  private final BufferedReader in;
  private boolean afterReturn;
  private int taken;

  RowReader(InputStream stream) {
    in = new BufferedReader(new Decoder(stream));
  }

  /** Returns the next row's cells, or null at the end. */
  @Nullable List<String> next() {
    taken = 0;
    for (String text = readLine(); text != null; text = readLine()) {
      List<String> cells = split(text);
      String first = cells.get(0);
      if (!first.startsWith("#")
          && !first.equalsIgnoreCase("rules")
          && !String.join("", cells).isEmpty()) {
        return cells;
      }
    }
    return null;
  }

  private static List<String> split(String text) {
    char separator =
        text.contains("\t") ? '\t' : text.contains("|") ? '|' : text.contains(";") ? ';' : ',';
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

  private @Nullable String readLine() {
    StringBuilder text = new StringBuilder();
    line++;
    try {
      for (int c = in.read(); c >= 0; c = in.read()) {
        if (++taken > GameRecord.MAX_LENGTH) {
          throw new LimitExceededException(
              "line " + line + ": a row is limited to " + GameRecord.MAX_LENGTH + " characters");
        }
        boolean secondHalf = c == '\n' && afterReturn;
        afterReturn = c == '\r';
        if (c != '\n' && c != '\r') {
          text.append((char) c);
        } else if (!secondHalf) {
          return text.toString();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.length() == 0 ? null : text.toString();
  }
}
