package io.mancala.notation.dialects;

import io.mancala.Cell;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a notation writes a position. */
public interface BoardForm {
  /** Reads a board, without asking whether it is a position. */
  Setup read(Ruleset rules, String text);

  /** Writes a position. */
  String write(Position position);

  /** Returns who is to move if neither the text nor the caller says; null if that must be said. */
  default @Nullable Side usualMover() {
    return null;
  }

  /** Returns the rules of a board that is said to be under these. */
  default Ruleset rules(Ruleset named, String text) {
    return named;
  }

  /** Returns the counts in a list that is separated by commas, semicolons or spaces. */
  static int[] numbers(String list) {
    String[] words = UserText.fold(list).split(" *[,;] *| +", -1);
    int[] numbers = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = UserText.number(words[i]);
      if (numbers[i] < 0) {
        throw new NotationException(
            "item " + (i + 1) + ", " + UserText.quote(words[i]) + ", is not a number of seeds");
      }
    }
    return numbers;
  }

  /** Writes South's pits and then North's, in sowing order. */
  static String pits(Position position, String separator) {
    return position.rules().layout().cells().stream()
        .filter(cell -> !cell.isStore())
        .map(pit -> Integer.toString(position.seeds(pit)))
        .collect(Collectors.joining(separator));
  }

  /** Writes South's store and then North's. */
  static String stores(Position position, String separator) {
    return position.store(Side.SOUTH) + separator + position.store(Side.NORTH);
  }

  /** Writes counts with commas between them. */
  static String join(int[] counts) {
    return Arrays.stream(counts).mapToObj(Integer::toString).collect(Collectors.joining(","));
  }

  /** Sets up a board from South's pits followed by North's, and its stores. */
  static Setup of(Ruleset rules, int[] pits, int southStore, int northStore) {
    int[] south = Arrays.copyOf(pits, pits.length / 2);
    int[] north = Arrays.copyOfRange(pits, south.length, pits.length);
    return of(rules, south, southStore, north, northStore);
  }

  /**
   * Sets up a board from its rows in sowing order, and its stores. A marked pit is given as {@code
   * ~seeds}, which is negative.
   */
  static Setup of(Ruleset rules, int[] south, int southStore, int[] north, int northStore) {
    int pits = rules.pits();
    if (south.length != pits || north.length != pits) {
      throw new NotationException(
          String.format(
              "South's row has %s pits and North's %s, but %s has %s",
              south.length, north.length, rules.id(), pits));
    }
    int[] counts = new int[Cells.turn(pits)];
    List<Cell> marked = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      for (int pit = 1; pit <= pits; pit++) {
        int seeds = (side == 0 ? south : north)[pit - 1];
        counts[Cells.pit(pits, side, pit)] = seeds < 0 ? ~seeds + rules.layout().worth() : seeds;
        if (seeds < 0) {
          marked.add(Cell.pitOf(side == 0 ? Side.SOUTH : Side.NORTH, pit));
        }
      }
      counts[Cells.store(pits, side)] = side == 0 ? southStore : northStore;
    }
    Setup setup = Setup.of(rules, counts);
    return marked.isEmpty() && rules.layout().worth() == 0 ? setup : setup.withMarks(marked);
  }

  /** Returns a row from its other end. */
  static int[] reversed(int[] row) {
    return IntStream.range(0, row.length).map(i -> row[row.length - 1 - i]).toArray();
  }
}
