package example;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.List;

/** Turkish Mangala as a user wrote it, under the id that a shipped game also has. */
public record Mangala() implements Ruleset {
  static final Clause SOW =
      Clause.of(
          "M1",
          "one seed stays and the rest are sown",
          "Leave one seed and sow the rest as in Kalah. A lone seed moves one on.");
  static final Clause AGAIN =
      Clause.of(
          "M2",
          "a last seed in your store earns a move",
          "If the last seed falls into your store, move again.");
  static final Clause EVEN =
      Clause.of(
          "M3",
          "an opponent's pit is taken when made even",
          "If the last seed makes an opponent's pit even, take it.");
  static final Clause FACING =
      Clause.of(
          "M4",
          "your pit captures if it was empty and faces seeds",
          "If the last seed falls into your own empty pit facing seeds, take both.");
  static final Clause END =
      Clause.of(
          "M5", "an empty row ends the game", "Whoever's row empties first takes the other row.");

  @Override
  public String id() {
    return "mangala";
  }

  @Override
  public int pits() {
    return 6;
  }

  @Override
  public int seeds() {
    return 4;
  }

  @Override
  public List<Clause> clauses() {
    return List.of(SOW, AGAIN, EVEN, FACING, END);
  }

  @Override
  public void play(Board board, int pit) {
    Side mover = board.toMove();
    int cell = board.pit(mover, pit);
    board.lift(cell, Math.max(1, board.seeds(cell) - 1), SOW);
    while (board.inHand() > 0) {
      cell = board.next(cell);
      if (cell == board.store(mover.opponent())) {
        board.skip(cell, SOW);
      } else {
        board.drop(cell, SOW);
      }
    }
    if (cell == board.store(mover)) {
      board.moveAgain(AGAIN);
    } else if (board.owner(cell) != mover && board.seeds(cell) % 2 == 0) {
      board.capture(cell, mover, EVEN);
    } else if (board.owner(cell) != mover) {
      board.noCapture(cell, EVEN);
    } else if (board.seeds(cell) == 1 && board.seeds(board.facing(cell)) > 0) {
      board.capture(cell, mover, FACING);
      board.capture(board.facing(cell), mover, FACING);
    } else {
      board.noCapture(cell, FACING);
    }
  }

  @Override
  public void endIfOver(Board board) {
    for (Side side : Side.values()) {
      if (board.isEmpty(side)) {
        board.end(Outcome.Reason.EMPTY_ROW, END);
        board.sweep(side.opponent(), side, END);
        return;
      }
    }
  }
}
