package io.mancala.rules.packed;

import io.mancala.cells.Cells;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Togyzkumalak. An extra cell is the number of the tuzdyk that a side holds, or 0. */
public final class TogyzkumalakFrames extends WideFrames {
  private static final Map<Integer, WideSowing[]> SOWINGS = new ConcurrentHashMap<>();

  private final int winningStore;
  private final boolean hasTuzdyks;

  /** Starts from a {@link Cells} array, which has extra cells if the game has tuzdyks. */
  public TogyzkumalakFrames(int pits, int winningStore, int[] cells) {
    super(
        new Route(pits, 0, false),
        SOWINGS.computeIfAbsent(pits, size -> WideSowing.table(new Route(size, 0, false))),
        cells);
    hasTuzdyks = cells.length > Cells.size(pits, 0);
    this.winningStore = winningStore;
  }

  @Override
  public int legalMoves(int ply) {
    return occupiedPits(frames[FRAME * ply + STATE]);
  }

  @Override
  public boolean advance(int ply, int pit) {
    int at = frame(ply);
    int to = at + FRAME;
    long state = frames[at + STATE];
    int mover = (int) (state >>> 32) & 1;
    int opponent = mover ^ 1;
    int lane = lane(mover, pit);
    // A finished game has no seeds in its pits, and nor have the lanes past the last pit.
    int seeds = ((pit - 1) & -16) != 0 ? 0 : seeds(at, lane);
    if (seeds == 0) {
      return false;
    }
    int single = (seeds - 2) >>> 31;
    int lifted = seeds - 1 + single;
    int laps = laps(lifted);
    WideSowing sowing = sowing(mover, lane, lifted - laps * lap);
    sow(at, sowing);
    int occupied = ((int) state & ~(single << lane)) | sowing.sown;
    occupied |= laps > 0 ? repeat(to, sowing(mover, lane, lap), laps) : 0;
    long tuzdyks = state & -placed(1, 0);
    if (tuzdyks != 0) {
      occupied = collect(to, collect(to, occupied, 0, extra(state, 0)), 1, extra(state, 1));
    }
    // The last pit's seeds if it is the opponent's, then those taken: branches here predict badly.
    int last = Integer.numberOfTrailingZeros(sowing.landing);
    int count = seeds(to, last) & -(last >>> 4 ^ mover);
    int taken = count & ((count & 1) - 1);
    if (count == 3 && mayWin(state, mover, last - lane(opponent, 0))) {
      tuzdyks |= placed(last - lane(opponent, 0), mover);
      taken = count;
    }
    add(frames, to, last, -taken);
    frames[to + 8] += (long) taken << (16 * mover);
    occupied &= ~(sowing.landing & (-taken >> 31));
    frames[to + STATE] = state(occupied, opponent, tuzdyks);
    if (largerStore(to) >= winningStore || (occupied & row(opponent)) == 0) {
      bank(to, occupied & row(0), 0);
      bank(to, occupied & row(1), 1);
      frames[to + STATE] = state(0, Cells.OVER, tuzdyks);
    }
    return true;
  }

  private boolean mayWin(long state, int mover, int number) {
    return hasTuzdyks
        && extra(state, mover) == 0
        && number != pits
        && number != extra(state, mover ^ 1);
  }

  /** Gives a side what fell into its tuzdyk, and returns the pits that then have seeds. */
  private int collect(int at, int occupied, int side, int number) {
    int tuzdyk = (1 << number >>> 1) << lane(side ^ 1, 1);
    bank(at, occupied & tuzdyk, side);
    return occupied & ~tuzdyk;
  }
}
