package io.mancala;

import java.util.Arrays;

/** Makes positions out of bare counts, holding them to the limits and to the rules' endings. */
final class PositionSetup {
  private PositionSetup() {}

  static Position start(Ruleset rules) {
    int[] counts = new int[Layout.turn(rules.pits())];
    Arrays.fill(counts, rules.seeds());
    counts[rules.pits()] = 0;
    counts[counts.length - 1] = 0;
    int[] cells = cells(rules, counts);
    rules.extraState().setUp(new Board(rules.pits(), cells));
    return settled(rules, cells, Side.SOUTH);
  }

  /** Returns a board array holding these counts. */
  static int[] cells(Ruleset rules, int[] counts) {
    int expected = Layout.turn(rules.pits());
    if (counts.length != expected) {
      throw new NotationException(
          rules.id()
              + " has "
              + expected
              + " pits and stores, but "
              + counts.length
              + " counts were given");
    }
    int[] cells = Arrays.copyOf(counts, Layout.size(rules));
    long total = 0;
    for (int count : cells) {
      if (count < 0) {
        throw new NotationException("a pit or store cannot hold " + count + " seeds");
      }
      total += count;
    }
    if (total > Ruleset.MAX_SEEDS) {
      throw new LimitExceededException(
          "the position holds " + total + " seeds; the limit is " + Ruleset.MAX_SEEDS);
    }
    return cells;
  }

  /** Returns the position, finished and swept if the game has ended on this board. */
  static Position settled(Ruleset rules, int[] cells, Side toMove) {
    return settled(rules, cells, toMove, new Trace(toMove));
  }

  private static Position settled(Ruleset rules, int[] cells, Side toMove, Trace trace) {
    int[] own = cells.clone();
    own[Layout.turn(rules.pits())] = Layout.index(toMove);
    Board board = new Board(rules.pits(), own);
    board.traceTo(trace);
    int legal = board.settle(rules);
    board.release();
    return new Position(rules, rules.pits(), own, legal);
  }

  /** Returns a position said to be in progress, or refuses it. */
  static Position unfinished(Ruleset rules, int[] cells, Side toMove) {
    Trace trace = new Trace(toMove);
    Position position = settled(rules, cells, toMove, trace);
    if (position.isOver()) {
      throw new NotationException(
          "it has "
              + toMove
              + " to move, but the game has already ended ("
              + trace.outcome(position).clause()
              + "); finished, it is "
              + position);
    }
    return position;
  }

  /** Returns a position said to be finished, or refuses it. */
  static Position finished(Ruleset rules, int[] cells) {
    cells[Layout.turn(rules.pits())] = Layout.OVER;
    String fault = "the game has not ended; write S or N for the player to move";
    for (Side side : Side.values()) {
      Position position = settled(rules, cells, side);
      if (Arrays.equals(position.cells, cells)) {
        return position;
      }
      if (position.isOver()) {
        fault = "the ending has not been carried out; swept, it is " + position;
      }
    }
    throw new NotationException("it is marked as over, but " + fault);
  }

  /** Returns the outcome that a finished board shows when the move that ended it is not known. */
  static Outcome outcome(Position end) {
    Trace trace = new Trace(Side.SOUTH);
    if (!settled(end.rules(), end.cells, Side.SOUTH, trace).isOver()) {
      settled(end.rules(), end.cells, Side.NORTH, trace);
    }
    return trace.outcome(end);
  }
}
