package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.HistoryEnding;
import io.mancala.NotationException;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Traits;
import io.mancala.rules.packed.OwareFrames;
import io.mancala.rules.packed.Route;
import io.mancala.rules.packed.Sowing;
import io.mancala.rules.packed.TunedBoard;
import io.mancala.text.UserText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Oware by the Abapa rules, and the options in which its programs differ. */
@SuppressWarnings("serial") // The id is written in its place.
final class Oware extends ConfigurableRules {
  /** What becomes of a move that would capture the opponent's whole row. */
  enum Slam {
    SPARED,
    FORBIDDEN,
    TAKEN,
    AGAIN
  }

  /** Which repeated position ends the game. */
  enum Repetition {
    SECOND,
    THIRD,
    FED,
    NEVER
  }

  private static final GameOption SLAM =
      GameOption.of("slam", Slam.values()).withClauses("O5", "O5b", "O5c", "O5d");
  private static final GameOption REPETITION =
      GameOption.of("repetition", Repetition.values()).withClauses("O9", "O9b", "O9c", "O9d");
  private static final GameOption IDLE =
      GameOption.of("idle", "off").withNumbers(999, "off", "40", "100");

  private static final GameOption LONE =
      GameOption.of("lone", "free", "last").withClauses("", "O11");
  private static final GameOption UNFED =
      GameOption.of("unfed", "owner", "nobody").withClauses("", "O12");

  static final Settings GAME =
      Settings.of(
          "oware",
          Oware::new,
          6,
          4,
          GameOption.PITS,
          GameOption.SEEDS,
          SLAM,
          REPETITION,
          IDLE,
          LONE,
          UNFED);

  private static final Slam[] SLAMS = Slam.values();
  private static final Repetition[] REPETITIONS = Repetition.values();

  private static final Clause SOW = Clause.worded("O2");
  private static final Clause LAP = Clause.worded("O3");
  private static final Clause CAPTURE = Clause.worded("O4");

  private static final Clause FEED = Clause.worded("O6");
  private static final Clause MAJORITY = Clause.worded("O7");
  private static final Clause NO_MOVE = Clause.worded("O8");

  /** By the number of pits. */
  private static final Map<Integer, Sowing[]> SOWINGS = new ConcurrentHashMap<>();

  private final Clause idle;

  Oware(Settings settings) {
    super(settings);
    idle = Clause.worded("O10", "n", settings.value(IDLE));
    Repetition repetition = REPETITIONS[settings.value(REPETITION)];
    // On one pit a side, a row can be empty in every position of a cycle.
    boolean mayCycle =
        repetition == Repetition.NEVER || (repetition == Repetition.FED && pits() == 1);
    if (mayCycle && settings.value(IDLE) == 0) {
      throw new NotationException(
          NotationException.Code.BAD_RULES,
          "repetition="
              + UserText.code(repetition)
              + " needs idle to be set, or a game might never end");
    }
  }

  private Slam slam() {
    return SLAMS[value(SLAM)];
  }

  @Override
  public List<Clause> clauses() {
    return settings.value(IDLE) == 0
        ? withOptionClauses(setUpClause("O1"), SOW, LAP, CAPTURE, FEED, MAJORITY, NO_MOVE)
        : withOptionClauses(setUpClause("O1"), SOW, LAP, CAPTURE, FEED, MAJORITY, NO_MOVE, idle);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.MAY_STOP_EARLY);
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

  private void capture(Board board, int last) {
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
    } else if (seeds == board.rowSeeds(opponent)
        && (slam() == Slam.SPARED || slam() == Slam.FORBIDDEN)) {
      board.noCapture(last, clause(SLAM));
    } else {
      Clause clause = seeds == board.rowSeeds(opponent) ? clause(SLAM) : CAPTURE;
      for (int back = 0; back < run; back++) {
        board.capture(last - back, mover, clause);
      }
      if (board.isEmpty(opponent) && slam() == Slam.AGAIN) {
        board.moveAgain(clause);
      }
    }
  }

  private static boolean isTwoOrThree(int seeds) {
    return seeds == 2 || seeds == 3;
  }

  @Override
  public int legalMoves(Board board) {
    Side mover = board.toMove();
    int legal = board.occupiedPits(mover) & ~barredLoneSeeds(board);
    boolean mustFeed = board.isEmpty(mover.opponent());
    boolean mustSpare = slam() == Slam.FORBIDDEN;
    for (int pit = 1; (mustFeed || mustSpare) && pit <= pits(); pit++) {
      if ((mustFeed && !feeds(board, pit)) || (mustSpare && slams(board, pit))) {
        legal &= ~(1 << pit);
      }
    }
    return legal;
  }

  /** Returns a mask of the pits that hold one seed, if they must wait for a fuller pit. */
  private int barredLoneSeeds(Board board) {
    int lone = 0;
    for (int pit = 1; pit <= pits(); pit++) {
      lone |= board.seeds(board.pit(board.toMove(), pit)) == 1 ? 1 << pit : 0;
    }
    return lone != 0 && lone != board.occupiedPits(board.toMove()) && value(LONE) != 0 ? lone : 0;
  }

  private boolean feeds(Board board, int pit) {
    return pit + board.seeds(board.pit(board.toMove(), pit)) > pits();
  }

  /** Returns whether a move would leave the opponent only 2s and 3s, ending where they end. */
  private boolean slams(Board board, int pit) {
    int seeds = board.seeds(board.pit(board.toMove(), pit));
    int lap = 2 * pits() - 1;
    int last = pit + (seeds - 1) % lap + 1 - pits();
    boolean all = seeds > 0 && last >= 1 && last <= pits();
    for (int theirs = 1; all && theirs <= pits(); theirs++) {
      int after = board.seeds(board.pit(board.toMove().opponent(), theirs)) + (seeds - 1) / lap;
      all = theirs <= last ? isTwoOrThree(after + 1) : after == 0;
    }
    return all;
  }

  @Override
  public Clause restriction(Board board, int pit) {
    boolean starves = board.isEmpty(board.toMove().opponent()) && !feeds(board, pit);
    return starves ? FEED : (barredLoneSeeds(board) >>> pit & 1) != 0 ? clause(LONE) : clause(SLAM);
  }

  @Override
  public void endIfOver(Board board) {
    if (board.hasMajority()) {
      board.end(Outcome.Reason.MAJORITY, MAJORITY);
      board.sweepToOwners(MAJORITY);
    } else if (legalMoves(board) == 0) {
      board.end(Outcome.Reason.NO_LEGAL_MOVE, NO_MOVE);
      if (board.isEmpty(board.toMove().opponent())
          && !board.isEmpty(board.toMove())
          && value(UNFED) != 0) {
        board.noSweep(board.toMove(), clause(UNFED));
      } else {
        board.sweepToOwners(NO_MOVE);
      }
    }
  }

  @Override
  public Optional<Clause> repetition() {
    return REPETITIONS[settings.value(REPETITION)] == Repetition.NEVER
        ? Optional.empty()
        : Optional.of(clause(REPETITION));
  }

  @Override
  public Optional<HistoryEnding> historyEnding() {
    return Optional.of(this::endingClause);
  }

  private @Nullable Clause endingClause(Board board, int occurrences, int idleMoves) {
    boolean rowIsEmpty = board.isEmpty(Side.SOUTH) || board.isEmpty(Side.NORTH);
    int limit = value(IDLE);
    return occurrences >= endingRepeats(rowIsEmpty)
        ? clause(REPETITION)
        : limit > 0 && idleMoves >= limit ? idle : null;
  }

  /** Returns how often a position must have occurred before to end the game. */
  private int endingRepeats(boolean rowIsEmpty) {
    return switch (REPETITIONS[value(REPETITION)]) {
      case SECOND -> 1;
      case THIRD -> 2;
      case FED -> rowIsEmpty ? Integer.MAX_VALUE : 1;
      case NEVER -> Integer.MAX_VALUE;
    };
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    Optional<SearchBoard> none = super.tunedBoard(position);
    boolean isPacked = slam() != Slam.AGAIN && value(LONE) == 0 && value(UNFED) == 0;
    if (!isPacked || !TunedBoard.isSmall(position)) {
      return none;
    }
    return Optional.of(new TunedBoard(position, this::frames));
  }

  private OwareFrames frames(int[] cells) {
    Sowing[] sowings =
        SOWINGS.computeIfAbsent(pits(), size -> Sowing.table(new Route(size, 0, true), null));
    int[] repeats = {endingRepeats(false), endingRepeats(true)};
    return new OwareFrames(
        sowings,
        pits(),
        cells,
        slam() == Slam.TAKEN,
        slam() == Slam.FORBIDDEN,
        repeats,
        value(IDLE));
  }
}
