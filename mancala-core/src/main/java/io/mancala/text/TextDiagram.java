package io.mancala.text;

import io.mancala.cells.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** Draws a board in plain text: North's row on top with its store on the left. */
public final class TextDiagram {
  private static final int DOTS_A_LINE = 4;

  private final int[] cells;
  private final IntPredicate marked;
  private final boolean counts;
  private final int pits;
  private final int width;
  private final List<CharSequence> lines = new ArrayList<>();

  private TextDiagram(int[] cells, IntPredicate marked, boolean counts) {
    this.cells = cells;
    this.marked = marked;
    this.counts = counts;
    this.pits = cells.length / 2 - 1;
    int most = Arrays.stream(cells).max().orElse(0);
    this.width = counts ? Math.max(2, Integer.toString(most).length()) : DOTS_A_LINE;
  }

  /** Draws the pits and stores of a {@link Cells} array, in numbers or else in dots. */
  public static String draw(int[] cells, IntPredicate marked, boolean counts) {
    TextDiagram diagram = new TextDiagram(cells, marked, counts);
    diagram.labels(1);
    diagram.row(1);
    diagram.stores();
    diagram.row(0);
    diagram.labels(0);
    return String.join("\n", diagram.lines);
  }

  private void labels(int side) {
    StringBuilder line = new StringBuilder(pad("", width + 1));
    for (int column = 1; column <= pits; column++) {
      line.append(pad((side == 0 ? "S" : "N") + pitAt(side, column), width + 2));
    }
    lines.add(line);
  }

  private void row(int side) {
    int first = Cells.first(pits, side);
    int height = height(Arrays.stream(cells, first, first + pits).max().orElse(0));
    for (int level = 0; level < height; level++) {
      StringBuilder line = new StringBuilder(pad("", width + 2));
      for (int column = 1; column <= pits; column++) {
        int cell = Cells.pit(pits, side, pitAt(side, column));
        line.append('(')
            .append(marked.test(cell) ? pad("X", width) : content(cells[cell], level))
            .append(')');
      }
      lines.add(line);
    }
  }

  private void stores() {
    int north = cells[Cells.store(pits, 1)];
    int south = cells[Cells.store(pits, 0)];
    for (int level = 0; level < height(Math.max(north, south)); level++) {
      String between = pad("", pits * (width + 2));
      lines.add("[" + content(north, level) + "]" + between + "[" + content(south, level) + "]");
    }
  }

  private int pitAt(int side, int column) {
    return side == 0 ? column : pits + 1 - column;
  }

  private int height(int seeds) {
    return counts ? 1 : Math.max(1, (seeds + DOTS_A_LINE - 1) / DOTS_A_LINE);
  }

  private String content(int seeds, int level) {
    if (counts) {
      return pad(Integer.toString(seeds), width);
    }
    int dots = Math.max(0, Math.min(DOTS_A_LINE, seeds - level * DOTS_A_LINE));
    return repeat("o", dots) + repeat(" ", DOTS_A_LINE - dots);
  }

  private static String pad(String text, int width) {
    return repeat(" ", Math.max(0, width - text.length())) + text;
  }

  private static String repeat(String text, int times) {
    return String.join("", Collections.nCopies(times, text));
  }
}
