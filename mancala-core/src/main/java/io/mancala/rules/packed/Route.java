package io.mancala.rules.packed;

import io.mancala.cells.Cells;

/**
 * The way that seeds go round a board, from which sowing tables are worked out. Cells are numbered
 * as in {@link Cells}, with the mover as South.
 */
public final class Route {
  final int pits;
  private final int stores;
  private final boolean skipsStart;

  /**
   * Describes a way round.
   *
   * @param stores how many stores are sown: none, the mover's, or both
   * @param skipsStart whether a lap passes over the pit that was lifted
   */
  public Route(int pits, int stores, boolean skipsStart) {
    this.pits = pits;
    this.stores = stores;
    this.skipsStart = skipsStart;
  }

  /** Returns the seeds that one lap takes. */
  int lap() {
    return 2 * pits + stores - (skipsStart ? 1 : 0);
  }

  /** Returns the next cell that gets a seed, in a sowing from a start. */
  int next(int start, int cell) {
    int next = (cell + 1) % Cells.turn(pits);
    boolean skipped =
        (skipsStart && next == start)
            || (stores < 1 && next == Cells.store(pits, 0))
            || (stores < 2 && next == Cells.store(pits, 1));
    return skipped ? next(start, next) : next;
  }

  /** Returns 0 for a cell of the mover's, and 1 for one of the opponent's. */
  int side(int cell) {
    return cell / (pits + 1);
  }

  /** Returns a cell's pit number, or 0 for a store. */
  int pit(int cell) {
    return (cell + 1) % (pits + 1);
  }
}
