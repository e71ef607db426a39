package io.mancala;

import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.List;
import java.util.Locale;

/** The text form of a position: {@code 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N}, then any extra state. */
final class PositionText {

  private PositionText() {}

  static String write(Setup setup) {
    int row = setup.counts.length / 2;
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < setup.counts.length; cell++) {
      int left = row - cell % Math.max(1, row);
      text.append(setup.counts[cell]).append(left == 1 ? '/' : left == 2 ? ':' : ',');
    }
    text.append("?SN-".charAt(setup.turn + 1));
    return setup.extra == null || setup.extra.isEmpty()
        ? text.toString()
        : text + "/" + setup.extra;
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
    return new Setup(rules, counts, turn, fields.length == 4 ? fields[3] : "", true);
  }

  private static void readRow(Ruleset rules, Side side, String field, int[] counts) {
    String[] parts = field.split(":", -1);
    if (parts.length != 2) {
      throw new NotationException(side + "'s row needs one colon, between the pits and the store");
    }
    String[] row = parts[0].split("[,;]", -1);
    int pits = rules.pits();
    if (row.length != pits) {
      throw new NotationException(
          side + "'s row has " + row.length + " pits, but " + rules.id() + " has " + pits);
    }
    for (int pit = 1; pit <= pits; pit++) {
      counts[Cells.pit(pits, side.index, pit)] = count(row[pit - 1], Cell.pitOf(side, pit));
    }
    counts[Cells.store(pits, side.index)] = count(parts[1], Cell.storeOf(side));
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
