package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.rules.Settings;
import java.util.List;

/** The German bean game, whose id is {@code bohnenspiel}. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Bohnenspiel extends PitGame {
  private static final Clause SOW = Clause.worded("B2");
  private static final Clause CAPTURE = Clause.worded("B3");
  private static final Clause END = Clause.worded("B4");

  private static final Sowing SOWING = Sowing.ofPits(SOW);
  private static final Settings GAME = Settings.of("bohnenspiel", Bohnenspiel::new, 6, 6);

  /** Makes the usual rules. */
  public Bohnenspiel() {
    this(GAME);
  }

  private Bohnenspiel(Settings settings) {
    super(settings, END);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(setUpClause("B1"), SOW, CAPTURE, END, Sowing.REPETITION);
  }

  @Override
  public void play(Board board, int pit) {
    int last = SOWING.sow(board, board.pit(board.toMove(), pit));
    if (!isTaken(board.seeds(last))) {
      board.noCapture(last, CAPTURE);
    }
    for (int cell = last; isTaken(board.seeds(cell)); cell = board.previousPit(cell)) {
      board.capture(cell, board.toMove(), CAPTURE);
    }
  }

  private static boolean isTaken(int seeds) {
    return seeds == 2 || seeds == 4 || seeds == 6;
  }
}
