package io.mancala.notation.dialects;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The board as South sees it on the table: {@code 0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 2} is the left
 * store, the far row, the near row and the right store. Our own diagram is read too.
 */
final class TableDialect extends NativeDialect implements BoardForm {
  private static final Pattern BOX = Pattern.compile("([(\\[])([^()\\[\\]]*+)[)\\]]");
  private static final Pattern UPSIDE_DOWN = Pattern.compile("(?i)\\s*S\\d+\\s+S\\d");
  private static final Pattern DOTS = Pattern.compile("o*");

  /** Returns whether text is a diagram, which no other form is like. */
  static boolean isDiagram(String text) {
    return text.contains(")(") || (text.contains("(") && text.contains("["));
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    if (isDiagram(UserText.fold(text))) {
      return readDiagram(rules, UserText.fold(text));
    }
    List<String[]> lines = new ArrayList<>();
    for (String line : text.split("[/／\\r\\n]", -1)) {
      if (!UserText.fold(line).isEmpty()) {
        lines.add(UserText.fold(line).split("\\|", -1));
      }
    }
    int[] stores = lines.size() == 3 ? row(String.join(" ", lines.get(1))) : new int[0];
    if (lines.size() == 2 && lines.get(0).length == 2 && lines.get(1).length == 2) {
      stores = row(lines.get(0)[0] + " " + lines.get(1)[1]);
      lines =
          List.of(new String[] {lines.get(0)[1]}, new String[0], new String[] {lines.get(1)[0]});
    }
    if (stores.length != 2
        || Math.min(stores[0], stores[1]) < 0
        || lines.get(0).length != 1
        || lines.get(2).length != 1) {
      throw new NotationException(
          "expected the left store | the far row / the near row | the right store, as in "
              + write(rules.start()));
    }
    return BoardForm.of(
        rules,
        row(lines.get(2)[0]),
        stores[1],
        BoardForm.reversed(row(lines.get(0)[0])),
        stores[0]);
  }

  /** Reads counts, among which X is a tuzdyk. */
  private static int[] row(String text) {
    String[] words = text.trim().replaceAll(PlayOkDialect.MARK, "X").split(" *[,;] *| +", -1);
    int[] row = BoardForm.numbers(String.join(" ", words).replaceAll("\\bX\\b", "0"));
    Arrays.setAll(row, i -> words[i].equals("X") ? -1 : row[i]);
    return row;
  }

  /** A diagram in dots may take several lines for a row, or for the stores. */
  private static Setup readDiagram(Ruleset rules, String text) {
    if (UPSIDE_DOWN.matcher(text).lookingAt()) {
      throw new NotationException("the diagram has South's labels on top; North's row goes there");
    }
    List<List<String>> parts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Matcher box = BOX.matcher(text); box.find(); ) {
      parts
          .get(box.group(1).equals("[") ? 1 : parts.get(1).isEmpty() ? 0 : 2)
          .add(box.group(2).trim());
    }
    int[] stores = columns(parts.get(1), 2);
    int[] north = BoardForm.reversed(columns(parts.get(0), rules.pits()));
    return BoardForm.of(rules, columns(parts.get(2), rules.pits()), stores[1], north, stores[0]);
  }

  private static int[] columns(List<String> boxes, int width) {
    boolean dots = boxes.stream().allMatch(box -> DOTS.matcher(box).matches() || box.equals("X"));
    if (boxes.isEmpty() || (dots ? boxes.size() % width != 0 : boxes.size() != width)) {
      throw new NotationException(
          "the diagram has " + boxes.size() + " boxes in a row that should have " + width);
    }
    int[] seeds = new int[width];
    for (int i = 0; i < boxes.size(); i++) {
      String box = boxes.get(i);
      int[] count = dots && !box.equals("X") ? new int[] {box.length()} : row(box);
      if (count.length != 1) {
        throw new NotationException(UserText.quote(box) + " is not a number of seeds");
      }
      seeds[i % width] += count[0];
    }
    return seeds;
  }

  @Override
  public String write(Position position) {
    List<String> rows = new ArrayList<>();
    for (Side side : List.of(Side.NORTH, Side.SOUTH)) {
      List<String> row = new ArrayList<>();
      for (int pit = 1; pit <= position.rules().pits(); pit++) {
        row.add(
            side == Side.NORTH ? 0 : row.size(),
            position.isMarked(side, pit) ? "X" : Integer.toString(position.seeds(side, pit)));
      }
      rows.add(String.join(" ", row));
    }
    return position.store(Side.NORTH)
        + " | "
        + String.join(" / ", rows)
        + " | "
        + position.store(Side.SOUTH);
  }
}
