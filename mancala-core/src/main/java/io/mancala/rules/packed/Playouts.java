package io.mancala.rules.packed;

import io.mancala.platform.Dice;

/**
 * Random games on a {@link Kernel}. Each move waits for the one before it, so the tables here are
 * laid out for the fewest loads from one row to the next.
 */
public final class Playouts {
  private static final byte[] PICKS_OF_SIX = picks(60);
  private static final byte[] PICKS_OF_SEVEN = picks(420);

  private final Kernel kernel;

  /**
   * Picks a move with no division. The index is a roll times 256 plus the mask of legal moves, and
   * the entry is the shift of the chosen pit's lane. A roll has 60 or 420 values, which every
   * number of moves up to 6 or 7 divides, so all moves are equally likely.
   */
  private final byte[] picks;

  /**
   * Four entries a sowing: all ones if the turn passes; what to add to the next mover's row, and to
   * the other; and the guard.
   */
  private final long[] moves = new long[4 * Sowing.index(1, 0, 0)];

  Playouts(Kernel kernel) {
    this.kernel = kernel;
    picks = kernel.plan.route.pits < Lanes.MAX_PITS ? PICKS_OF_SIX : PICKS_OF_SEVEN;
    for (int at = 0; at < moves.length; at += 4) {
      Sowing sowing = kernel.sowings[at / 4];
      boolean passes = sowing.passes != 0;
      moves[at] = passes ? -1 : 0;
      moves[at + (passes ? 2 : 1)] = sowing.own - sowing.passes;
      moves[at + (passes ? 1 : 2)] = sowing.other;
      moves[at + 3] = sowing.guard;
    }
  }

  private static byte[] picks(int ways) {
    byte[] picks = new byte[ways << 8];
    for (int at = 0; at < picks.length; at += 2) {
      int legal = at & 0xFF;
      picks[at] =
          (byte) Lanes.shift(Dice.nthBit(legal, (at >>> 8) * Integer.bitCount(legal) / ways));
    }
    return picks;
  }

  /** Plays some rows on, as {@code SearchBoard.playout} does, and returns South's final lead. */
  public int play(Rows rows, int majorityLimit, long rolled) {
    long dice = rolled;
    while (((rows.south | rows.north) & Lanes.FLAG) != 0
        || kernel.opens(rows.south & ~Rows.SIGN, rows.north)) {
      dice = Dice.next(dice);
      kernel.play(
          rows.south,
          rows.north,
          Dice.pick(Rows.legalMoves(rows.south, rows.north), dice),
          majorityLimit,
          rows);
    }
    if (rows.north < 0) {
      return Lanes.store(rows.south) - Lanes.store(rows.north);
    }
    return rows.south < 0
        ? -lead(rows.north, rows.south & ~Rows.SIGN, majorityLimit, dice, rows)
        : lead(rows.south, rows.north, majorityLimit, dice, rows);
  }

  private int lead(long firstOwn, long firstOther, int majorityLimit, long rolled, Rows scratch) {
    int ways = picks.length >>> 8;
    boolean checksEach = kernel.plan.needsChecks();
    long own = firstOwn;
    long other = firstOther;
    long dice = rolled;
    long flipped = 0;
    while (true) {
      dice = Dice.next(dice);
      int shift = picks[(Dice.below(ways, dice) << 8) + Lanes.occupied(own)];
      int at = (((int) (own >>> shift) & Lanes.MAX_SEEDS) << 5) + (shift >>> 1);
      long passes;
      if ((own & moves[at + 3]) != 0
          && !(checksEach && Kernel.nearsEnd(own, other, majorityLimit))) {
        passes = moves[at];
        long exchange = (own ^ other) & passes;
        own = (own ^ exchange) + moves[at + 1];
        other = (other ^ exchange) + moves[at + 2];
      } else {
        FastMove move = kernel.fastMoves[at >>> 2];
        if (!move.finish(own + move.south, other + move.north, majorityLimit, scratch)) {
          kernel.play(own, other, shift >>> 3, majorityLimit, scratch);
        }
        if (scratch.north < 0) {
          return (Lanes.store(scratch.south) - Lanes.store(scratch.north)) * ((int) flipped | 1);
        }
        passes = scratch.south >> 63;
        long mine = scratch.south & ~Rows.SIGN;
        long exchange = (mine ^ scratch.north) & passes;
        own = mine ^ exchange;
        other = scratch.north ^ exchange;
      }
      flipped ^= passes;
    }
  }
}
