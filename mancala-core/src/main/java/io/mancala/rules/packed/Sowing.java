package io.mancala.rules.packed;

import io.mancala.cells.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One sowing on {@link Lanes}, worked out in advance: so many seeds from one pit. It is two
 * additions, and what Kalah's capture then does to the rows.
 */
public final class Sowing {
  /** Stands for an empty pit, or no pit. */
  private static final Sowing NONE = new Sowing(0, 0, 0, 0, null, 0);

  /** To add to the mover's row, any lifting included. It includes {@link #passes}. */
  public final long own;

  /** The {@link Lanes#FLAG} if the turn passes, else 0. */
  final long passes;

  /** To add to the opponent's row. */
  public final long other;

  /** The last seed's pit, or 0 for a store. */
  public final int landing;

  /** 1 if that is on the opponent's side, else 0. */
  public final int across;

  /**
   * If the mover's row, before a Kalah sowing, has seeds in any of these lanes, then the two
   * additions are the whole move.
   */
  final long guard;

  /** The lane of the landing pit if a capture is possible there, and one seed in that lane. */
  private final long landingLane;

  private final long lone;
  private final long facingLane;
  private final int facingShift;

  /** All ones if a capture needs no facing seeds. */
  private final long regardless;

  /** What a capture does with the last seed. */
  private final long banking;

  private Sowing(
      long own, long other, int across, int landing, @Nullable KalahPlan plan, int from) {
    this.other = other;
    this.landing = landing;
    this.across = across;
    boolean again = plan != null && plan.againFromStore && landing == 0 && across == 0;
    passes = again ? 0 : Lanes.FLAG;
    this.own = own + passes;
    boolean captures =
        plan != null && plan.leastFacing != KalahPlan.NEVER && across == 0 && landing > 0;
    lone = 1L << Lanes.shift(landing);
    landingLane = captures ? lone * Lanes.MAX_SEEDS : 0;
    facingShift = plan == null ? 0 : Lanes.shift(plan.route.pits + 1 - landing);
    facingLane = (long) Lanes.MAX_SEEDS << facingShift;
    regardless = plan != null && plan.leastFacing == 0 ? -1 : 0;
    banking = plan != null && plan.banksLast ? 1 - lone : 0;
    guard = plan == null || (plan.relay && landing > 0) ? 0 : guard(own, from, plan.hasMajority());
  }

  /**
   * Returns every sowing along a route, by {@link #index}. With a plan, those that a relay makes
   * from the opponent's row are there too.
   */
  public static Sowing[] table(Route route, @Nullable KalahPlan plan) {
    int sides = plan != null && plan.relay ? 2 : 1;
    Sowing[] table = new Sowing[index(sides, 0, 0)];
    Arrays.fill(table, NONE);
    for (int side = 0; side < sides; side++) {
      for (int pit = 1; pit <= route.pits; pit++) {
        long[] rows = new long[2];
        int start = Cells.pit(route.pits, side, pit);
        int cell = start;
        for (int seeds = 1; seeds <= Lanes.MAX_SEEDS; seeds++) {
          cell = route.next(start, cell);
          rows[side] -= 1L << Lanes.shift(pit);
          rows[route.side(cell)] += 1L << Lanes.shift(route.pit(cell));
          table[index(side, pit, seeds)] =
              new Sowing(
                  rows[0], rows[1], route.side(cell), route.pit(cell), plan, index(0, pit, seeds));
        }
      }
    }
    return table;
  }

  /**
   * Returns the place in a table of the sowing from a pit, 0 to 7, of the mover's row (across is 0)
   * or the opponent's (1).
   */
  static int index(int across, int pit, int seeds) {
    return (across << 10) + (seeds << 3) + pit;
  }

  /** Returns the sowing from a pit, 0 to 7, of the mover's row. */
  public static Sowing of(Sowing[] table, long row, int pit) {
    return table[index(0, pit, Lanes.seeds(row, pit))];
  }

  /** Returns whether the last seed is alone in a pit of the mover's where it may capture. */
  public boolean landsAlone(long sownOwn) {
    return (sownOwn & landingLane) == lone;
  }

  /** Returns whether a last seed that {@link #landsAlone} captures. */
  public boolean captures(long sownOther) {
    return ((sownOther | regardless) & facingLane) != 0;
  }

  /** Returns the mover's row after a capture. */
  public long ownAfterCapture(long sownOwn, long sownOther) {
    return sownOwn + banking + ((sownOther & facingLane) >>> facingShift);
  }

  /** Returns the opponent's row after a capture. */
  public long otherAfterCapture(long sownOther) {
    return sownOther & ~facingLane;
  }

  /** Returns lanes whose seeds would show that there is no capture and the row is not emptied. */
  private long guard(long change, int from, boolean majority) {
    long lifted = (long) (from >>> 3) << Lanes.shift(from & 7);
    long startLane = 0xFFL << Lanes.shift(from & 7);
    long sown = lifted + change;
    if (majority && Math.max(Lanes.store(sown), Lanes.store(other)) > 1) {
      return 0;
    }
    if (landsAlone(sown)) {
      return landingLane & ~startLane;
    }
    // Under some endings the opponent's row may be empty already; the board sees to that.
    return Lanes.isEmpty(sown) ? Lanes.PITS & ~startLane : Lanes.PITS;
  }
}
