package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Side;

/** The reference routine of the Kalah family, written to be read beside the rulebook. */
final class KalahRoutine {
  private KalahRoutine() {}

  static void play(KalahRules rules, Board board, int pit) {
    Side mover = board.toMove();
    if (rules.hasPie()) {
      SwapRight.lapse(board, mover);
    }
    if (pit == Move.SWAP) {
      board.swapSides(KalahClauses.PIE);
      return;
    }
    int last = sow(board, board.pit(mover, pit), rules.lap(), KalahClauses.SOW);
    if (last == board.store(mover)) {
      board.moveAgain(KalahClauses.EXTRA_MOVE);
    } else {
      capture(rules.capture(), board, last);
      board.noExtraMove(last, KalahClauses.EXTRA_MOVE);
    }
  }

  /** Sows one pit and returns the cell of the last seed. */
  static int sow(Board board, int start, KalahRules.Lap lap, Clause lifting) {
    int opponentsStore = board.store(board.toMove().opponent());
    board.lift(start, board.seeds(start), lifting);
    int cell = start;
    while (board.inHand() > 0) {
      cell = board.next(cell);
      if (cell == opponentsStore) {
        board.skip(cell, KalahClauses.SKIP_STORE);
      } else if (cell != start) {
        board.drop(cell, KalahClauses.SOW);
      } else if (lap == KalahRules.Lap.SOW) {
        board.drop(cell, KalahClauses.LAP_SOW);
      } else {
        board.skip(cell, KalahClauses.LAP_SKIP);
      }
    }
    return cell;
  }

  private static void capture(KalahRules.Capture reading, Board board, int last) {
    Side mover = board.toMove();
    int facing = board.facing(last);
    if (reading == KalahRules.Capture.NONE) {
      board.noCapture(last, KalahClauses.CAPTURE_NONE);
    } else if (board.owner(last) != mover) {
      board.noCapture(last, KalahClauses.NOT_OWN);
    } else if (board.seeds(last) > 1) {
      board.noCapture(last, KalahClauses.NOT_EMPTY);
    } else if (board.seeds(facing) == 0 && reading != KalahRules.Capture.ALWAYS) {
      board.noCapture(last, reading.clause());
    } else {
      if (reading != KalahRules.Capture.OPPOSITE) {
        board.capture(last, mover, reading.clause());
      }
      board.capture(facing, mover, reading.clause());
    }
  }

  static void endIfOver(KalahRules rules, Board board) {
    Side next = board.toMove();
    if (board.isEmpty(next)) {
      endOnEmptyRow(rules, board, next);
    } else if (rules.end() == KalahRules.End.EITHER && board.isEmpty(next.opponent())) {
      endOnEmptyRow(rules, board, next.opponent());
    } else if (rules.hasMajority() && ShippedRules.hasMajority(board)) {
      end(rules, board, Outcome.Reason.MAJORITY, KalahClauses.MAJORITY);
      board.sweepToOwners(KalahClauses.MAJORITY);
    }
  }

  private static void endOnEmptyRow(KalahRules rules, Board board, Side finisher) {
    end(rules, board, Outcome.Reason.EMPTY_ROW, rules.end().clause());
    if (rules.leftovers() == KalahRules.Leftovers.OWNER) {
      board.sweepToOwners(KalahClauses.LEFTOVERS_OWNER);
    } else if (rules.leftovers() == KalahRules.Leftovers.FINISHER) {
      board.sweep(finisher.opponent(), finisher, KalahClauses.LEFTOVERS_FINISHER);
    } else {
      board.noSweep(finisher.opponent(), KalahClauses.LEFTOVERS_NOBODY);
    }
  }

  private static void end(KalahRules rules, Board board, Outcome.Reason reason, Clause clause) {
    board.end(reason, clause);
    if (rules.hasPie()) {
      SwapRight.lapse(board, Side.SOUTH);
      SwapRight.lapse(board, Side.NORTH);
    }
  }
}
