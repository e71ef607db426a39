package io.mancala.referee;

import io.mancala.LimitExceededException;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Checks a table's rows as {@link Conformance#check} does, for a caller who splits them into cells,
 * as a CSV library does. Not safe across threads.
 */
public final class RowChecker {
  private static final List<String> COLUMNS = List.of("rules", "start", "moves", "end");
  private static final int MOST_TITLE_LINES = 5;

  private final ReadOptions options;
  private final Consumer<RowVerdict> verdicts;
  private List<String> heading = COLUMNS;

  /**
   * The verdicts on the first lines with no game or position, which are a title if a heading
   * follows.
   */
  private final List<RowVerdict> held = new ArrayList<>();

  private boolean hasBegun;

  /** The characters that have been skipped since the last row. */
  private long gap;

  /** Starts a table, with options that say how to read its rules and moves. */
  public RowChecker(ReadOptions options, Consumer<RowVerdict> verdicts) {
    this.options = options;
    this.verdicts = verdicts;
  }

  /**
   * Takes the cells of the next row, which begins on a line that is counted from 1.
   *
   * @throws LimitExceededException if the gap between rows seems to have no end
   */
  public void add(int line, List<String> row) {
    List<String> cells = row.stream().map(UserText::fold).collect(Collectors.toList());
    List<String> names =
        cells.stream()
            .map(cell -> cell.replaceFirst("^# *", "").toLowerCase(Locale.ROOT))
            .collect(Collectors.toList());

    boolean namesColumns = names.contains("moves") && names.contains("end");
    gap += 1 + row.stream().mapToLong(String::length).sum();
    if (namesColumns || names.indexOf("rules") == 0) {
      heading = namesColumns ? names : heading;
      held.clear();
      hasBegun = true;
    } else if (!String.join("", cells).isEmpty() && !cells.get(0).startsWith("#")) {
      gap = 0;
      held.add(judge(line, cells));
      if (hasBegun
          || cells.stream().anyMatch(cell -> !columnOf(cell).isEmpty())
          || held.size() > MOST_TITLE_LINES
          || held.get(held.size() - 1).kind() != RowVerdict.Kind.UNREADABLE) {
        finish();
      }
    }
    if (gap > GameRecord.MAX_LENGTH) {
      throw new LimitExceededException(
          String.format(
              "line %s: the gap between rows is limited to %s characters",
              line, GameRecord.MAX_LENGTH));
    }
  }

  /** Passes on any verdicts that were held back. Call it after the last row. */
  public void finish() {
    held.forEach(verdicts);
    held.clear();
    hasBegun = true;
  }

  private RowVerdict judge(int line, List<String> cells) {
    if (cells.stream().mapToLong(String::length).sum() > GameRecord.MAX_LENGTH) {
      return RowVerdict.unreadable(
          line, "a row is limited to " + GameRecord.MAX_LENGTH + " characters");
    }
    if (COLUMNS.stream().anyMatch(column -> heading.indexOf(column) >= cells.size())) {
      return RowVerdict.unreadable(
          line,
          "expected rules, start, moves and end, separated by tabs, but found "
              + UserText.plural(cells.size(), "column"));
    }
    for (int place = 0; place < Math.min(heading.size(), cells.size()); place++) {
      String meant = COLUMNS.contains(heading.get(place)) ? "" : columnOf(cells.get(place));
      if (!meant.isEmpty() && !heading.contains(meant)) {
        return RowVerdict.unreadable(
            line,
            String.format(
                "the column %s would be skipped, but looks like the %s; head it %s",
                UserText.quote(heading.get(place)), meant, meant));
      }
    }
    return RowVerdict.on(
        line,
        column -> heading.contains(column) ? cells.get(heading.indexOf(column)) : "",
        options);
  }

  /** Returns the column that a cell looks as if it belonged in, if that has a default; else "". */
  private static String columnOf(String cell) {
    String game = cell.split(":", 2)[0].trim();
    return Rulesets.presets().stream().anyMatch(preset -> preset.id().equalsIgnoreCase(game))
        ? "rules"
        : UserText.isPositionText(cell) || cell.matches("\\W*(\\d++\\W++){7}.*") ? "start" : "";
  }
}
