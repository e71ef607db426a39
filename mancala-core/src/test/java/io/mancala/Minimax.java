package io.mancala;

import io.mancala.solver.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/**
 * Minimax with no pruning, over the games that can follow one. Where they are too many to list, or
 * can go round, it gives a range that holds the value.
 */
final class Minimax {
  private static final int MOST_POSITIONS = 2500;

  /** What South's final margin is at least and at most. */
  static final class Range {
    int lower;
    int upper;
    private final Game game;
    private final List<Range> after = new ArrayList<>();

    private Range(Game game) {
      this.game = game;
      int all = Arrays.stream(game.position().counts()).sum();
      lower = game.isOver() ? game.position().margin() : -all;
      upper = game.isOver() ? lower : all;
    }

    boolean isExact() {
      return lower == upper;
    }

    boolean holds(int margin) {
      return lower <= margin && margin <= upper;
    }

    @Override
    public String toString() {
      return game.position() + " is worth " + lower + " to " + upper;
    }
  }

  private final Map<Object, Range> ranges = new HashMap<>();
  private final List<Range> found = new ArrayList<>();
  private int listed;

  Minimax(Game root) {
    of(root);
    for (; listed < found.size() && found.size() < MOST_POSITIONS; listed++) {
      Range range = found.get(listed);
      range.game.legalMoves().forEach(pit -> range.after.add(of(range.game.play(pit))));
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = listed - 1; i >= 0; i--) {
        changed |= backUp(found.get(i));
      }
    }
  }

  /** Returns whether every game that can follow was listed. */
  boolean isWhole() {
    return listed == found.size();
  }

  Range of(Game game) {
    Object key = Solver.accepts(game.rules()) ? game.position() : game.toString();
    Range range = ranges.get(key);
    if (range == null) {
      range = new Range(game);
      ranges.put(key, range);
      found.add(range);
    }
    return range;
  }

  private static boolean backUp(Range range) {
    if (range.after.isEmpty()) {
      return false;
    }
    int width = range.upper - range.lower;
    IntSummaryStatistics lower =
        range.after.stream().mapToInt(next -> next.lower).summaryStatistics();
    IntSummaryStatistics upper =
        range.after.stream().mapToInt(next -> next.upper).summaryStatistics();
    boolean south = range.game.toMove() == Side.SOUTH;
    range.lower = south ? lower.getMax() : lower.getMin();
    range.upper = south ? upper.getMax() : upper.getMin();
    return range.upper - range.lower < width;
  }
}
