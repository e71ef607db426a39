package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Side;
import io.mancala.rules.Settings;
import java.util.List;

/** One round of Ghanaian Nam-nam, whose id is {@code nam-nam}. */
@SuppressWarnings("serial") // The id is written in its place.
public final class NamNam extends PitGame {
  private static final Clause SOW = Clause.worded("N2");
  private static final Clause FOUR = Clause.worded("N3");
  private static final Clause LAST_SEED = Clause.worded("N4");
  private static final Clause RELAY = Clause.worded("N5");
  private static final Clause LAST_FOUR = Clause.worded("N6");
  private static final Clause FEED = Clause.worded("N7");
  private static final Clause END = Clause.worded("N8");

  private static final Sowing SOWING = Sowing.ofPits(SOW).afterEachSeed(NamNam::takeFour);
  private static final Settings GAME = Settings.of("nam-nam", NamNam::new, 6, 4);

  /** Makes the usual rules. */
  public NamNam() {
    this(GAME);
  }

  private NamNam(Settings settings) {
    super(settings, END);
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(
        setUpClause("N1"),
        SOW,
        FOUR,
        LAST_SEED,
        RELAY,
        LAST_FOUR,
        FEED,
        END,
        Sowing.REPETITION,
        Sowing.ENDLESS);
  }

  @Override
  public void play(Board board, int pit) {
    SOWING.relay(board, board.pit(board.toMove(), pit), RELAY);
  }

  private static void takeFour(Board board, int cell) {
    if (board.seeds(cell) != 4) {
      return;
    }
    boolean isLastSeed = board.inHand() == 0;
    Side taker = isLastSeed ? board.toMove() : board.owner(cell);
    board.capture(cell, taker, isLastSeed ? LAST_SEED : FOUR);
    if (board.rowSeeds(Side.SOUTH) + board.rowSeeds(Side.NORTH) + board.inHand() <= 4) {
      while (board.inHand() > 0) {
        board.drop(board.store(taker), LAST_FOUR);
      }
      board.end(Outcome.Reason.OTHER, LAST_FOUR);
      board.sweep(Side.SOUTH, taker, LAST_FOUR);
      board.sweep(Side.NORTH, taker, LAST_FOUR);
    }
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
