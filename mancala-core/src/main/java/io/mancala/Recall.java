package io.mancala;

import io.mancala.internal.Layout;
import io.mancala.internal.Trait;
import io.mancala.internal.Traits;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The endings that depend on earlier moves: a repeated position, or too long with no capture. */
final class Recall {
  private Recall() {}

  static boolean isNeeded(Ruleset rules) {
    return Traits.of(rules).has(Trait.REMEMBERS) || rules.repetition().isPresent();
  }

  /**
   * Returns the clause, if any, that ends the game on an unfinished board which has occurred so
   * many times before.
   */
  static @Nullable Clause ending(Ruleset rules, Board board, int times, int idleMoves) {
    if (Traits.of(rules).has(Trait.REMEMBERS)) {
      return (Clause)
          Traits.recall(
              rules, times, idleMoves, board.isEmpty(Side.SOUTH) || board.isEmpty(Side.NORTH));
    }
    return times > 0 ? rules.repetition().orElse(null) : null;
  }

  /** Returns that clause for a board that follows a ply, given the cells of each ply. */
  static @Nullable Clause ending(Ruleset rules, Board board, int ply, IntFunction<int[]> line) {
    int times = 0;
    int back = ply;
    for (; back >= 0 && Layout.sameStores(rules.pits(), line.apply(back), board.cells()); back--) {
      times += Arrays.equals(line.apply(back), board.cells()) ? 1 : 0;
    }
    return ending(rules, board, times, ply - back);
  }

  /** Ends the game by such a clause. */
  static void end(Ruleset rules, Board board, Clause clause) {
    board.endByHistory(
        clause.equals(rules.repetition().orElse(null))
            ? Outcome.Reason.REPETITION
            : Outcome.Reason.OTHER,
        clause);
  }
}
