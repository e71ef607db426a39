package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Layout;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Outcome;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.rules.ConfigurableRules;
import io.mancala.rules.GameOption;
import io.mancala.rules.Settings;
import java.util.List;
import java.util.Optional;

/**
 * Vietnamese Ô ăn quan, whose id is {@code o-an-quan}. The sixth pit of each row is an end square,
 * and a mandarin counts as so many of its square's seeds.
 */
@SuppressWarnings("serial") // The id is written in its place.
public final class OAnQuan extends ConfigurableRules {
  private static final Clause SOW = Clause.worded("Q2");
  private static final Clause RELAY = Clause.worded("Q3");
  private static final Clause END_SQUARE = Clause.worded("Q4");
  private static final Clause CAPTURE = Clause.worded("Q5");
  private static final Clause END = Clause.worded("Q7");
  private static final Clause RESEED = Clause.worded("Q8");
  private static final Clause BANKRUPT = Clause.worded("Q9");

  private static final int SQUARES = 5;
  private static final int GROWN = 5;
  private static final Sowing COUNTER_CLOCKWISE = Sowing.ofPits(SOW);
  private static final Sowing CLOCKWISE = COUNTER_CLOCKWISE.clockwise();
  private static final GameOption MANDARIN = GameOption.of("mandarin", "10", "5").outsidePlay();
  private static final GameOption YOUNG =
      GameOption.of("young", "taken", "spared").withClause("spared", Clause.worded("Q6"));
  private static final Settings GAME =
      Settings.of("o-an-quan", OAnQuan::new, SQUARES + 1, 5, MANDARIN, YOUNG);

  private final Layout layout;

  /** Makes the usual rules. */
  public OAnQuan() {
    this(GAME);
  }

  private OAnQuan(Settings settings) {
    super(settings);
    layout =
        Layout.of(pits())
            .withEndSquares()
            .withMark("mandarin", "M", Integer.parseInt(MANDARIN.get(this)));
  }

  @Override
  public List<Clause> clauses() {
    Clause setUp = Clause.worded("Q1", "n", layout.worth());
    return withOptionClauses(
        setUp, SOW, RELAY, END_SQUARE, CAPTURE, END, RESEED, BANKRUPT, Sowing.REPETITION);
  }

  @Override
  public void play(Board board, int move) {
    Sowing sowing = Move.isClockwise(move) ? CLOCKWISE : COUNTER_CLOCKWISE;
    int last = sowing.relayFromNext(board, board.pit(board.toMove(), Move.pitNumber(move)), RELAY);
    if (board.seeds(sowing.next(board, last)) > 0) {
      board.noCapture(last, END_SQUARE);
    } else {
      captureBeyondGaps(board, sowing, last);
    }
    Side next = board.toMove().opponent();
    if (board.isEmpty(next) && !hasEmptyEnds(board)) {
      reseed(board, next);
    }
  }

  private void captureBeyondGaps(Board board, Sowing sowing, int last) {
    for (int cell = last; board.seeds(sowing.next(board, cell)) == 0; ) {
      int beyond = sowing.next(board, sowing.next(board, cell));
      if (board.seeds(beyond) == 0) {
        if (board.gained(board.toMove()) == 0) {
          board.noCapture(cell, CAPTURE);
        }
        return;
      }
      if (board.isMarked(beyond)
          && board.seeds(beyond) - layout.worth() < GROWN
          && is(YOUNG, "spared")) {
        board.noCapture(cell, clause(YOUNG));
        return;
      }
      board.capture(beyond, board.toMove(), CAPTURE);
      board.setMarked(beyond, false);
      cell = beyond;
    }
  }

  private static void reseed(Board board, Side side) {
    if (stored(board) >= SQUARES) {
      board.lift(board.store(side), SQUARES, RESEED);
      for (int square = 1; square <= SQUARES; square++) {
        board.drop(board.pit(side, square), RESEED);
      }
    }
  }

  @Override
  public void endIfOver(Board board) {
    if (hasEmptyEnds(board)) {
      board.end(Outcome.Reason.OTHER, END);
      board.sweepToOwners(END);
    } else if (board.isEmpty(board.toMove())) {
      // A player who could reseed has done so as a part of the move before.
      board.end(Outcome.Reason.EMPTY_ROW, BANKRUPT);
      board.sweepToOwners(BANKRUPT);
    }
  }

  @Override
  public void checkSetUp(Board board) {
    Side mover = board.toMove();
    if (stored(board) < 0) {
      throw new NotationException("the two stores together cannot hold less than 0");
    }
    if (board.isEmpty(mover)
        && !board.isEmpty(mover.opponent())
        && !hasEmptyEnds(board)
        && stored(board) >= SQUARES) {
      throw new NotationException(
          mover + " is to move and has an empty row; give the board after the reseeding");
    }
  }

  private static boolean hasEmptyEnds(Board board) {
    return board.seeds(board.pit(Side.SOUTH, SQUARES + 1)) == 0
        && board.seeds(board.pit(Side.NORTH, SQUARES + 1)) == 0;
  }

  private static int stored(Board board) {
    return board.seeds(board.store(Side.SOUTH)) + board.seeds(board.store(Side.NORTH));
  }

  @Override
  public Optional<Clause> repetition() {
    return Optional.of(Sowing.REPETITION);
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.BOTH_WAYS, Trait.STORES_SHRINK, Trait.NEVER_SWAPS);
  }
}
