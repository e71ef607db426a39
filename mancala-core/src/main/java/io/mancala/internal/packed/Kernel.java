package io.mancala.internal.packed;

import io.mancala.internal.Layout;
import org.jspecify.annotations.Nullable;

/**
 * A Kalah move on {@link Lanes}, under any options. The search board, {@code Position.play}, the
 * solver and its table builder all move by it. Immutable.
 */
public final class Kernel {
  /** By {@link Sowing#of}. */
  public final Sowing[] sowings;

  /** By {@link PlainMove#of}. */
  public final PlainMove[] plainMoves;

  /**
   * The id {@code kalah} or {@code kalah-standard}, if the rules differ from it only in seeds, pie
   * and manners. Those have a learned evaluation and a tuned solver.
   */
  public final @Nullable String basic;

  final KalahPlan plan;
  private @Nullable Playouts playouts;

  /** Either row of the start from which South earns no extra move, or one that never occurs. */
  private final long opening;

  /** Fills the tables, for a plan of at most {@link Lanes#MAX_PITS} pits. */
  public Kernel(KalahPlan plan, @Nullable String basic) {
    this.basic = basic;
    this.plan = plan;
    sowings = Sowing.table(plan.route, plan);
    plainMoves = PlainMove.table(sowings, plan);
    boolean occurs = plan.singleOpening > 0 && plan.singleOpening <= Lanes.MAX_SEEDS;
    opening = occurs ? Lanes.filled(plan.route.pits, plan.singleOpening) : -1;
  }

  /** Returns the most that a store can hold, in a game from these rows, and the game go on. */
  public int half(Rows rows) {
    return plan.half(rows.total());
  }

  /** Returns whether any position of a game from these rows can be {@link #isDelicate}. */
  public boolean isWatchful(Rows rows) {
    return plan.isDelicate() || ((rows.south | rows.north) & Lanes.FLAG) != 0;
  }

  /** Returns whether even a {@link PlainMove} with a witness may do more than sow. */
  public boolean isDelicate(long south, long north, int half) {
    long own = PlainMove.key(south, north);
    return north < 0
        || (own & Lanes.FLAG) != 0
        || opens(south, north)
        || nearsEnd(south, north, half);
  }

  boolean opens(long south, long north) {
    return (south & ~Lanes.FLAG) == opening && (north & ~Lanes.FLAG) == opening;
  }

  /** A plain move adds at most a seed to a store, and leaves the mover some. */
  static boolean nearsEnd(long own, long other, int half) {
    return mayEnd(own, other, half - 1);
  }

  static boolean mayEnd(long one, long other, int half) {
    return Lanes.isEmpty(one)
        || Lanes.isEmpty(other)
        || Lanes.store(one) > half
        || Lanes.store(other) > half;
  }

  /**
   * Plays a legal move from one {@link Layout} array into another, which is all zeros. Returns a
   * bit for each cell that is then a pit with seeds, and above those the legal moves.
   */
  public long play(int[] before, int pit, int[] after) {
    int pits = plan.route.pits;
    Rows rows = new Rows(pits, before);
    play(rows.south, rows.north, pit, half(rows), rows);
    rows.unpack(pits, after);
    int filled = Lanes.occupied(rows.south) | Lanes.occupied(rows.north) << (pits + 1);
    return (long) Rows.legalMoves(rows.south, rows.north) << 32 | filled >>> 1;
  }

  /**
   * Plays a move, ending included; or returns false if a pit, 0 to 7, is not a legal move.
   *
   * <p>This is one method so that the JIT finds it too long to inline. A search that has met other
   * rules would otherwise carry it in its inner loop, and lose a sixth of its speed.
   */
  public boolean play(long south, long north, int pit, int half, Rows into) {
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
    if (mayEnd(mine, theirs, half)) {
      settle(mine, theirs, half, into);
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
  private void settle(long mine, long theirs, int half, Rows rows) {
    long own = mine & ~Lanes.FLAG;
    long other = theirs & ~Lanes.FLAG;
    boolean majority = Math.max(Lanes.store(own), Lanes.store(other)) > half;
    KalahPlan.Sequel sequel =
        plan.sequel(Lanes.isEmpty(own), Lanes.isEmpty(other), own == mine, majority);
    if (sequel == KalahPlan.Sequel.MOVER_MOVES || sequel == KalahPlan.Sequel.OPPONENT_MOVES) {
      rows.south = sequel == KalahPlan.Sequel.MOVER_MOVES ? own : own | Lanes.FLAG;
      rows.north = theirs;
      return;
    }
    if (sequel != KalahPlan.Sequel.ROWS_STAY) {
      long given = sequel == KalahPlan.Sequel.ROWS_TO_OPPONENT ? own & Lanes.PITS : 0;
      long taken = sequel == KalahPlan.Sequel.ROWS_TO_MOVER ? other & Lanes.PITS : 0;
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
