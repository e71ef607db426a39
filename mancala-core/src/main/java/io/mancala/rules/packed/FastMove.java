package io.mancala.rules.packed;

import java.util.Arrays;

/** A {@link Sowing} as it is done to {@link Rows}, for the moves that are nothing more. */
public final class FastMove {
  /** To add to South's row; it changes the sign if the turn passes. */
  public final long south;

  /** To add to North's row. */
  public final long north;

  /** See {@link Sowing#guard}. */
  public final long guard;

  private final Sowing sowing;

  /** All ones for a move of North's. */
  private final long byNorth;

  /** The sign, if a capture keeps the turn. */
  private final long keepsTurn;

  private FastMove(Sowing sowing, boolean byNorth, boolean againFromCapture) {
    this.sowing = sowing;
    this.byNorth = byNorth ? -1 : 0;
    keepsTurn = againFromCapture ? Rows.SIGN : 0;
    long own = sowing.own - sowing.passes;
    south = (byNorth ? sowing.other : own) + (sowing.passes << 56);
    north = byNorth ? own : sowing.other;
    guard = sowing.guard;
  }

  /** Returns the moves of both players, for {@link #of}. */
  static FastMove[] table(Sowing[] sowings, KalahPlan plan) {
    int each = Sowing.index(1, 0, 0);
    FastMove[] table = new FastMove[2 * each];
    Arrays.setAll(table, at -> new FastMove(sowings[at % each], at >= each, plan.againFromCapture));
    return table;
  }

  /**
   * Completes this move from its sown rows if the last seed is alone and the game goes on; else
   * returns false, to leave it to the {@link Kernel}.
   */
  public boolean finish(long sownSouth, long sownNorth, int majorityLimit, Rows into) {
    long exchange = (sownSouth ^ sownNorth) & byNorth;
    long mine = sownSouth ^ exchange;
    long theirs = sownNorth ^ exchange;
    if (!sowing.landsAlone(mine)) {
      return false;
    }
    long turn = 0;
    if (sowing.captures(theirs)) {
      mine = sowing.ownAfterCapture(mine, theirs);
      theirs = sowing.otherAfterCapture(theirs);
      turn = keepsTurn;
    }
    exchange = (mine ^ theirs) & byNorth;
    into.south = mine ^ exchange ^ turn;
    into.north = theirs ^ exchange;
    return !Kernel.mayEnd(mine, theirs, majorityLimit);
  }

  /** Returns the mover's row, with the top bit of each lane set if that is North. */
  public static long key(long south, long north) {
    return south ^ ((south ^ (north | Lanes.TOPS)) & (south >> 63));
  }

  /** Returns the move from a pit, 0 to 7, of a {@link #key}. */
  public static FastMove of(FastMove[] table, long key, int pit) {
    return table[(((int) (key >>> Lanes.shift(pit)) & 0xFF) << 3) + pit];
  }
}
