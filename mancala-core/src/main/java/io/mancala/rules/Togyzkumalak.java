package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.ExtraState;
import io.mancala.Outcome;
import io.mancala.Side;
import java.util.List;

/** Togyzkumalak, on nine pits of nine seeds. */
final class Togyzkumalak extends ShippedRules {
  private static final int WINNING_STORE = 82;

  private static final Clause SOW =
      Clause.of(
          "T2",
          "one seed stays behind and the rest are sown counter-clockwise",
          "Leave one seed in the chosen pit and drop the rest one by one into the pits that follow;"
              + " a lone seed moves one pit on. Stores are never sown, and there are no extra"
              + " moves.");
  private static final Clause CAPTURE =
      Clause.of(
          "T3",
          "a capture needs the last seed to make an opponent's pit even",
          "If the last seed makes the count of an opponent's pit even, capture that pit's seeds.");
  private static final Clause TUZDYK =
      Clause.of(
          "T4",
          "a last seed that makes 3 in an opponent's pit wins it as a tuzdyk",
          "If the last seed makes exactly 3 in an opponent's pit, capture them; the pit becomes"
              + " your tuzdyk.");
  private static final Clause COLLECT =
      Clause.of(
          "T5",
          "a seed that falls into a tuzdyk goes to its holder",
          "Every seed that falls into a tuzdyk goes to the store of the player who won it, whoever"
              + " is sowing.");
  private static final Clause ONLY_ONE =
      Clause.of(
          "T6",
          "a player has at most one tuzdyk",
          "A player who has a tuzdyk wins no second one, and captures nothing by making 3.");
  private static final Clause NOT_NINTH =
      Clause.of(
          "T7",
          "pit 9 cannot become a tuzdyk",
          "Making 3 in the opponent's pit 9 wins no tuzdyk and captures nothing.");
  private static final Clause NOT_TWIN =
      Clause.of(
          "T8",
          "the two tuzdyks cannot have the same number",
          "Making 3 in a pit with the same number as the opponent's tuzdyk wins no tuzdyk and"
              + " captures nothing.");
  private static final Clause MAJORITY =
      Clause.of(
          "T9",
          "a store of 82 or more ends the game",
          "The game ends when a store holds 82 seeds or more. Each row goes to its owner.");
  private static final Clause NO_SEEDS =
      Clause.of(
          "T10",
          "the game ends when the player to move has no seeds",
          "The game ends when the player to move has an empty row. The other row goes to its"
              + " owner.");

  Togyzkumalak() {
    super(9, 9);
  }

  @Override
  public String id() {
    return "togyzkumalak";
  }

  @Override
  public List<Clause> clauses() {
    return List.of(
        setUpClause("T1"),
        SOW,
        CAPTURE,
        TUZDYK,
        COLLECT,
        ONLY_ONE,
        NOT_NINTH,
        NOT_TWIN,
        MAJORITY,
        NO_SEEDS);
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
    if (Math.max(board.seeds(board.store(Side.SOUTH)), board.seeds(board.store(Side.NORTH)))
        >= WINNING_STORE) {
      board.end(Outcome.Reason.MAJORITY, MAJORITY);
      board.sweepToOwners(MAJORITY);
    } else if (board.isEmpty(board.toMove())) {
      board.end(Outcome.Reason.EMPTY_ROW, NO_SEEDS);
      board.sweepToOwners(NO_SEEDS);
    }
  }
}
