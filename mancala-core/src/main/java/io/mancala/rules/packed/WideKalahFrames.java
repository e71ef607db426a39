package io.mancala.rules.packed;

import io.mancala.cells.Cells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Kalah, under any options, on a large board. An extra cell is a right to swap. */
public final class WideKalahFrames extends WideFrames {
  private static final long DONE = state(0, Cells.OVER, 0);
  private static final int TOPS = 0x8000_8000;

  private final KalahPlan plan;
  private final int majorityLimit;

  /**
   * Added to the stores, this sets one of their top bits if either has a majority; or always, under
   * options that make more of any sowing.
   */
  private final int storeBias;

  /** The lanes of the start from which South earns no extra move, or null. */
  private final long @Nullable [] opening;

  /** Starts from a {@link Cells} array, with the sowings of the plan's route. */
  public WideKalahFrames(KalahPlan plan, WideSowing[] sowings, int[] cells) {
    super(plan.route, sowings, cells);
    this.plan = plan;
    majorityLimit = plan.majorityLimit(Arrays.stream(cells, 0, Cells.turn(pits)).sum());
    long[] start = new long[STATE];
    for (int pit = 1; pit <= pits; pit++) {
      add(start, 0, lane(0, pit), plan.singleOpening);
      add(start, 0, lane(1, pit), plan.singleOpening);
    }
    opening = plan.singleOpening > 0 ? start : null;
    boolean onlySows =
        opening == null && !plan.relay && plan.againFromStore && frames[STATE] >>> 40 == 0;
    storeBias = onlySows ? (0x7FFF - majorityLimit) * 0x1_0001 : 0x8000;
  }

  @Override
  public int legalMoves(int ply) {
    long state = frames[FRAME * ply + STATE];
    return occupiedPits(state) | extra(state, turn(state) & 1);
  }

  @Override
  public boolean advance(int ply, int pit) {
    int at = frame(ply);
    long state = frames[at + STATE];
    if (((pit - 1) & -16) != 0 || (state & DONE) != 0) {
      return pit == 0 && swap(at, state);
    }
    int mover = (int) (state >>> 32) & 1;
    int lane = lane(mover, pit);
    int seeds = seeds(at, lane);
    if (seeds == 0) {
      return false;
    }
    int laps = laps(seeds);
    WideSowing sowing = sowing(mover, lane, seeds - laps * lap);
    sow(at, sowing);
    int others = (int) state & sowing.kept;
    int guards = (int) state & sowing.guard;
    if (laps > 0) {
      others |= repeat(at + FRAME, sowing(mover, lane, lap), laps);
      guards = others & row(mover);
    }
    if (guards == 0
        || (((int) frames[at + FRAME + 8] + storeBias) & TOPS) != 0
        || (others & sowing.opposite) == 0) {
      finish(at, sowing, others);
    } else {
      frames[at + FRAME + STATE] = state(others, 0, sowing.state);
    }
    return true;
  }

  /** Completes a move after its first sowing, given the pits that had seeds before its last lap. */
  private void finish(int at, WideSowing first, int before) {
    int to = at + FRAME;
    long state = frames[at + STATE];
    int mover = turn(state);
    WideSowing sowing = first;
    int occupied = before;
    while (plan.relay && (sowing.landing & occupied) != 0) {
      int lane = Integer.numberOfTrailingZeros(sowing.landing);
      int seeds = seeds(to, lane);
      int laps = laps(seeds);
      occupied = (occupied | sowing.sown) & ~sowing.landing;
      occupied |= laps > 0 ? repeat(to, sowing(mover, lane, lap), laps) : 0;
      sowing = sowing(mover, lane, seeds - laps * lap);
      repeat(to, sowing, 1);
    }
    int lone = sowing.landing & ~occupied;
    int passes = plan.againFromStore ? sowing.passes : 1;
    occupied |= sowing.sown;
    if ((lone & row(mover)) != 0) {
      int facing = lane(0, pits) + lane(1, 1) - Integer.numberOfTrailingZeros(lone);
      if (seeds(to, facing) >= plan.leastFacing) {
        int taken = 1 << facing | (plan.banksLast ? lone : 0);
        bank(to, taken, mover);
        occupied &= ~taken;
        passes = plan.againFromCapture ? 0 : 1;
      }
    }
    if (opening != null && mover == 0 && opens(opening, at)) {
      passes = 1;
    }
    long rights = state & placed(1, mover ^ 1);
    frames[to + STATE] = state(occupied, mover ^ passes, rights);
    if ((occupied & row(0)) == 0 || (occupied & row(1)) == 0 || largerStore(to) > majorityLimit) {
      frames[to + STATE] = settle(to, occupied, mover, passes == 0, rights);
    }
  }

  private boolean opens(long[] start, int at) {
    int word = STATE;
    while (word > 0 && frames[at + word - 1] == start[word - 1]) {
      word--;
    }
    return word == 0;
  }

  private boolean swap(int at, long state) {
    for (int word = 0; word < STATE - 1; word++) {
      frames[at + FRAME + word] = frames[at + (word ^ 4)];
    }
    frames[at + FRAME + STATE - 1] = (long) seeds(at, STORES) << 16 | seeds(at, STORES + 1);
    frames[at + FRAME + STATE] = state(Integer.rotateLeft((int) state, 16), turn(state) ^ 1, 0);
    return extra(state, turn(state) & 1) != 0;
  }

  private long settle(int at, int occupied, int mover, boolean again, long rights) {
    int own = occupied & row(mover);
    int other = occupied - own;
    KalahPlan.Next next = plan.next(own == 0, other == 0, again, largerStore(at) > majorityLimit);
    if (next == KalahPlan.Next.MOVER_MOVES || next == KalahPlan.Next.OPPONENT_MOVES) {
      return state(occupied, next == KalahPlan.Next.MOVER_MOVES ? mover : mover ^ 1, rights);
    }
    if (next == KalahPlan.Next.ROWS_STAY) {
      return state(occupied, Cells.OVER, 0);
    }
    bank(at, own, next == KalahPlan.Next.ROWS_TO_OPPONENT ? mover ^ 1 : mover);
    bank(at, other, next == KalahPlan.Next.ROWS_TO_MOVER ? mover : mover ^ 1);
    return state(0, Cells.OVER, 0);
  }
}
