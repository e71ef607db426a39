package io.mancala.notation.dialects;

import io.mancala.Layout;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Trait;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The board as South sees it on the table: {@code 0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 2} is the left
 * store, the far row, the near row and the right store. An end square stands at the end of the row
 * that it follows. Our own diagram is read too.
 */
final class TableDialect extends NativeDialect implements BoardForm {
  private static final Pattern BOX = Pattern.compile("([(\\[{])([^()\\[\\]{}]*+)[)\\]}]");
  private static final Pattern UPSIDE_DOWN = Pattern.compile("(?i)\\s*S\\d+\\s+S\\d");
  private static final Pattern DOTS = Pattern.compile("[A-Z]?o*");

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
    List<String> stores = lines.size() == 3 ? words(String.join(" ", lines.get(1))) : List.of();
    if (lines.size() == 2 && lines.get(0).length == 2 && lines.get(1).length == 2) {
      stores = words(lines.get(0)[0] + " " + lines.get(1)[1]);
      lines =
          List.of(new String[] {lines.get(0)[1]}, new String[0], new String[] {lines.get(1)[0]});
    }
    if (stores.size() != 2 || lines.get(0).length != 1 || lines.get(2).length != 1) {
      throw new NotationException(
          "expected the left store | the far row / the near row | the right store, as in "
              + write(rules.start()));
    }
    return board(rules, words(lines.get(0)[0]), words(lines.get(2)[0]), stores);
  }

  private static List<String> words(String text) {
    return List.of(text.trim().split(" *[,;] *| +", -1));
  }

  /** Sets up a board from the words for its cells, each list from the left. */
  private static Setup board(
      Ruleset rules, List<String> far, List<String> near, List<String> stores) {
    int[] stored = new int[2];
    for (int i = 0; i < 2; i++) {
      boolean inDebt = stores.get(i).startsWith("-") && rules.traits().has(Trait.STORES_SHRINK);
      stored[i] = (inDebt ? -1 : 1) * BoardForm.numbers(stores.get(i).substring(inDebt ? 1 : 0))[0];
    }
    return BoardForm.of(
        rules,
        row(rules.layout(), near),
        stored[1],
        BoardForm.reversed(row(rules.layout(), far)),
        stored[0]);
  }

  /** Reads counts, any of which may have the layout's mark. */
  private static int[] row(Layout layout, List<String> words) {
    String symbol = layout.symbol().equals("X") ? PlayOkDialect.MARK : "(?i)" + layout.symbol();
    Pattern marked = Pattern.compile((layout.worth() > 0 ? "(\\d*)" : "(0?)") + symbol);
    List<String> counts = new ArrayList<>();
    for (String word : words) {
      Matcher mark = marked.matcher(word);
      counts.add(mark.matches() ? mark.replaceFirst("0$1") : word);
    }
    int[] row = BoardForm.numbers(String.join(",", counts));
    Arrays.setAll(row, i -> counts.get(i).equals(words.get(i)) ? row[i] : ~row[i]);
    return row;
  }

  private static Setup readDiagram(Ruleset rules, String text) {
    if (UPSIDE_DOWN.matcher(text).lookingAt()) {
      throw new NotationException("the diagram has South's labels on top; North's row goes there");
    }
    List<List<String>> parts = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Matcher box = BOX.matcher(text); box.find(); ) {
      parts
          .get(!box.group(1).equals("(") ? 1 : parts.get(1).isEmpty() ? 0 : 2)
          .add(box.group(2).trim());
    }
    int pits = rules.layout().ownPits();
    List<String> middle = columns(parts.get(1), rules.layout().columns() - pits);
    List<String> far = columns(parts.get(0), pits);
    List<String> near = columns(parts.get(2), pits);
    if (middle.size() > 2) {
      far.add(0, middle.remove(1));
      near.add(middle.remove(1));
    }
    return board(rules, far, near, middle);
  }

  /** Returns the word for each column. A diagram in dots may take several lines for one row. */
  private static List<String> columns(List<String> boxes, int width) {
    boolean inDots =
        boxes.stream().allMatch(box -> DOTS.matcher(box).matches() || box.startsWith("-"));
    if (boxes.isEmpty() || (inDots ? boxes.size() % width != 0 : boxes.size() != width)) {
      throw new NotationException(
          "the diagram has " + boxes.size() + " boxes in a row that should have " + width);
    }
    List<String> words = new ArrayList<>(boxes.subList(0, width));
    for (int i = width; i < boxes.size(); i++) {
      words.set(i % width, words.get(i % width) + boxes.get(i));
    }
    words.replaceAll(
        word ->
            inDots && !word.startsWith("-")
                ? word.replaceAll("[^o]", "").length() + word.replace("o", "")
                : word);
    for (String word : words) {
      if (word.isEmpty() || words(word).size() != 1) {
        throw new NotationException(UserText.quote(word) + " is not a number of seeds");
      }
    }
    return words;
  }

  @Override
  public String write(Position position) {
    Layout layout = position.rules().layout();
    List<String> cells =
        layout.cells().stream()
            .map(cell -> layout.text(position.seeds(cell), position.isMarked(cell)))
            .collect(Collectors.toList());
    int pits = position.rules().pits();
    List<String> far = new ArrayList<>(cells.subList(pits + 1, 2 * pits + 1));
    Collections.reverse(far);
    String near = String.join(" ", cells.subList(0, pits));
    return String.format(
        "%s | %s / %s | %s", cells.get(2 * pits + 1), String.join(" ", far), near, cells.get(pits));
  }
}
