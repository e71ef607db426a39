package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.platform.Meter;
import java.util.OptionalInt;

/** Answers one question at a time about an unfinished position, and remembers what it learns. */
public interface Prover {
  /** Returns whether this prover, with what it remembers, is the right one for a position. */
  boolean takes(Position position);

  /** Returns whether it can be asked about a position in which a swap is still open. */
  default boolean knowsSwaps() {
    return true;
  }

  /** Returns a likely value of South's final margin, if a proof of it seems within reach. */
  default OptionalInt guess(Position position) {
    return OptionalInt.empty();
  }

  /**
   * Tries to decide whether South's final margin is at least the threshold. The bounds returned are
   * true, and straddle the threshold only if it could not be decided.
   *
   * @param tick to be run on the calling thread now and then
   */
  Bounds probe(Position position, int threshold, Meter meter, Runnable tick);
}
