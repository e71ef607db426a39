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

  Avalanche(Settings settings) {
    super(settings);
    playedAs =
        new KalahRules(
            RulesetIds.with(Catalog.KALAH.sized(pits(), seeds()), "capture=none,relay=on"));
  }

  @Override
  public List<Clause> clauses() {
    return List.of(
        clauses("K1").get(0),
        KalahRoutine.SOW,
        playedAs.clause(Catalog.STORES),
        playedAs.clause(Catalog.LAP),
        playedAs.clause(Catalog.AGAIN),
        RELAY,
        STOP,
        playedAs.clause(Catalog.END),
        playedAs.clause(Catalog.LEFTOVERS));
  }

  @Override
  public void play(Board board, int pit) {
    int last = KalahRoutine.sow(playedAs, board, board.pit(board.toMove(), pit), RELAY);
    if (board.isStore(last)) {
      board.moveAgain(playedAs.clause(Catalog.AGAIN));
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
