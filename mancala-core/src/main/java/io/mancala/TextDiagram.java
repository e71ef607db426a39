package io.mancala;

import java.util.Arrays;
import java.util.Collections;
import java.util.StringJoiner;

/** Draws a position in plain text: North's row on top with its store on the left. */
final class TextDiagram {
  private static final int DOTS_A_LINE = 4;

  private final Position position;
  private final boolean counts;
  private final int pits;
  private final int width;
  private final StringJoiner lines = new StringJoiner("\n");

  private TextDiagram(Position position, boolean counts) {
    this.position = position;
    this.counts = counts;
    this.pits = position.rules().pits();
    int most = Arrays.stream(position.cells, 0, Layout.turn(pits)).max().orElse(0);
    this.width = counts ? Math.max(2, Integer.toString(most).length()) : DOTS_A_LINE;
  }

  static String draw(Position position, boolean counts) {
    TextDiagram diagram = new TextDiagram(position, counts);
    diagram.labels(Side.NORTH);
    diagram.row(Side.NORTH);
    diagram.stores();
    diagram.row(Side.SOUTH);
    diagram.labels(Side.SOUTH);
    return diagram.lines.toString();
  }

  private void labels(Side side) {
    StringBuilder line = new StringBuilder(pad("", width + 1));
    for (int column = 1; column <= pits; column++) {
      line.append(pad(side.letter() + Integer.toString(pitAt(side, column)), width + 2));
    }
    lines.add(line);
  }

  private void row(Side side) {
    int height = 1;
    for (int pit = 1; pit <= pits; pit++) {
      height = Math.max(height, height(position.seeds(side, pit)));
    }
    for (int level = 0; level < height; level++) {
      StringBuilder line = new StringBuilder(pad("", width + 2));
      for (int column = 1; column <= pits; column++) {
        int pit = pitAt(side, column);
        line.append('(')
            .append(
                position.isMarked(side, pit)
                    ? pad("X", width)
                    : content(position.seeds(side, pit), level))
            .append(')');
      }
      lines.add(line);
    }
  }

  private void stores() {
    int north = position.store(Side.NORTH);
    int south = position.store(Side.SOUTH);
    for (int level = 0; level < height(Math.max(north, south)); level++) {
      lines.add(
          "["
              + content(north, level)
              + "]"
              + pad("", pits * (width + 2))
              + "["
              + content(south, level)
              + "]");
    }
  }

  private int pitAt(Side side, int column) {
    return side == Side.SOUTH ? column : pits + 1 - column;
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
