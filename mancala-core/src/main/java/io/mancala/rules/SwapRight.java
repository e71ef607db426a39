package io.mancala.rules;

import io.mancala.Board;
import io.mancala.ExtraState;
import io.mancala.NotationException;
import io.mancala.Side;
import io.mancala.text.UserText;

/** The pie rule's state: who may still swap. That is North, or South in a mirrored position. */
final class SwapRight implements ExtraState {
  static final SwapRight STATE = new SwapRight();

  private static final String NORTHS = "swap";
  private static final String SOUTHS = "swap-south";

  private SwapRight() {}

  static boolean isHeld(Board board, Side side) {
    return board.extra(side, 0) != 0;
  }

  static void lapse(Board board, Side side) {
    board.setExtra(side, 0, 0);
  }

  @Override
  public int cellsPerSide() {
    return 1;
  }

  @Override
  public void setUp(Board board) {
    board.setExtra(Side.NORTH, 0, 1);
  }

  @Override
  public String write(Board board) {
    return isHeld(board, Side.NORTH) ? NORTHS : SOUTHS;
  }

  @Override
  public void read(String field, Board board) {
    if (!field.equals(NORTHS) && !field.equals(SOUTHS)) {
      throw new NotationException(
          "the fourth field is " + UserText.quote(field) + "; expected swap");
    }
    board.setExtra(field.equals(NORTHS) ? Side.NORTH : Side.SOUTH, 0, 1);
  }
}
