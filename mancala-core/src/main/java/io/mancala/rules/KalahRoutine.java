package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Side;

/**
 * The reference routine of the Kalah family, written to be read beside the 4-seed sheet, whose rule
 * numbers the comments give.
 */
final class KalahRoutine {
  static final Clause SOW = Clause.worded("K2");
  static final Clause NOT_EMPTY = Clause.worded("K7");
  static final Clause NOT_OWN = Clause.worded("K8");

  private KalahRoutine() {}

  static void play(KalahRules rules, Board board, int pit) {
    Side mover = board.toMove();
    if (rules.hasPie()) {
      SwapRight.lapse(board, mover);
    }
    if (pit == Move.SWAP) {
      board.swapSides(rules.clause(RuleOption.PIE.row));
      return;
    }
    boolean mayOpen = mover == Side.SOUTH && hasFullPits(rules, board);
    // Rule 3: pick up a pit and sow it.
    int last = sow(rules, board, board.pit(mover, pit), rules.clause(RuleOption.RELAY.row));
    // Rule 4: look where the last seed fell, for a capture and for another move.
    boolean captured = !board.isStore(last) && capture(rules, board, last, board.gained(mover) > 0);
    boolean earned =
        last == board.store(mover)
            ? rules.again() != KalahRules.Again.NEVER
            : captured && rules.again() == KalahRules.Again.CAPTURE;
    if (earned && mayOpen && rules.hasSingleOpening() && hadEmptyStores(board)) {
      handOn(rules, board, last, false, rules.clause(RuleOption.OPENING.row));
    } else {
      handOn(rules, board, last, earned, rules.clause(RuleOption.AGAIN.row));
    }
  }

  /** Sows a pit, and with a relay each pit that it ends in; returns the cell of the last seed. */
  static int sow(KalahRules rules, Board board, int start, Clause relay) {
    int last = sowOnce(rules, board, start, SOW);
    while (!board.isStore(last) && board.seeds(last) > 1 && rules.hasRelay()) {
      last = sowOnce(rules, board, last, relay);
    }
    return last;
  }

  private static int sowOnce(KalahRules rules, Board board, int start, Clause lifting) {
    int opponentsStore = board.store(board.toMove().opponent());
    board.lift(start, board.seeds(start), lifting);
    int cell = start;
    while (board.inHand() > 0) {
      cell = board.next(cell);
      if (cell != opponentsStore && cell != start) {
        board.drop(cell, SOW);
      } else if (cell == start ? rules.lap() == KalahRules.Lap.SOW : rules.sowsBothStores()) {
        board.drop(cell, rules.clause(cell == start ? RuleOption.LAP.row : RuleOption.STORES.row));
      } else {
        board.skip(cell, rules.clause(cell == start ? RuleOption.LAP.row : RuleOption.STORES.row));
      }
    }
    return cell;
  }

  /** Returns whether any seed was banked. */
  private static boolean capture(KalahRules rules, Board board, int last, boolean passedStore) {
    Side mover = board.toMove();
    int facing = board.facing(last);
    Clause clause = rules.clause(RuleOption.CAPTURE.row);
    if (rules.capture() == KalahRules.Capture.NONE) {
      board.noCapture(last, clause);
    } else if (board.owner(last) != mover) {
      board.noCapture(last, NOT_OWN);
    } else if (board.seeds(last) > 1) {
      board.noCapture(last, NOT_EMPTY);
    } else if (board.seeds(facing) == 0 && rules.capture() != KalahRules.Capture.ALWAYS) {
      board.noCapture(last, clause);
    } else if (!passedStore && rules.value(RuleOption.CIRCUIT.row) != 0) {
      board.noCapture(last, rules.clause(RuleOption.CIRCUIT.row));
    } else {
      if (rules.capture() != KalahRules.Capture.OPPOSITE) {
        board.capture(last, mover, clause);
      }
      board.capture(facing, mover, clause);
      return true;
    }
    return false;
  }

  /** Says who moves next: the mover if the move earned it, unless that player is passed over. */
  private static void handOn(KalahRules rules, Board board, int last, boolean earned, Clause why) {
    Side next = earned ? board.toMove() : board.toMove().opponent();
    boolean passedOver =
        board.isEmpty(next) && !board.isEmpty(next.opponent()) && rules.end() == KalahRules.End.ALL;
    if (earned == passedOver) {
      board.noExtraMove(last, passedOver ? rules.clause(RuleOption.END.row) : why);
    } else {
      board.moveAgain(passedOver ? rules.clause(RuleOption.END.row) : why);
    }
  }

  /** Returns whether every pit is as it is at the start. */
  private static boolean hasFullPits(KalahRules rules, Board board) {
    int cell = 0;
    while (cell < board.store(Side.NORTH)
        && (board.isStore(cell) || board.seeds(cell) == rules.seeds())) {
      cell++;
    }
    return cell == board.store(Side.NORTH);
  }

  private static boolean hadEmptyStores(Board board) {
    return board.seeds(board.store(Side.SOUTH)) == board.gained(Side.SOUTH)
        && board.seeds(board.store(Side.NORTH)) == board.gained(Side.NORTH);
  }

  /** Rule 5: an empty row ends the game, and the other row is collected. */
  static void endIfOver(KalahRules rules, Board board) {
    Side next = board.toMove();
    boolean ownEmpty = board.isEmpty(next);
    boolean otherEmpty = board.isEmpty(next.opponent());
    boolean over =
        (ownEmpty || otherEmpty)
            && switch (rules.end()) {
              case EITHER -> true;
              case MOVER -> ownEmpty;
              case ALL -> ownEmpty && otherEmpty;
            };
    if (over) {
      end(rules, board, Outcome.Reason.EMPTY_ROW, rules.clause(RuleOption.END.row));
      collect(rules, board, ownEmpty ? next : next.opponent());
    } else if (rules.hasMajority() && board.hasMajority()) {
      end(rules, board, Outcome.Reason.MAJORITY, rules.clause(RuleOption.MAJORITY.row));
      board.sweepToOwners(rules.clause(RuleOption.MAJORITY.row));
    }
  }

  private static void collect(KalahRules rules, Board board, Side finisher) {
    Clause clause = rules.clause(RuleOption.LEFTOVERS.row);
    switch (rules.leftovers()) {
      case OWNER -> board.sweepToOwners(clause);
      case FINISHER -> board.sweep(finisher.opponent(), finisher, clause);
      case NOBODY -> board.noSweep(finisher.opponent(), clause);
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
