package io.mancala;

import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text form of a position: {@code 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N}, then any extra state. */
final class PositionText {

  private PositionText() {}

  static String write(Setup setup) {
    StringBuilder text = new StringBuilder();
    int row = setup.counts.length / 2;
    boolean hasEnds = setup.rules.layout().hasEnds && row == setup.rules.pits() + 1;
    for (int first = 0; first < 2 * row; first += row) {
      for (int cell = first; cell < first + row - (hasEnds ? 2 : 1); cell++) {
        text.append(cell == first ? "" : ",").append(setup.counts[cell]);
      }
      text.append(':').append(setup.counts[first + row - 1]).append('/');
    }
    String field = hasEnds ? ends(setup) : Objects.toString(setup.extra, "");
    return text.append("?SN-".charAt(setup.turn + 1)) + (field.isEmpty() ? "" : "/" + field);
  }

  /** Returns the field that gives the end squares, such as {@code ends=3M,0}. */
  static String ends(Setup setup) {
    Layout layout = setup.rules.layout();
    String marked = Objects.toString(setup.extra, "");
    return layout.cells().stream()
        .filter(Cell::isNeutral)
        .map(end -> layout.text(setup.counts[end.index(setup.rules)], marked.contains(end.label())))
        .collect(Collectors.joining(",", "ends=", ""));
  }

  /** Reads that field into a board's counts and marks. */
  static Setup withEnds(Setup setup, String field) {
    Layout layout = setup.rules.layout();
    String square = "(\\d{1,5})(" + (layout.worth() > 0 ? layout.symbol() : "") + ")?";
    Matcher ends =
        Pattern.compile("(?i)ends=" + square + "," + square)
            .matcher(UserText.fold(field).replace(" ", ""));
    if (!ends.matches()) {
      throw new NotationException(
          "the fourth field must give both end squares, as in "
              + ends(setup.rules.start().toSetup()));
    }
    int[] counts = setup.counts();
    List<Cell> marked = new ArrayList<>();
    for (Side side : Side.values()) {
      Cell end = Cell.pitOf(side, layout.pits);
      boolean hasPiece = layout.worth() > 0 && ends.group(2 * side.index + 2) != null;
      counts[end.index(setup.rules)] =
          UserText.number(ends.group(2 * side.index + 1)) + (hasPiece ? layout.worth() : 0);
      marked.addAll(hasPiece ? List.of(end) : List.of());
    }
    return setup.with(counts, Marks.field(layout, marked));
  }

  static Position parse(Ruleset rules, String text) {
    Setup setup = read(rules, text);
    try {
      return setup.toPosition();
    } catch (NotationException e) {
      throw bad(text, e.reason());
    }
  }

  static Setup read(Ruleset rules, String text) {
    if (text.length() > UserText.MAX_POSITION_LENGTH) {
      throw new LimitExceededException(UserText.POSITION_TOO_LONG);
    }
    try {
      return read(rules, UserText.fold(text).toLowerCase(Locale.ROOT).split("/", -1));
    } catch (NotationException e) {
      throw bad(text, e.reason());
    }
  }

  private static NotationException bad(String text, String problem) {
    return new NotationException(
        NotationException.Code.BAD_POSITION, "position " + UserText.quote(text) + ": " + problem);
  }

  private static Setup read(Ruleset rules, String[] fields) {
    if (fields.length < 3 || fields.length > 4) {
      throw new NotationException(
          "expected South's pits:store/North's pits:store/S, N or -, as in "
              + rules.start()
              + " (a bare list of numbers needs its notation named)");
    }
    int[] counts = new int[Cells.turn(rules.pits())];
    readRow(rules, Side.SOUTH, fields[0], counts);
    readRow(rules, Side.NORTH, fields[1], counts);
    String mark = fields[2].trim();
    int turn = List.of("s", "n", "-").indexOf(mark);
    if (turn < 0) {
      throw new NotationException(
          "the player to move is " + UserText.quote(mark) + "; expected S, N or -");
    }
    if (fields.length == 4 && fields[3].isEmpty()) {
      throw new NotationException("the fourth field is empty");
    }
    return new Setup(rules, counts, turn, null, true)
        .withExtraState(fields.length == 4 ? fields[3] : "");
  }

  private static void readRow(Ruleset rules, Side side, String field, int[] counts) {
    String[] parts = field.split(":", -1);
    if (parts.length != 2) {
      throw new NotationException(side + "'s row needs one colon, between the pits and the store");
    }
    String[] row = parts[0].split("[,;]", -1);
    int pits = rules.pits();
    int own = rules.layout().ownPits();
    if (row.length != own) {
      throw new NotationException(
          side + "'s row has " + row.length + " pits, but " + rules.id() + " has " + own);
    }
    for (int pit = 1; pit <= own; pit++) {
      counts[Cells.pit(pits, side.index, pit)] = count(row[pit - 1], Cell.pitOf(side, pit));
    }
    String store = parts[1].trim();
    boolean inDebt = store.startsWith("-") && rules.traits().has(Trait.STORES_SHRINK);
    counts[Cells.store(pits, side.index)] =
        inDebt
            ? -count(store.substring(1), Cell.storeOf(side))
            : count(parts[1], Cell.storeOf(side));
  }

  private static int count(String text, Cell cell) {
    int count = UserText.number(text.trim());
    if (count < 0) {
      throw new NotationException(
          cell + " is " + UserText.quote(text) + ", which is not a number of seeds");
    }
    return count;
  }
}
