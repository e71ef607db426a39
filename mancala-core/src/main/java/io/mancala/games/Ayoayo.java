package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Side;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;

/** Ayoayo, the Yoruba relay game, whose id is {@code ayoayo}. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Ayoayo extends PitGame {
  private static final Clause SOW = Clause.worded("Y2");
  private static final Clause LAP = Clause.worded("Y3");
  private static final Clause RELAY = Clause.worded("Y4");
  private static final Clause FEED = Clause.worded("Y6");
  private static final Clause END = Clause.worded("Y7");

  private static final Sowing SOWING = Sowing.ofPits(SOW).skippingStart(LAP);
  private static final GameOption CAPTURE =
      GameOption.of("capture", "occupied", "opposite")
          .labelledAs("ayoayo-capture")
          .withClause("occupied", Clause.worded("Y5"))
          .withClause("opposite", Clause.worded("Y5b"));
  private static final Settings GAME = Settings.of("ayoayo", Ayoayo::new, 6, 4, CAPTURE);

  /** Makes the usual rules. */
  public Ayoayo() {
    this(GAME);
  }

  private Ayoayo(Settings settings) {
    super(settings, END);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(
        setUpClause("Y1"), SOW, LAP, RELAY, FEED, END, Sowing.REPETITION, Sowing.ENDLESS);
  }

  @Override
  public void play(Board board, int pit) {
    Side mover = board.toMove();
    int last = SOWING.relay(board, board.pit(mover, pit), RELAY);
    if (last == Sowing.STOPPED) {
      return;
    }
    if (board.owner(last) != mover || board.seeds(board.facing(last)) == 0) {
      board.noCapture(last, clause(CAPTURE));
      return;
    }
    if (is(CAPTURE, "occupied")) {
      board.capture(last, mover, clause(CAPTURE));
    }
    board.capture(board.facing(last), mover, clause(CAPTURE));
  }

  @Override
  public int legalMoves(Board board) {
    return Sowing.feedingMoves(board);
  }

  @Override
  public Clause restriction(Board board, int pit) {
    return FEED;
  }
}
