package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import java.util.List;

/** Turkish Mangala. */
@SuppressWarnings("serial") // The id is written in its place.
final class Mangala extends ConfigurableRules {
  static final Settings GAME = Settings.of("mangala", Mangala::new, 6, 4);

  private static final Clause SOW = Clause.worded("M2");
  private static final Clause AGAIN = Clause.worded("M3");
  private static final Clause EVEN = Clause.worded("M4");
  private static final Clause FACING = Clause.worded("M5");
  private static final Clause END = Clause.worded("M6");

  Mangala(Settings settings) {
    super(settings);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(setUpClause("M1"), SOW, AGAIN, EVEN, FACING, END);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.IGNORES_STORES);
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
    boolean own = board.owner(cell) == mover;
    if (board.isStore(cell)) {
      board.moveAgain(AGAIN);
    } else if (!own && board.seeds(cell) % 2 == 0) {
      board.capture(cell, mover, EVEN);
    } else if (own && board.seeds(cell) == 1 && board.seeds(board.facing(cell)) > 0) {
      board.capture(cell, mover, FACING);
      board.capture(board.facing(cell), mover, FACING);
    } else {
      board.noCapture(cell, own ? FACING : EVEN);
    }
  }

  @Override
  public void endIfOver(Board board) {
    Side finisher = board.isEmpty(Side.SOUTH) ? Side.SOUTH : Side.NORTH;
    if (board.isEmpty(finisher)) {
      board.end(Outcome.Reason.EMPTY_ROW, END);
      board.sweep(finisher.opponent(), finisher, END);
    }
  }
}
