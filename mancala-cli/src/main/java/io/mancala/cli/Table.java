package io.mancala.cli;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import io.mancala.referee.Conformance;
import io.mancala.referee.RowChecker;
import io.mancala.referee.RowVerdict;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the rows for {@code check}: separated by tabs, or as spreadsheets save them. */
final class Table {
  private static final int SAMPLE = 1 << 16;

  /** A comma with a space comes first, since positions have commas of their own. */
  private static final List<String> SEPARATORS = List.of("\t", "|", ";", ", ", ",");

  private static final Pattern HEADING =
      Pattern.compile("(?i)(?=.*\\bmoves\\b)(?=.*\\bend\\b)\\D*");

  private Table() {}

  static void check(Reader text, ReadOptions options, Consumer<RowVerdict> verdicts)
      throws IOException {
    BufferedReader in = new BufferedReader(text);
    String separator = separator(in);
    if (separator.equals("\t")) {
      Conformance.check(in, options, verdicts);
      return;
    }
    RowChecker checker = new RowChecker(options, verdicts);
    Limited limited = new Limited(in);
    CSVParser parser =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setLenientEof(false)
            .get()
            .parse(limited);
    try {
      for (CSVRecord row : parser) {
        if (!row.get(0).startsWith("sep=")) {
          checker.add(limited.line, row.toList());
        }
        limited.beginRow(parser.getCurrentLineNumber() + 1);
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new NotationException("a quotation mark in this row is not closed")
            .at(limited.line, 1);
      }
      throw e;
    } finally {
      checker.finish();
    }
  }

  /** Returns the separator that makes a heading, or four columns, of the most lines. */
  private static String separator(BufferedReader in) throws IOException {
    StringBuilder sample = new StringBuilder();
    in.mark(SAMPLE);
    for (int c = in.read(); c >= 0 && sample.append((char) c).length() < SAMPLE; ) {
      c = in.read();
    }
    in.reset();
    List<String> lines =
        sample
            .toString()
            .lines()
            .filter(line -> !line.startsWith("#") || HEADING.matcher(line).matches())
            .map(line -> line.replaceAll("\"([a-zA-Z]*+)\"|\"[^\"]*+\"", "$1"))
            .toList();
    return Collections.max(SEPARATORS, Comparator.comparingLong(each -> rows(lines, each)));
  }

  /** A heading shows the separator best, since it has no positions in it. */
  private static long rows(List<String> lines, String separator) {
    long rows = 0;
    for (String line : lines) {
      List<String> cells =
          List.of(line.toLowerCase(Locale.ROOT).split(Pattern.quote(separator), -1));
      boolean isHeading =
          cells.stream().filter(cell -> cell.matches("\\W*(moves|end)\\W*")).count() == 2;
      rows += isHeading ? SAMPLE : cells.size() >= 4 ? 1 : 0;
    }
    return rows;
  }

  /** Stops a row that has no end, which the parser would hold in memory whole. */
  private static final class Limited extends FilterReader {
    int line = 1;
    private long taken;

    Limited(Reader in) {
      super(in);
    }

    void beginRow(long at) {
      line = (int) at;
      taken = 0;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      if (taken > 4L * GameRecord.MAX_LENGTH) {
        throw new LimitExceededException(
            "line " + line + ": a row is limited to " + GameRecord.MAX_LENGTH + " characters");
      }
      int count = super.read(into, offset, length);
      taken += count;
      return count;
    }
  }
}
