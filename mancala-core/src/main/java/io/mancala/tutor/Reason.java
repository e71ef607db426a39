package io.mancala.tutor;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fact behind a {@link Hint}, with the values an app needs to word it itself. Immutable and
 * safe across threads.
 */
public final class Reason {
  /** The kinds of fact, and what the pits and seeds of each are. */
  public enum Kind {
    /** The pit is the only legal move. */
    ONLY_MOVE,
    /** The pit, with so many seeds, earns another move. */
    EXTRA_MOVE,
    /** The pits can be played in one turn, adding so many seeds to the store. */
    CHAIN,
    /** The pit captures so many seeds. */
    CAPTURE,
    /** The pit ends the game, with so many seeds in the mover's store. */
    ENDS_GAME,
    /**
     * The opponent, if to move, could capture so many seeds by playing the pits; after this turn,
     * fewer.
     */
    MEETS_THREAT,
    /** After this turn the opponent can capture so many seeds by playing the pits. */
    ALLOWS_CAPTURE,
    /** After this turn the mover threatens to capture so many seeds by playing the pits. */
    MAKES_THREAT,
    /** South's final margin is, or is estimated at, so many seeds. */
    OUTLOOK
  }

  private final Kind kind;
  private final List<Integer> pits;
  private final int seeds;
  private final String text;
  private final String withoutCounts;

  Reason(Kind kind, List<Integer> pits, int seeds, String text, String withoutCounts) {
    this.kind = kind;
    this.pits = List.copyOf(pits);
    this.seeds = seeds;
    this.text = text;
    this.withoutCounts = withoutCounts;
  }

  /** Returns the kind of fact. */
  public Kind kind() {
    return kind;
  }

  /** Returns the pits that it is about, in the order played. */
  public List<Integer> pits() {
    return pits;
  }

  /** Returns the number of seeds that it is about. */
  public int seeds() {
    return seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reason that
        && kind == that.kind
        && pits.equals(that.pits)
        && seeds == that.seeds
        && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, pits, seeds, text);
  }

  /** Returns the fact in English. */
  @Override
  public String toString() {
    return text;
  }

  String withoutCounts() {
    return withoutCounts;
  }
}
