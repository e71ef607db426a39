package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Positions that other programs write as a plain list of numbers. */
final class CellList {

  private CellList() {}

  static boolean isUsedBy(Notation notation) {
    return notation.firstCell() >= 0 || notation == Notation.KGP;
  }

  static String write(Notation notation, Position position) {
    int pits = position.rules().pits();
    String list =
        order(notation, pits).stream()
            .map(cell -> Integer.toString(position.seeds(cell)))
            .collect(Collectors.joining(","));
    return notation == Notation.KGP ? "<" + pits + "," + list + ">" : list;
  }

  static Position read(Notation notation, Ruleset rules, String text, Side toMove) {
    if (text.length() > UserText.MAX_POSITION_LENGTH) {
      throw new LimitExceededException(UserText.POSITION_TOO_LONG);
    }
    String place = notation + " position " + UserText.quote(text) + ": ";
    List<Integer> numbers = new ArrayList<>();
    for (String word :
        UserText.fold(text).replaceAll("^[<\\[(]|[>\\])]$", "").trim().split(" *[,;] *| +", -1)) {
      if (UserText.number(word) < 0) {
        throw new NotationException(
            place
                + "item "
                + (numbers.size() + 1)
                + ", "
                + UserText.quote(word)
                + ", is not a number of seeds");
      }
      numbers.add(UserText.number(word));
    }
    int pits = rules.pits();
    if (notation == Notation.KGP && numbers.remove(0) != pits) {
      throw new NotationException(
          place
              + "the first number is the board's size, and "
              + rules.id()
              + " has "
              + pits
              + " pits");
    }
    List<Cell> order = order(notation, pits);
    if (numbers.size() != order.size()) {
      throw new NotationException(
          place
              + "it has "
              + numbers.size()
              + " pits and stores, but "
              + rules.id()
              + " has "
              + order.size());
    }
    return Position.of(
        rules,
        toMove,
        order(Notation.ARRAY, pits).stream()
            .mapToInt(cell -> numbers.get(order.indexOf(cell)))
            .toArray());
  }

  private static List<Cell> order(Notation notation, int pits) {
    List<Cell> cells = new ArrayList<>();
    for (Side side : Side.values()) {
      for (int pit = 1; pit <= pits; pit++) {
        cells.add(Cell.pitOf(side, pit));
      }
      int storeAt =
          notation == Notation.KGP
              ? (side == Side.SOUTH ? 0 : 1)
              : notation == Notation.OPENSPIEL && side == Side.NORTH ? 0 : cells.size();
      cells.add(storeAt, Cell.storeOf(side));
    }
    return cells;
  }
}
