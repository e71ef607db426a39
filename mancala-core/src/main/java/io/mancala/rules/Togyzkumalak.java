package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.packed.TogyzkumalakFrames;
import java.util.List;

/** Togyzkumalak, on nine pits of nine seeds. */
@SuppressWarnings("serial") // The id is written in its place.
final class Togyzkumalak extends ShippedRules {
  private static final int WINNING_STORE = 82;

  private static final Clause SOW = Clause.worded("T2");
  private static final Clause CAPTURE = Clause.worded("T3");
  private static final Clause TUZDYK = Clause.worded("T4");
  private static final Clause COLLECT = Clause.worded("T5");
  private static final Clause ONLY_ONE = Clause.worded("T6");
  private static final Clause NOT_NINTH = Clause.worded("T7");
  private static final Clause NOT_TWIN = Clause.worded("T8");
  private static final Clause MAJORITY = Clause.worded("T9");
  private static final Clause NO_SEEDS = Clause.worded("T10");

  Togyzkumalak(Settings settings) {
    super(settings);
  }

  @Override
  public List<Clause> clauses() {
    return clauses(
        "T1", SOW, CAPTURE, TUZDYK, COLLECT, ONLY_ONE, NOT_NINTH, NOT_TWIN, MAJORITY, NO_SEEDS);
  }

  @Override
  public ExtraState extraState() {
    return Tuzdyks.STATE;
  }

  @Override
  public void play(Board board, int pit) {
    int cell = board.pit(board.toMove(), pit);
    board.lift(cell, Math.max(1, board.seeds(cell) - 1), SOW);
    while (board.inHand() > 0) {
      cell = board.nextPit(cell);
      board.drop(cell, SOW);
      if (Tuzdyks.STATE.marks(board, cell)) {
        board.capture(cell, board.owner(cell).opponent(), COLLECT);
      }
    }
    if (!Tuzdyks.STATE.marks(board, cell)) {
      capture(board, cell);
    }
  }

  private void capture(Board board, int last) {
    Side mover = board.toMove();
    int number = board.number(last);
    if (board.owner(last) == mover) {
      board.noCapture(last, CAPTURE);
    } else if (board.seeds(last) % 2 == 0) {
      board.capture(last, mover, CAPTURE);
    } else if (board.seeds(last) != 3) {
      board.noCapture(last, CAPTURE);
    } else if (Tuzdyks.heldBy(board, mover) != 0) {
      board.noCapture(last, ONLY_ONE);
    } else if (number == pits()) {
      board.noCapture(last, NOT_NINTH);
    } else if (number == Tuzdyks.heldBy(board, mover.opponent())) {
      board.noCapture(last, NOT_TWIN);
    } else {
      board.capture(last, mover, TUZDYK);
      Tuzdyks.give(board, mover, number);
      board.mark(last, TUZDYK);
    }
  }

  @Override
  public void endIfOver(Board board) {
    if (largerStore(board) >= WINNING_STORE) {
      board.end(Outcome.Reason.MAJORITY, MAJORITY);
      board.sweepToOwners(MAJORITY);
    } else if (board.isEmpty(board.toMove())) {
      board.end(Outcome.Reason.EMPTY_ROW, NO_SEEDS);
      board.sweepToOwners(NO_SEEDS);
    }
  }

  @Override
  SearchBoard board(Position root) {
    return new TunedBoard(root, cells -> new TogyzkumalakFrames(WINNING_STORE, cells));
  }
}
