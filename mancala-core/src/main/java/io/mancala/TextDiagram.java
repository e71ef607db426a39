package io.mancala;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** Draws a board in plain text: North's row on top with its store on the left. */
final class TextDiagram {
  private static final int DOTS_A_LINE = 4;

  private final Layout layout;
  private final boolean inNumbers;
  private final int width;

  /** What each cell shows. In dots, that may take several lines. */
  private final Map<Cell, String> contents = new HashMap<>();

  TextDiagram(Layout layout, int[] counts, Predicate<Cell> marked, boolean inNumbers) {
    this.layout = layout;
    this.inNumbers = inNumbers;
    for (int at = 0; at < counts.length; at++) {
      Cell cell = layout.cell(at);
      boolean isMarked = !cell.isStore() && marked.test(cell);
      int seeds = counts[at] - (isMarked ? layout.worth() : 0);
      String dots = (isMarked ? layout.symbol() : "") + repeat("o", seeds);
      contents.put(cell, inNumbers || seeds < 0 ? layout.text(counts[at], isMarked) : dots);
    }
    width =
        inNumbers
            ? contents.values().stream().mapToInt(String::length).reduce(2, Math::max)
            : DOTS_A_LINE;
  }

  String draw() {
    List<String> lines = new ArrayList<>(List.of(line(0, this::label)));
    for (int row = 0; row < 3; row++) {
      int longest = 1;
      for (Cell cell : layout.cells()) {
        longest =
            Math.max(
                longest, layout.row(cell) == row ? contents.getOrDefault(cell, "").length() : 0);
      }
      for (int from = 0; from < longest; from += width) {
        int shown = from;
        lines.add(line(row, cell -> box(cell, shown)));
      }
    }
    lines.add(line(2, this::label));
    return String.join("\n", lines);
  }

  private String line(int row, Function<Cell, String> text) {
    String[] columns = new String[layout.columns()];
    Arrays.fill(columns, repeat(" ", width + 2));
    layout.cells().stream()
        .filter(cell -> layout.row(cell) == row)
        .forEach(cell -> columns[layout.column(cell)] = text.apply(cell));
    return String.join("", columns).replaceFirst(" +$", "");
  }

  private String label(Cell cell) {
    return repeat(" ", width + 1 - cell.label().length()) + cell.label() + " ";
  }

  private String box(Cell cell, int from) {
    String all = Objects.requireNonNull(contents.get(cell));
    String part = all.substring(Math.min(from, all.length()), Math.min(from + width, all.length()));
    String gap = repeat(" ", width - part.length());
    String brackets = cell.isStore() ? "[]" : cell.isNeutral() ? "{}" : "()";
    return brackets.charAt(0)
        + (inNumbers || !part.contains("o") ? gap + part : part + gap)
        + brackets.charAt(1);
  }

  private static String repeat(String text, int times) {
    return String.join("", Collections.nCopies(Math.max(0, times), text));
  }
}
