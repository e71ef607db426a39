package example;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.NotationException;
import io.mancala.Outcome;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.List;

/** A second round of Congkak. North lost the first, and so has a burnt pit. */
public record Congkak() implements Ruleset, ExtraState {
  static final Clause BURNT =
      Clause.of(
          "C1",
          "a burnt pit is passed over",
          "A pit that its owner could not fill for this round is burnt, and is never sown.");
  static final Clause SOW = Clause.worded("K2");
  static final Clause SKIP = Clause.worded("K3");
  static final Clause AGAIN = Clause.worded("K5");
  static final Clause RELAY = Clause.worded("K14");
  static final Clause SHOOT =
      Clause.of(
          "C2",
          "your empty pit captures once you have passed your store",
          "A last seed in your empty pit takes itself and any seeds that face it, if there are some"
              + " and this move has sown your store.");
  static final Clause END =
      Clause.of("C3", "a player with no move ends the round", "Each row then goes to its owner.");

  @Override
  public String id() {
    return "congkak-burnt";
  }

  @Override
  public int pits() {
    return 7;
  }

  @Override
  public int seeds() {
    return 7;
  }

  @Override
  public List<Clause> clauses() {
    return List.of(BURNT, SOW, SKIP, AGAIN, RELAY, SHOOT, END);
  }

  @Override
  public void play(Board board, int pit) {
    Side mover = board.toMove();
    int store = board.store(mover);
    int banked = board.seeds(store);
    int cell = board.pit(mover, pit);
    Clause lifting = SOW;
    do {
      board.lift(cell, board.seeds(cell), lifting);
      lifting = RELAY;
      while (board.inHand() > 0) {
        cell = board.next(cell);
        if (cell == board.store(mover.opponent())) {
          board.skip(cell, SKIP);
        } else if (marks(board, cell)) {
          board.skip(cell, BURNT);
        } else {
          board.drop(cell, SOW);
        }
      }
    } while (cell != store && board.seeds(cell) > 1);
    if (cell == store) {
      board.moveAgain(AGAIN);
    } else if (board.owner(cell) == mover
        && board.seeds(store) > banked
        && board.seeds(board.facing(cell)) > 0) {
      board.capture(cell, mover, SHOOT);
      board.capture(board.facing(cell), mover, SHOOT);
    } else {
      board.noCapture(cell, SHOOT);
    }
  }

  @Override
  public void endIfOver(Board board) {
    if (board.isEmpty(board.toMove())) {
      board.end(Outcome.Reason.NO_LEGAL_MOVE, END);
      board.sweepToOwners(END);
    }
  }

  @Override
  public ExtraState extraState() {
    return this;
  }

  /** A side's one cell says how many of its pits are burnt, from pit 1. */
  @Override
  public int cellsPerSide() {
    return 1;
  }

  @Override
  public void setUp(Board board) {
    board.capture(board.pit(Side.NORTH, 1), Side.SOUTH, BURNT);
    board.setExtra(Side.NORTH, 0, 1);
  }

  @Override
  public boolean marks(Board board, int cell) {
    return !board.isStore(cell) && board.number(cell) <= board.extra(board.owner(cell), 0);
  }

  @Override
  public String write(Board board) {
    return "burnt=" + board.extra(Side.SOUTH, 0) + "," + board.extra(Side.NORTH, 0);
  }

  @Override
  public void read(String field, Board board) {
    if (!field.matches("burnt=[0-6],[0-6]")) {
      throw new NotationException("write the number of each side's burnt pits, as in burnt=0,2");
    }
    for (Side side : Side.values()) {
      int burnt = field.charAt(side == Side.SOUTH ? 6 : 8) - '0';
      if (Integer.numberOfTrailingZeros(board.occupiedPits(side)) <= burnt) {
        throw new NotationException(side + " has seeds in a burnt pit");
      }
      board.setExtra(side, 0, burnt);
    }
  }
}
