package io.mancala;

import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one test of whether a board is a position: it holds the board to the limits and the rules.
 */
final class PositionSetup {
  private PositionSetup() {}

  static Position start(Ruleset rules) {
    int[] cells = cells(rules, startCounts(rules));
    rules.extraState().setUp(new Board(rules.pits(), cells));
    return settled(rules, cells, 0);
  }

  private static int[] startCounts(Ruleset rules) {
    int[] counts = new int[Cells.turn(rules.pits())];
    Arrays.fill(counts, rules.seeds());
    counts[rules.pits()] = 0;
    counts[counts.length - 1] = 0;
    return counts;
  }

  /** See {@link Setup#toPosition}. */
  static Position of(Setup setup) {
    Ruleset rules = setup.rules;
    if (setup.turn == Setup.UNSTATED) {
      return withEitherToMove(setup);
    }
    if (setup.extra == null
        && setup.turn != Cells.OVER
        && Arrays.equals(setup.counts, startCounts(rules))) {
      return setup.turn == 0 ? start(rules) : start(rules).mirrored();
    }
    int[] cells = cells(setup);
    if (setup.turn == Cells.OVER) {
      return finished(rules, cells);
    }
    Position position = settled(rules, cells, setup.turn);
    if (setup.marksEnding && position.isOver()) {
      throw new NotationException(
          "it has "
              + Side.at(setup.turn)
              + " to move, but the game has already ended ("
              + position.outcome().get().clause()
              + "); finished, it is "
              + position);
    }
    return position;
  }

  private static Position withEitherToMove(Setup setup) {
    Setup south = setup.withToMove(Side.SOUTH);
    Position position = setup.withToMove(Side.NORTH).position().orElseGet(south::toPosition);
    if (!position.isOver() || !south.position().equals(Optional.of(position))) {
      throw new NotationException(
          NotationException.Code.AMBIGUOUS, "it does not say who is to move");
    }
    return position;
  }

  /** Returns a board array with a setup's counts and extra state. */
  static int[] cells(Setup setup) {
    Ruleset rules = setup.rules;
    int[] cells = cells(rules, setup.counts);
    String field = UserText.fold(Objects.toString(setup.extra, "")).replace(" ", "");
    if (!field.isEmpty()) {
      rules.extraState().read(field.toLowerCase(Locale.ROOT), new Board(rules.pits(), cells));
    }
    return cells;
  }

  /** Returns a board array holding these counts. */
  private static int[] cells(Ruleset rules, int[] counts) {
    int pits = rules.pits();
    int extra = rules.extraState().cellsPerSide();
    if (pits < 1 || pits > Ruleset.MAX_PITS || extra < 0 || extra > Cells.MAX_EXTRA_CELLS) {
      throw new LimitExceededException(
          rules.id()
              + " asks for "
              + pits
              + " pits and "
              + extra
              + " extra cells a side; the limits are 1 to 16 and 0 to 16");
    }
    if (counts.length != Cells.turn(pits)) {
      throw new NotationException(
          rules.id()
              + " has "
              + Cells.turn(pits)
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
    return Arrays.copyOf(counts, Cells.size(pits, extra));
  }

  /** Returns a board with a copy of some cells and a turn. */
  static Board board(Ruleset rules, int[] cells, int turn) {
    int[] own = cells.clone();
    own[Cells.turn(rules.pits())] = turn;
    return new Board(rules.pits(), own);
  }

  /** Returns the position, finished and swept if the game has ended on this board. */
  private static Position settled(Ruleset rules, int[] cells, int toMove) {
    Board board = board(rules, cells, toMove);
    Position position = board.finish(rules, board.settle(rules));
    if (position.isOver() && !position.outcome().isPresent()) {
      throw new NotationException(
          Side.at(toMove) + " has no move and is passed over, so cannot be the player to move");
    }
    return position;
  }

  /** Returns the position of a board that is marked as over, if its ending is complete. */
  private static Position finished(Ruleset rules, int[] cells) {
    cells[Cells.turn(rules.pits())] = Cells.OVER;
    Position end = ended(rules, cells);
    if (end == null || !Arrays.equals(end.cells, cells)) {
      throw new NotationException(
          "it is marked as over, but "
              + (end == null
                  ? "the game has not ended; write S or N for the player to move"
                  : "the ending has not been carried out; swept, it is " + end));
    }
    return new Position(rules, cells, 0, likelyOutcome(end));
  }

  /** Returns the ending of a board with either side to move, unchanged if it can be; or null. */
  private static @Nullable Position ended(Ruleset rules, int[] cells) {
    Position found = null;
    for (int side = 0; side < 2 && (found == null || !Arrays.equals(found.cells, cells)); side++) {
      Board board = board(rules, cells, side);
      Position position = board.finish(rules, board.settle(rules));
      found = position.outcome().isPresent() ? position : found;
    }
    return found;
  }

  /** Returns the outcome that a finished board shows when the move that ended it is not known. */
  private static Outcome likelyOutcome(Position end) {
    // Every sweep leaves empty rows, so see whether the stores alone end the game: put a seed back
    // in each row, from the smaller store if it has one.
    int pits = end.rules().pits();
    int[] unswept = end.cells.clone();
    int smaller = Cells.store(pits, end.margin() > 0 ? 1 : 0);
    int larger = Cells.store(pits, end.margin() > 0 ? 0 : 1);
    for (int side = 0; side < 2 && end.seedsInPlay() == 0 && unswept[larger] > 0; side++) {
      unswept[unswept[smaller] > 0 ? smaller : larger]--;
      unswept[Cells.pit(pits, side, pits)]++;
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
