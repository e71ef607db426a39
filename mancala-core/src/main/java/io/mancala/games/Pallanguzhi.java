package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Layout;
import io.mancala.Rounds;
import io.mancala.Side;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;
import java.util.Optional;

/** Tamil Pallanguzhi, which is played in rounds. Its id is {@code pallanguzhi}. */
@SuppressWarnings("serial") // The id is written in its place.
public final class Pallanguzhi extends PitGame {
  private static final Clause SOW = Clause.worded("P2");
  private static final Clause BURNT = Clause.worded("P3");
  private static final Clause RELAY = Clause.worded("P5");
  private static final Clause CAPTURE = Clause.worded("P6");
  private static final Clause END = Clause.worded("P7");
  private static final Clause ROUNDS = Clause.worded("P8");

  private static final GameOption SEEDS =
      GameOption.of("seeds", "6", "5", "4").labelledAs("pallanguzhi-seeds").outsidePlay();
  private static final GameOption FOURS =
      GameOption.of("fours", "owner", "sower")
          .withClause("owner", Clause.worded("P4"))
          .withClause("sower", Clause.worded("P4b"));
  private static final Settings GAME =
      Settings.of("pallanguzhi", Pallanguzhi::new, 7, 6, SEEDS, FOURS);

  private final Sowing sowing =
      Sowing.ofPits(SOW).skippingMarked(BURNT).afterEachSeed(this::takeFour);

  /** Makes the usual rules. */
  public Pallanguzhi() {
    this(GAME);
  }

  private Pallanguzhi(Settings settings) {
    super(settings, END);
  }

  @Override
  public int seeds() {
    return Integer.parseInt(SEEDS.get(this));
  }

  @Override
  public List<Clause> clauses() {
    return withOptionClauses(
        setUpClause("P1"),
        SOW,
        BURNT,
        RELAY,
        CAPTURE,
        END,
        ROUNDS,
        Sowing.REPETITION,
        Sowing.ENDLESS);
  }

  @Override
  public void play(Board board, int pit) {
    int last = sowing.relayFromNext(board, board.pit(board.toMove(), pit), RELAY);
    if (last == Sowing.STOPPED) {
      return;
    }
    int beyond = sowing.next(board, sowing.next(board, last));
    if (board.seeds(beyond) > 0) {
      board.capture(beyond, board.toMove(), CAPTURE);
    } else {
      board.noCapture(last, CAPTURE);
    }
  }

  private void takeFour(Board board, int cell) {
    if (board.seeds(cell) == 4) {
      Side owner = board.owner(cell);
      board.capture(
          cell,
          owner == board.toMove() || is(FOURS, "owner") ? owner : board.toMove(),
          clause(FOURS));
    }
  }

  @Override
  public Optional<Rounds> rounds() {
    return Optional.of(
        (start, end) ->
            Refill.FROM_FIRST_PIT.after(end, start.isToMove(Side.SOUTH) ? Side.NORTH : Side.SOUTH));
  }

  @Override
  public Layout layout() {
    return Layout.of(pits()).withMark("burnt", "X");
  }
}
