package io.mancala;

/** A hand that may carry out a move otherwise than the rules say; see {@link Move#framesBy}. */
@FunctionalInterface
public interface Hand {
  /** A hand gives up after so many steps, since a slip can start a relay that never ends. */
  int MAX_STEPS = 2000;

  /**
   * Returns how many seeds the hand really moves when the rules call for a {@code LIFT}, a {@code
   * DROP} or a {@code SKIP}. A true hand returns {@link Step#seeds()}; lifting none ends the move.
   *
   * @param held the seeds in the step's cell just before it
   */
  int seeds(Step step, int held);
}
