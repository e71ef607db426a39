package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.SearchBoard;
import java.util.List;

/** Kalah with a relay and no captures, under an id and clauses of its own. */
@SuppressWarnings("serial") // The id is written in its place.
final class Avalanche extends ShippedRules {
  private static final Clause RELAY = Clause.worded("A1");
  private static final Clause STOP = Clause.worded("A2");

  private final KalahRules playedAs;

  Avalanche(int pits, int seeds) {
    super(pits, seeds);
    playedAs = KalahRules.KALAH.withPits(pits).withCapture(KalahRules.Capture.NONE).withRelay(true);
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
        KalahClauses.again(playedAs),
        RELAY,
        STOP,
        KalahClauses.end(playedAs),
        KalahClauses.leftovers(playedAs));
  }

  @Override
  public void play(Board board, int pit) {
    int last = KalahRoutine.sow(playedAs, board, board.pit(board.toMove(), pit), RELAY);
    if (board.isStore(last)) {
      board.moveAgain(KalahClauses.again(playedAs));
    } else {
      board.noExtraMove(last, STOP);
    }
  }

  @Override
  public void endIfOver(Board board) {
    KalahRoutine.endIfOver(playedAs, board);
  }

  @Override
  SearchBoard board(Position root) {
    return playedAs.board(root);
  }
}
