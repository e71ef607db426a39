package io.mancala.internal;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A board as someone wrote it, not yet checked against any rules. Every notation reads into one.
 */
public final class Setup {
  /** The {@link #turn} of a text that does not give it. */
  public static final int UNSTATED = -1;

  /** The pits and stores, as in {@link Layout}. */
  public final int[] counts;

  /** The side to move, {@link Layout#OVER} or {@link #UNSTATED}. */
  public final int turn;

  /** The fourth field of a position's text, or null if the notation does not give it. */
  public final @Nullable String extra;

  /**
   * Whether the notation tells finished boards from others. If not, an ending on the board is
   * carried out; if so, it must have been.
   */
  public final boolean marksEnding;

  /** Takes ownership of the counts. */
  public Setup(int[] counts, int turn, @Nullable String extra, boolean marksEnding) {
    this.counts = counts;
    this.turn = turn;
    this.extra = extra;
    this.marksEnding = marksEnding;
  }

  /** Returns this board with a side to move, unless it says who is. */
  public Setup orToMove(int side) {
    return turn == UNSTATED ? new Setup(counts, side, extra, marksEnding) : this;
  }

  /** Checks this board under the rules of some position. */
  public <P> Checked<P> under(P rulesOf) {
    return Lent.model(rulesOf).check(rulesOf, this);
  }

  /** A position, or why a board is none. */
  public static final class Checked<P> {
    public final @Nullable P position;
    private final String problem;

    /** Takes a position, or null and the problem in English. */
    public Checked(@Nullable P position, String problem) {
      this.position = position;
      this.problem = problem;
    }

    /** Returns the position, or throws what is made of the problem. */
    public P orThrow(Function<String, RuntimeException> refusal) {
      if (position == null) {
        throw refusal.apply(problem);
      }
      return position;
    }
  }
}
