package io.mancala;

import io.mancala.internal.Layout;
import io.mancala.internal.Lent;
import io.mancala.internal.Setup;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes positions out of bare counts, holding them to the limits and to the rules' endings. */
final class PositionSetup implements Lent.Model<Position> {
  @Override
  public Setup read(Position rulesOf, String text) {
    return PositionText.read(rulesOf.rules(), text);
  }

  @Override
  public Setup.Checked<Position> check(Position rulesOf, Setup setup) {
    return of(rulesOf.rules(), setup);
  }

  @Override
  public Setup.Checked<Position> change(Position position, Position rulesOf, int turn) {
    return changed(position, rulesOf.rules(), turn);
  }

  @Override
  public List<Step> ending(Position rulesOf, Setup setup) {
    int[] cells = cells(rulesOf.rules(), setup);
    cells[Layout.turn(rulesOf.rules().pits())] = setup.turn;
    Board board = new Board(rulesOf.rules().pits(), cells);
    Trace trace = new Trace(board.toMove());
    board.traceTo(trace);
    board.settle(rulesOf.rules());
    return trace.steps;
  }

  @Override
  public IllegalMoveException tooLate(Position position, int pit) {
    return new IllegalMoveException(position, pit, Refusal.over());
  }

  static Position start(Ruleset rules) {
    int[] cells = cells(rules, startCounts(rules));
    rules.extraState().setUp(new Board(rules.pits(), cells));
    return settled(rules, cells, 0).orThrow(NotationException::new);
  }

  private static int[] startCounts(Ruleset rules) {
    int[] counts = new int[Layout.turn(rules.pits())];
    Arrays.fill(counts, rules.seeds());
    counts[rules.pits()] = 0;
    counts[counts.length - 1] = 0;
    return counts;
  }

  /** Returns the position on a board whose turn is stated, or why there is none. */
  static Setup.Checked<Position> of(Ruleset rules, Setup setup) {
    if (setup.extra == null
        && setup.turn != Layout.OVER
        && Arrays.equals(setup.counts, startCounts(rules))) {
      return found(setup.turn == 0 ? start(rules) : start(rules).mirrored());
    }
    try {
      int[] cells = cells(rules, setup);
      return setup.marksEnding
          ? asMarked(rules, cells, setup.turn)
          : settled(rules, cells, setup.turn);
    } catch (NotationException e) {
      // This is how a ruleset refuses a board or its extra state.
      return refused(e.reason());
    }
  }

  /** Returns a board array with a setup's counts and extra state. */
  static int[] cells(Ruleset rules, Setup setup) {
    int[] cells = cells(rules, setup.counts);
    String field = UserText.fold(Objects.toString(setup.extra, "")).replace(" ", "");
    if (!field.isEmpty()) {
      rules.extraState().read(field.toLowerCase(Locale.ROOT), new Board(rules.pits(), cells));
    }
    return cells;
  }

  /** Keeps the extra state if the rules have the same kind; at the start, it goes with the turn. */
  static Setup.Checked<Position> changed(Position position, Ruleset rules, int turn) {
    if (!rules.extraState().equals(position.rules().extraState())) {
      return of(rules, new Setup(position.counts(), turn, null, true));
    }
    Position start = position.rules().start();
    boolean mirrors =
        !position.isOver()
            && position.toMove().index != turn
            && (position.equals(start) || position.equals(start.mirrored()));
    int[] cells = cells(rules, position.counts());
    System.arraycopy((mirrors ? position.mirrored() : position).cells, 0, cells, 0, cells.length);
    return asMarked(rules, cells, turn);
  }

  /** Returns a board array holding these counts. */
  private static int[] cells(Ruleset rules, int[] counts) {
    int pits = rules.pits();
    int extra = rules.extraState().cellsPerSide();
    if (pits < 1 || pits > Ruleset.MAX_PITS || extra < 0 || extra > Layout.MAX_EXTRA_CELLS) {
      throw new LimitExceededException(
          rules.id()
              + " asks for "
              + pits
              + " pits and "
              + extra
              + " extra cells a side; the limits are 1 to 16 and 0 to 16");
    }
    if (counts.length != Layout.turn(pits)) {
      throw new NotationException(
          rules.id()
              + " has "
              + Layout.turn(pits)
              + " pits and stores, but "
              + counts.length
              + " counts were given");
    }
    long total = 0;
    for (int count : counts) {
      if (count < 0) {
        throw new NotationException("a pit or store cannot hold " + count + " seeds");
      }
      total += count;
    }
    if (total > Ruleset.MAX_SEEDS) {
      throw new LimitExceededException(
          "the position holds " + total + " seeds; the limit is " + Ruleset.MAX_SEEDS);
    }
    return Arrays.copyOf(counts, Layout.size(pits, extra));
  }

  /** Returns the position, finished and swept if the game has ended on this board. */
  private static Setup.Checked<Position> settled(Ruleset rules, int[] cells, int toMove) {
    int[] own = cells.clone();
    own[Layout.turn(rules.pits())] = toMove;
    Board board = new Board(rules.pits(), own);
    Position position = board.finish(rules, board.settle(rules));
    return position.isOver() && !position.outcome().isPresent()
        ? refused(
            Side.at(toMove) + " has no move and is passed over, so cannot be the player to move")
        : found(position);
  }

  /**
   * Returns the position with just these cells, if the turn cell is right about the game being
   * over.
   */
  private static Setup.Checked<Position> asMarked(Ruleset rules, int[] cells, int turn) {
    cells[Layout.turn(rules.pits())] = turn;
    if (turn != Layout.OVER) {
      Setup.Checked<Position> checked = settled(rules, cells, turn);
      Position end = checked.position;
      return end == null || !end.isOver()
          ? checked
          : refused(
              "it has "
                  + Side.at(turn)
                  + " to move, but the game has already ended ("
                  + end.outcome().get().clause()
                  + "); finished, it is "
                  + end);
    }
    Position end = ended(rules, cells);
    return end != null && Arrays.equals(end.cells, cells)
        ? found(new Position(rules, cells, 0, likelyOutcome(end)))
        : refused(
            "it is marked as over, but "
                + (end == null
                    ? "the game has not ended; write S or N for the player to move"
                    : "the ending has not been carried out; swept, it is " + end));
  }

  private static Setup.Checked<Position> found(Position position) {
    return new Setup.Checked<>(position, "");
  }

  private static Setup.Checked<Position> refused(String problem) {
    return new Setup.Checked<>(null, problem);
  }

  /** Returns the ending of a board with either side to move, unchanged if it can be; or null. */
  private static @Nullable Position ended(Ruleset rules, int[] cells) {
    Position found = null;
    for (int side = 0; side < 2 && (found == null || !Arrays.equals(found.cells, cells)); side++) {
      Position position = settled(rules, cells, side).position;
      found = position != null && position.isOver() ? position : found;
    }
    return found;
  }

  /** Returns the outcome that a finished board shows when the move that ended it is not known. */
  private static Outcome likelyOutcome(Position end) {
    // Every sweep leaves empty rows, so see whether the stores alone end the game: put a seed back
    // in each row, from the smaller store if it has one.
    int pits = end.rules().pits();
    int[] unswept = end.cells.clone();
    int smaller = Layout.store(pits, end.margin() > 0 ? 1 : 0);
    int larger = Layout.store(pits, end.margin() > 0 ? 0 : 1);
    for (int side = 0; side < 2 && end.seedsInPlay() == 0 && unswept[larger] > 0; side++) {
      unswept[unswept[smaller] > 0 ? smaller : larger]--;
      unswept[Layout.pit(pits, side, pits)]++;
    }
    Outcome cause =
        Optional.ofNullable(ended(end.rules(), unswept))
            .flatMap(Position::outcome)
            .filter(outcome -> outcome.reason() == Outcome.Reason.MAJORITY)
            .orElse(end.outcome().get());
    return new Outcome(
        end.store(Side.SOUTH), end.store(Side.NORTH), cause.reason(), cause.clause());
  }
}
