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
    Form form = new Form(rules);
    int[] cells = cells(form, startCounts(form));
    form.extraState.setUp(new Board(form, cells));
    return settled(form, cells, 0);
  }

  private static int[] startCounts(Form form) {
    return form.layout.cells().stream()
        .mapToInt(
            cell ->
                cell.isStore() ? 0 : cell.isNeutral() ? form.layout.worth() : form.rules.seeds())
        .toArray();
  }

  /** See {@link Setup#toPosition}. */
  static Position of(Setup setup) {
    Ruleset rules = setup.rules;
    if (setup.turn == Setup.UNSTATED) {
      return withEitherToMove(setup);
    }
    Form form = new Form(rules);
    if (setup.extra == null
        && setup.turn != Cells.OVER
        && Arrays.equals(setup.counts, startCounts(form))) {
      return setup.turn == 0 ? start(rules) : start(rules).mirrored();
    }
    int[] cells = cells(form, setup);
    if (setup.turn == Cells.OVER) {
      Position end = finished(form, cells);
      rules.checkSetUp(board(form, cells, 0));
      return end;
    }
    rules.checkSetUp(board(form, cells, setup.turn));
    Position position = settled(form, cells, setup.turn);
    if (setup.marksEnding && position.isOver()) {
      throw new NotationException(
          String.format(
              "it has %s to move, but the game has already ended (%s); finished, it is %s",
              Side.at(setup.turn), position.outcome().get().clause(), position));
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
  static int[] cells(Form form, Setup setup) {
    int[] cells = cells(form, setup.counts);
    String field = UserText.fold(Objects.toString(setup.extra, "")).replace(" ", "");
    if (!field.isEmpty()) {
      form.extraState.read(field.toLowerCase(Locale.ROOT), new Board(form, cells));
    }
    return cells;
  }

  /** Returns a board array holding these counts. */
  private static int[] cells(Form form, int[] counts) {
    int pits = form.pits;
    if (counts.length != Cells.turn(pits)) {
      throw new NotationException(
          String.format(
              "%s has %s pits and stores, but %s counts were given",
              form.rules.id(), Cells.turn(pits), counts.length));
    }
    long total = 0;
    for (int cell = 0; cell < counts.length; cell++) {
      if (counts[cell] < 0 && !(form.storesShrink && form.layout.cell(cell).isStore())) {
        throw new NotationException("a pit or store cannot hold " + counts[cell] + " seeds");
      }
      total += Math.abs((long) counts[cell]);
    }
    if (total > Ruleset.MAX_SEEDS) {
      throw new LimitExceededException(
          "the position holds " + total + " seeds; the limit is " + Ruleset.MAX_SEEDS);
    }
    return Arrays.copyOf(counts, Cells.size(pits, form.extraState.cellsPerSide()));
  }

  /** Returns a board with a copy of some cells and a turn. */
  static Board board(Form form, int[] cells, int turn) {
    int[] own = cells.clone();
    own[Cells.turn(form.pits)] = turn;
    return new Board(form, own);
  }

  /** Returns the position, finished and swept if the game has ended on this board. */
  private static Position settled(Form form, int[] cells, int toMove) {
    Board board = board(form, cells, toMove);
    Position position = board.finish(board.settle());
    if (position.isOver() && !position.outcome().isPresent()) {
      throw new NotationException(
          Side.at(toMove) + " has no move and is passed over, so cannot be the player to move");
    }
    return position;
  }

  /** Returns the position of a board that is marked as over, if its ending is complete. */
  private static Position finished(Form form, int[] cells) {
    cells[Cells.turn(form.pits)] = Cells.OVER;
    Position end = ended(form, cells);
    if (end == null || !Arrays.equals(end.cells, cells)) {
      throw new NotationException(
          "it is marked as over, but "
              + (end == null
                  ? "the game has not ended; write S or N for the player to move"
                  : "the ending has not been carried out; swept, it is " + end));
    }
    return new Position(form, cells, 0, likelyOutcome(end));
  }

  /** Returns the ending of a board with either side to move, unchanged if it can be; or null. */
  private static @Nullable Position ended(Form form, int[] cells) {
    Position found = null;
    for (int side = 0; side < 2 && (found == null || !Arrays.equals(found.cells, cells)); side++) {
      Board board = board(form, cells, side);
      Position position = board.finish(board.settle());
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
        Optional.ofNullable(ended(end.form, unswept))
            .flatMap(Position::outcome)
            .filter(outcome -> outcome.reason() == Outcome.Reason.MAJORITY)
            .orElse(end.outcome().get());
    return new Outcome(
        end.store(Side.SOUTH), end.store(Side.NORTH), cause.reason(), cause.clause());
  }
}
