package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import java.util.List;
import java.util.Optional;

/** Oware by the Abapa rules. */
final class Oware extends ShippedRules {
  private static final Clause SOW =
      Clause.of(
          "O2",
          "seeds are sown one by one into the pits, counter-clockwise",
          "Lift every seed from the chosen pit and drop them one by one into the pits that follow,"
              + " counter-clockwise. Stores are never sown, and there are no extra moves.");
  private static final Clause LAP =
      Clause.of(
          "O3",
          "a lap passes over the starting pit",
          "A sowing that goes all the way round passes over the starting pit, leaving it empty.");
  private static final Clause CAPTURE =
      Clause.of(
          "O4",
          "a capture needs the last seed to make 2 or 3 in the opponent's row",
          "If the last seed makes 2 or 3 in an opponent's pit, capture them, and with them the"
              + " unbroken run of 2s and 3s before that pit in the same row.");
  private static final Clause GRAND_SLAM =
      Clause.of(
          "O5",
          "a move that would take the opponent's whole row takes nothing",
          "A move that would capture every seed in the opponent's row is legal, but captures"
              + " nothing.");
  private static final Clause FEED =
      Clause.of(
          "O6",
          "an opponent with no seeds must be given some",
          "When the opponent's row is empty, only moves that reach it are legal.");
  private static final Clause MAJORITY =
      Clause.of(
          "O7",
          "a store with more than half the seeds ends the game",
          "The game ends when a store holds more than half of all the seeds. Each row goes to its"
              + " owner.");
  private static final Clause NO_MOVE =
      Clause.of(
          "O8",
          "the game ends when the player to move has no legal move",
          "The game ends when the player to move has no seeds, or cannot feed an opponent who has"
              + " none. Each row goes to its owner.");
  private static final Clause REPETITION =
      Clause.of(
          "O9",
          "a repeated position ends the game",
          "The game ends when a position occurs for the second time with the same player to move."
              + " Each row goes to its owner.");

  Oware(int pits, int seeds) {
    super(pits, seeds);
  }

  @Override
  public String id() {
    return sizedId("oware");
  }

  @Override
  public List<Clause> clauses() {
    return List.of(
        setUpClause("O1"), SOW, LAP, CAPTURE, GRAND_SLAM, FEED, MAJORITY, NO_MOVE, REPETITION);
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
  public Optional<SearchBoard> tunedBoard(Position position) {
    return PackedBoard.oware(position);
  }
}
