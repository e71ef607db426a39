package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import java.util.List;

/** Kalah without captures, in which a last seed in an occupied pit lifts that pit and sows on. */
final class Avalanche extends ShippedRules {
  private static final Clause RELAY =
      Clause.of(
          "A1",
          "a last seed in an occupied pit lifts that pit",
          "If the last seed falls into a pit that already held seeds, in either row, lift them all"
              + " and sow on from there. It is all one move, and the ending is tested only when it"
              + " is over.");
  private static final Clause STOP =
      Clause.of(
          "A2",
          "a last seed in an empty pit ends the turn",
          "If the last seed falls into an empty pit, in either row, it stays there and the turn"
              + " ends. Nothing is ever captured.");

  Avalanche(int pits, int seeds) {
    super(pits, seeds);
  }

  @Override
  public String id() {
    return sizedId("avalanche");
  }

  @Override
  public List<Clause> clauses() {
    return List.of(
        setUpClause("K1"),
        KalahClauses.SOW,
        KalahClauses.SKIP_STORE,
        KalahClauses.LAP_SOW,
        KalahClauses.EXTRA_MOVE,
        RELAY,
        STOP,
        KalahClauses.END_EITHER,
        KalahClauses.LEFTOVERS_OWNER);
  }

  @Override
  public void play(Board board, int pit) {
    int last =
        KalahRoutine.sow(
            board, board.pit(board.toMove(), pit), KalahRules.Lap.SOW, KalahClauses.SOW);
    while (!board.isStore(last) && board.seeds(last) > 1) {
      last = KalahRoutine.sow(board, last, KalahRules.Lap.SOW, RELAY);
    }
    if (board.isStore(last)) {
      board.moveAgain(KalahClauses.EXTRA_MOVE);
    } else {
      board.noExtraMove(last, STOP);
    }
  }

  @Override
  public void endIfOver(Board board) {
    KalahRoutine.endIfOver(KalahRules.KALAH, board);
  }
}
