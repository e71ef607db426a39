package io.mancala;

import io.mancala.internal.Layout;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes positions out of bare counts, holding them to the limits and to the rules' endings. */
final class PositionSetup {
  private PositionSetup() {}

  static Position start(Ruleset rules) {
    int[] cells = cells(rules, startCounts(rules));
    rules.extraState().setUp(new Board(rules.pits(), cells));
    return settled(rules, cells, Side.SOUTH);
  }

  private static int[] startCounts(Ruleset rules) {
    int[] counts = new int[Layout.turn(rules.pits())];
    Arrays.fill(counts, rules.seeds());
    counts[rules.pits()] = 0;
    counts[counts.length - 1] = 0;
    return counts;
  }

  static Position of(Ruleset rules, Side toMove, int[] counts) {
    int[] cells = cells(rules, counts);
    if (!Arrays.equals(counts, startCounts(rules))) {
      return settled(rules, cells, toMove);
    }
    return toMove.index == 0 ? start(rules) : start(rules).mirrored();
  }

  /** Returns a board array holding these counts. */
  static int[] cells(Ruleset rules, int[] counts) {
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
  private static Position settled(Ruleset rules, int[] cells, Side toMove) {
    int[] own = cells.clone();
    own[Layout.turn(rules.pits())] = toMove.index;
    Board board = new Board(rules.pits(), own);
    return board.finish(rules, board.settle(rules));
  }

  /** Returns a position with this turn cell, or refuses it. */
  static Position inTurn(Ruleset rules, int[] cells, int turn) {
    return turn == Layout.OVER ? finished(rules, cells) : unfinished(rules, cells, Side.at(turn));
  }

  /** Returns a position said to be in progress, or refuses it. */
  static Position unfinished(Ruleset rules, int[] cells, Side toMove) {
    Position position = settled(rules, cells, toMove);
    if (position.isOver()) {
      throw new NotationException(
          "it has "
              + toMove
              + " to move, but the game has already ended ("
              + position.outcome().get().clause()
              + "); finished, it is "
              + position);
    }
    return position;
  }

  /** Returns a position said to be finished, or refuses it. */
  private static Position finished(Ruleset rules, int[] cells) {
    cells[Layout.turn(rules.pits())] = Layout.OVER;
    Position end = ended(rules, cells);
    if (end == null || !Arrays.equals(end.cells, cells)) {
      throw new NotationException(
          "it is marked as over, but "
              + (end == null
                  ? "the game has not ended; write S or N for the player to move"
                  : "the ending has not been carried out; swept, it is " + end));
    }
    return new Position(rules, cells, 0, null);
  }

  /** Returns the ending of a board with either side to move, unchanged if it can be; or null. */
  private static @Nullable Position ended(Ruleset rules, int[] cells) {
    Position found = null;
    for (Side side : Side.values()) {
      try {
        Position position = settled(rules, cells, side);
        if (position.isOver() && (found == null || !Arrays.equals(found.cells, cells))) {
          found = position;
        }
      } catch (NotationException thatSideIsPassedOver) {
        // Then the game goes on with the other side to move.
      }
    }
    return found;
  }

  /** Returns the outcome that a finished board shows when the move that ended it is not known. */
  static Outcome outcome(Position end) {
    Outcome shown = Objects.requireNonNull(ended(end.rules(), end.cells)).outcome().get();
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
            .orElse(shown);
    return new Outcome(
        end.store(Side.SOUTH), end.store(Side.NORTH), cause.reason(), cause.clause());
  }
}
