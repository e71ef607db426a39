package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Cell;
import io.mancala.ExtraState;
import io.mancala.NotationException;
import io.mancala.Side;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Togyzkumalak's state: the number of the opponent's pit that each side holds, or 0. In text,
 * {@code tuzdyk=S3,N5} names the pits.
 */
final class Tuzdyks implements ExtraState {
  static final Tuzdyks STATE = new Tuzdyks();

  private static final String PREFIX = "tuzdyk=";
  private static final Pattern FIELD =
      Pattern.compile(PREFIX + "(s[1-8](,n[1-8])?|n[1-8](,s[1-8])?)");

  private Tuzdyks() {}

  static int heldBy(Board board, Side side) {
    return board.extra(side, 0);
  }

  static void give(Board board, Side side, int number) {
    board.setExtra(side, 0, number);
  }

  @Override
  public int cellsPerSide() {
    return 1;
  }

  @Override
  public boolean marks(Board board, int cell) {
    return heldBy(board, board.owner(cell).opponent()) == board.number(cell);
  }

  @Override
  public String write(Board board) {
    List<String> pits = new ArrayList<>();
    for (Side row : Side.values()) {
      int number = heldBy(board, row.opponent());
      if (number != 0) {
        pits.add((row == Side.SOUTH ? "S" : "N") + number);
      }
    }
    return PREFIX + String.join(",", pits);
  }

  @Override
  public void read(String field, Board board) {
    if (!FIELD.matcher(field).matches()) {
      throw new NotationException(
          "the fourth field is "
              + UserText.quote(field)
              + "; expected at most one of pits 1 to 8 in each row, as in tuzdyk=S3,N5");
    }
    for (String pit : field.substring(PREFIX.length()).split(",", -1)) {
      Side row = pit.charAt(0) == 's' ? Side.SOUTH : Side.NORTH;
      int number = pit.charAt(1) - '0';
      if (board.seeds(board.pit(row, number)) > 0) {
        throw new NotationException(
            Cell.pitOf(row, number) + " is a tuzdyk, so it cannot hold seeds");
      }
      if (number == heldBy(board, row)) {
        throw new NotationException("the two tuzdyks cannot have the same number");
      }
      give(board, row.opponent(), number);
    }
  }
}
