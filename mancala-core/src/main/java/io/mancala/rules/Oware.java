package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.packed.OwareFrames;
import io.mancala.internal.packed.Route;
import io.mancala.internal.packed.Sowing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Oware by the Abapa rules. */
@SuppressWarnings("serial") // The id is written in its place.
final class Oware extends ShippedRules {
  private static final Clause SOW = Clause.worded("O2");
  private static final Clause LAP = Clause.worded("O3");
  private static final Clause CAPTURE = Clause.worded("O4");
  private static final Clause GRAND_SLAM = Clause.worded("O5");
  private static final Clause FEED = Clause.worded("O6");
  private static final Clause MAJORITY = Clause.worded("O7");
  private static final Clause NO_MOVE = Clause.worded("O8");
  private static final Clause REPETITION = Clause.worded("O9");

  /** By the number of pits. */
  private static final Map<Integer, Sowing[]> SOWINGS = new ConcurrentHashMap<>();

  Oware(Settings settings) {
    super(settings);
  }

  @Override
  public List<Clause> clauses() {
    return clauses("O1", SOW, LAP, CAPTURE, GRAND_SLAM, FEED, MAJORITY, NO_MOVE, REPETITION);
  }

  @Override
  public void play(Board board, int pit) {
    int start = board.pit(board.toMove(), pit);
    board.lift(start, board.seeds(start), SOW);
    int cell = start;
    while (board.inHand() > 0) {
      cell = board.nextPit(cell);
      if (cell == start) {
        board.skip(cell, LAP);
      } else {
        board.drop(cell, SOW);
      }
    }
    capture(board, cell);
  }

  private static void capture(Board board, int last) {
    Side mover = board.toMove();
    Side opponent = mover.opponent();
    int run = 0;
    int seeds = 0;
    while (board.owner(last) == opponent
        && run < board.number(last)
        && isTwoOrThree(board.seeds(last - run))) {
      seeds += board.seeds(last - run);
      run++;
    }
    if (run == 0) {
      board.noCapture(last, CAPTURE);
    } else if (seeds == board.rowSeeds(opponent)) {
      board.noCapture(last, GRAND_SLAM);
    } else {
      for (int back = 0; back < run; back++) {
        board.capture(last - back, mover, CAPTURE);
      }
    }
  }

  private static boolean isTwoOrThree(int seeds) {
    return seeds == 2 || seeds == 3;
  }

  @Override
  public int legalMoves(Board board) {
    Side mover = board.toMove();
    if (!board.isEmpty(mover.opponent())) {
      return board.occupiedPits(mover);
    }
    int feeding = 0;
    for (int pit = 1; pit <= pits(); pit++) {
      if (pit + board.seeds(board.pit(mover, pit)) > pits()) {
        feeding |= 1 << pit;
      }
    }
    return feeding;
  }

  @Override
  public Clause restriction(Board board, int pit) {
    return FEED;
  }

  @Override
  public void endIfOver(Board board) {
    if (hasMajority(board)) {
      board.end(Outcome.Reason.MAJORITY, MAJORITY);
      board.sweepToOwners(MAJORITY);
    } else if (legalMoves(board) == 0) {
      board.end(Outcome.Reason.NO_LEGAL_MOVE, NO_MOVE);
      board.sweepToOwners(NO_MOVE);
    }
  }

  @Override
  public Optional<Clause> repetition() {
    return Optional.of(REPETITION);
  }

  @Override
  @Nullable SearchBoard board(Position root) {
    return TunedBoard.isSmall(root)
        ? new TunedBoard(root, cells -> new OwareFrames(sowings(pits()), pits(), cells))
        : null;
  }

  private static Sowing[] sowings(int pits) {
    return SOWINGS.computeIfAbsent(pits, size -> Sowing.table(new Route(size, 0, true), null));
  }
}
