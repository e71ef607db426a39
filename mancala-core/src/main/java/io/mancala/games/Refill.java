package io.mancala.games;

import io.mancala.Cell;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The start of a later round, in which each player refills their row from their store. A pit that
 * cannot be filled whole gets the layout's mark, and what is left stays in the store.
 */
public enum Refill {
  /** Pit 1 is filled first. */
  FROM_FIRST_PIT,
  /** The pit next to the store is filled first. */
  FROM_LAST_PIT;

  /** Returns the round after one that ended so; empty if a player cannot fill even one pit. */
  public Optional<Position> after(Position end, Side opener) {
    Ruleset rules = end.rules();
    int[] counts = new int[end.counts().length];
    List<Cell> unfilled = new ArrayList<>();
    for (Side side : Side.values()) {
      int filled = Math.min(rules.pits(), end.store(side) / rules.seeds());
      if (filled == 0) {
        return Optional.empty();
      }
      for (int place = 1; place <= rules.pits(); place++) {
        Cell pit = Cell.pitOf(side, this == FROM_FIRST_PIT ? place : rules.pits() + 1 - place);
        if (place <= filled) {
          counts[pit.index(rules)] = rules.seeds();
        } else {
          unfilled.add(pit);
        }
      }
      counts[Cell.storeOf(side).index(rules)] = end.store(side) - filled * rules.seeds();
    }
    return Optional.of(Setup.of(rules, counts).withMarks(unfilled).withToMove(opener).toPosition());
  }
}
