package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.LimitExceededException;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Packable;
import io.mancala.internal.PackedMove;
import io.mancala.internal.Typed;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the shipped rulesets share: a checked board size, and an id that is their identity. */
abstract class ShippedRules extends Packable implements Ruleset {
  private static final int MAX_SEEDS_A_PIT = 999;

  private final int pits;
  private final int seeds;

  ShippedRules(int pits, int seeds) {
    this(pits, seeds, PackedMove.DECLINED);
  }

  ShippedRules(int pits, int seeds, int leastFacing) {
    super(leastFacing);
    if (pits < 1 || pits > MAX_PITS) {
      throw new LimitExceededException("pits must be 1 to " + MAX_PITS + ", not " + pits);
    }
    if (seeds < 1 || seeds > MAX_SEEDS_A_PIT) {
      throw new LimitExceededException("seeds must be 1 to " + MAX_SEEDS_A_PIT + ", not " + seeds);
    }
    this.pits = pits;
    this.seeds = seeds;
  }

  @Override
  public int pits() {
    return pits;
  }

  @Override
  public int seeds() {
    return seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof ShippedRules that && id().equals(that.id()));
  }

  @Override
  public int hashCode() {
    return id().hashCode();
  }

  @Override
  public String toString() {
    return id();
  }

  /** Returns the id of a game whose only options are the size of its 6 by 4 board. */
  String sizedId(String name) {
    StringJoiner options = new StringJoiner(",", name + ":", "").setEmptyValue(name);
    if (pits != 6) {
      options.add("pits=" + pits);
    }
    if (seeds != 4) {
      options.add("seeds=" + seeds);
    }
    return options.toString();
  }

  Clause setUpClause(String id) {
    return Clause.of(
        id,
        "the board is two rows of pits and two stores",
        "Each player has a row of "
            + Typed.plural(pits, "pit")
            + " with "
            + Typed.plural(seeds, "seed")
            + " in each, and an empty store to the right of it.");
  }

  static boolean hasMajority(Board board) {
    return 2 * Math.max(board.seeds(board.store(Side.SOUTH)), board.seeds(board.store(Side.NORTH)))
        > board.totalSeeds();
  }
}
