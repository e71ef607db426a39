package io.mancala.rules.packed;

import org.jspecify.annotations.Nullable;

/**
 * A Kalah move on {@link Lanes}, under any options. The search board moves by it; the solver uses
 * only its {@link #sowings}. Immutable.
 */
public final class Kernel {
  /** By {@link Sowing#of}. */
  public final Sowing[] sowings;

  /** By {@link FastMove#of}. */
  public final FastMove[] fastMoves;

  final KalahPlan plan;
  private @Nullable Playouts playouts;

  /** Under {@code opening=single}, a row as it is at the start; otherwise -1, which is no row. */
  private final long opening;

  /** Fills the tables, for a plan of at most {@link Lanes#MAX_PITS} pits. */
  public Kernel(KalahPlan plan) {
    this.plan = plan;
    sowings = Sowing.table(plan.route, plan);
    fastMoves = FastMove.table(sowings, plan);
    boolean occurs = plan.singleOpening > 0 && plan.singleOpening <= Lanes.MAX_SEEDS;
    opening = occurs ? Lanes.filled(plan.route.pits, plan.singleOpening) : -1;
  }

  /** Returns the most that a store can hold, in a game from these rows, and the game go on. */
  public int majorityLimit(Rows rows) {
    return plan.majorityLimit(rows.total());
  }

  /** Returns whether a search from these rows must ask {@link #needsChecks} at each position. */
  public boolean checksEach(Rows rows) {
    return plan.needsChecks() || ((rows.south | rows.north) & Lanes.FLAG) != 0;
  }

  /**
   * Returns whether a move may do more than its table says: the game is over or near its end, a
   * swap is open, or it is a single opening.
   */
  public boolean needsChecks(long south, long north, int majorityLimit) {
    long own = FastMove.key(south, north);
    return north < 0
        || (own & Lanes.FLAG) != 0
        || opens(south, north)
        || nearsEnd(south, north, majorityLimit);
  }

  boolean opens(long south, long north) {
    return (south & ~Lanes.FLAG) == opening && (north & ~Lanes.FLAG) == opening;
  }

  /** A move that only sows adds at most a seed to a store, and leaves the mover some. */
  static boolean nearsEnd(long own, long other, int majorityLimit) {
    return mayEnd(own, other, majorityLimit - 1);
  }

  static boolean mayEnd(long one, long other, int majorityLimit) {
    return Lanes.isEmpty(one)
        || Lanes.isEmpty(other)
        || Lanes.store(one) > majorityLimit
        || Lanes.store(other) > majorityLimit;
  }

  /** Returns whether a last seed is banked even if nothing faces it. */
  public boolean banksLoneSeeds() {
    return plan.leastFacing == 0;
  }

  /**
   * Plays a move, ending included; or returns false if a pit, 0 to 7, is not a legal move.
   *
   * <p>This is one method so that the JIT finds it too long to inline. A search that has met other
   * rules would otherwise carry it in its inner loop, and lose a sixth of its speed.
   */
  public boolean play(long south, long north, int pit, int majorityLimit, Rows into) {
    long byNorth = south >> 63;
    long exchange = ((south ^ north) & ~Rows.SIGN) & byNorth;
    long own = (south & ~Rows.SIGN) ^ exchange;
    long other = north ^ exchange;
    if (north < 0 || Lanes.seeds(own & Lanes.PITS, pit) == 0) {
      into.south = (north & ~Lanes.FLAG) | (~byNorth & Rows.SIGN);
      into.north = south & ~(Lanes.FLAG | Rows.SIGN);
      return pit == 0 && (Rows.legalMoves(south, north) & 1) != 0;
    }
    Sowing sowing = Sowing.of(sowings, own, pit);
    long mine = (own & ~Lanes.FLAG) + sowing.own;
    long theirs = other + sowing.other;
    while (plan.relay && sowing.landing > 0) {
      int seeds = Lanes.seeds(mine ^ ((mine ^ theirs) & -sowing.across), sowing.landing);
      if (seeds == 1) {
        break;
      }
      sowing = sowings[Sowing.index(sowing.across, sowing.landing, seeds)];
      mine = mine - Lanes.FLAG + sowing.own;
      theirs += sowing.other;
    }
    if (sowing.landsAlone(mine) && sowing.captures(theirs)) {
      mine = sowing.ownAfterCapture(mine, theirs) - (plan.againFromCapture ? Lanes.FLAG : 0);
      theirs = sowing.otherAfterCapture(theirs);
    }
    mine |= opens(south, north) ? Lanes.FLAG : 0;
    if (mayEnd(mine, theirs, majorityLimit)) {
      settle(mine, theirs, majorityLimit, into);
      mine = into.south;
      theirs = into.north;
    }
    long over = theirs & Rows.SIGN;
    long turn = ((mine << 56) ^ byNorth) & ~over & Rows.SIGN;
    mine &= ~Lanes.FLAG;
    exchange = (mine ^ theirs ^ over) & byNorth;
    into.south = mine ^ exchange ^ turn;
    into.north = theirs ^ exchange;
    return true;
  }

  /** Ends a move as if the mover were South, whose flag says that the turn passes. */
  private void settle(long mine, long theirs, int majorityLimit, Rows rows) {
    long own = mine & ~Lanes.FLAG;
    long other = theirs & ~Lanes.FLAG;
    boolean majority = Math.max(Lanes.store(own), Lanes.store(other)) > majorityLimit;
    KalahPlan.Next next =
        plan.next(Lanes.isEmpty(own), Lanes.isEmpty(other), own == mine, majority);
    if (next == KalahPlan.Next.MOVER_MOVES || next == KalahPlan.Next.OPPONENT_MOVES) {
      rows.south = next == KalahPlan.Next.MOVER_MOVES ? own : own | Lanes.FLAG;
      rows.north = theirs;
      return;
    }
    if (next != KalahPlan.Next.ROWS_STAY) {
      long given = next == KalahPlan.Next.ROWS_TO_OPPONENT ? own & Lanes.PITS : 0;
      long taken = next == KalahPlan.Next.ROWS_TO_MOVER ? other & Lanes.PITS : 0;
      own = Lanes.swept(own - given + taken);
      other = Lanes.swept(other + given - taken);
    }
    rows.south = own;
    rows.north = other | Rows.SIGN;
  }

  /** Returns the random games of these rules. A race only makes their tables twice. */
  public Playouts playouts() {
    Playouts known = playouts;
    if (known == null) {
      known = new Playouts(this);
      playouts = known;
    }
    return known;
  }
}
