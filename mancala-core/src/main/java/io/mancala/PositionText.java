package io.mancala;

import io.mancala.internal.Typed;
import java.util.Arrays;
import java.util.Locale;

/** The text form of a position: {@code 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N}, then any extra state. */
final class PositionText {
  private static final int MAX_LENGTH = 4096;

  private PositionText() {}

  static String write(Position position) {
    int pits = position.rules().pits();
    StringBuilder text = new StringBuilder();
    for (Side side : Side.values()) {
      for (int pit = 1; pit <= pits; pit++) {
        text.append(position.seeds(side, pit)).append(pit < pits ? ',' : ':');
      }
      text.append(position.store(side)).append('/');
    }
    text.append(position.isOver() ? '-' : position.toMove().letter());
    if (Arrays.stream(position.cells).skip(Layout.turn(pits) + 1L).anyMatch(cell -> cell != 0)) {
      text.append('/').append(position.rules().extraState().write(position.scratch()));
    }
    return text.toString();
  }

  static Position parse(Ruleset rules, String text) {
    if (text.length() > MAX_LENGTH) {
      throw new LimitExceededException(
          "a position's text is limited to " + MAX_LENGTH + " characters");
    }
    try {
      return read(rules, Typed.fold(text).toLowerCase(Locale.ROOT).split("/", -1));
    } catch (NotationException e) {
      throw new NotationException("position " + Typed.quote(text) + ": " + e.getMessage());
    }
  }

  private static Position read(Ruleset rules, String[] fields) {
    if (fields.length < 3 || fields.length > 4) {
      throw new NotationException(
          "expected South's pits:store/North's pits:store/S, N or -, as in "
              + rules.start()
              + " (a bare list of numbers needs its notation named)");
    }
    int[] counts = new int[Layout.turn(rules.pits())];
    readRow(rules, Side.SOUTH, fields[0], counts);
    readRow(rules, Side.NORTH, fields[1], counts);
    int[] cells = PositionSetup.cells(rules, counts);
    if (fields.length == 4) {
      rules.extraState().read(fields[3].replace(" ", ""), new Board(rules.pits(), cells));
    }
    String turn = fields[2].trim();
    return switch (turn) {
      case "s" -> PositionSetup.unfinished(rules, cells, Side.SOUTH);
      case "n" -> PositionSetup.unfinished(rules, cells, Side.NORTH);
      case "-" -> PositionSetup.finished(rules, cells);
      default ->
          throw new NotationException(
              "the player to move is " + Typed.quote(turn) + "; expected S, N or -");
    };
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
      counts[Layout.pit(pits, side, pit)] = count(row[pit - 1], Cell.pitOf(side, pit));
    }
    counts[Layout.store(pits, side)] = count(parts[1], Cell.storeOf(side));
  }

  private static int count(String text, Cell cell) {
    int count = Typed.number(text.trim());
    if (count < 0) {
      throw new NotationException(
          cell + " is " + Typed.quote(text) + ", which is not a number of seeds");
    }
    return count;
  }
}
