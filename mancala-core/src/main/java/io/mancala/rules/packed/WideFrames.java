package io.mancala.rules.packed;

import io.mancala.cells.Cells;
import java.util.Arrays;

/**
 * The frames of a board too large for {@link Lanes}: any size, and any number of seeds. A frame is
 * ten longs. The first nine hold lanes of 16 bits, four each, and the last is the state.
 *
 * <pre>
 * lanes  0..15         16..31        32             33
 *        South's pits  North's pits  South's store  North's store
 *
 * state  bits 0..31               32..39  40..47              48..55
 *        the pits that have seeds  turn   South's extra cell  North's extra cell
 * </pre>
 */
abstract class WideFrames implements Frames {
  static final int STORES = 32;
  static final int STATE = 9;
  static final int FRAME = 10;

  final int pits;
  final int lap;
  long[] frames = new long[32 * FRAME];
  private final WideSowing[] sowings;

  WideFrames(Route route, WideSowing[] sowings, int[] cells) {
    this.sowings = sowings;
    pits = route.pits;
    lap = route.lap();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cell >= Cells.turn(pits)) {
        frames[STATE] |= (long) cells[cell] << stateShift(cell);
      } else if (cells[cell] > 0) {
        add(frames, 0, laneOf(cell), cells[cell]);
        frames[STATE] |= laneOf(cell) < STORES ? 1L << laneOf(cell) : 0;
      }
    }
  }

  static int lane(int side, int pit) {
    return 16 * side + pit - 1;
  }

  /** Returns the bits of a side's pits. */
  static int row(int side) {
    return 0xFFFF << (16 * side);
  }

  static void add(long[] words, int at, int lane, int seeds) {
    words[at + (lane >>> 2)] += (long) seeds << (16 * lane);
  }

  static int turn(long state) {
    return (int) (state >>> 32) & 3;
  }

  /** Returns a side's extra cell. */
  static int extra(long state, int side) {
    return (int) (state >>> (40 + 8 * side)) & 0xFF;
  }

  /** Returns a state, given its extra cells in place. */
  static long state(int occupied, int turn, long extras) {
    return (occupied & 0xFFFF_FFFFL) | (long) turn << 32 | extras;
  }

  /** Returns a side's extra cell in place. */
  static long placed(int extra, int side) {
    return (long) extra << (40 + 8 * side);
  }

  /** Returns the mover's pits that have seeds, bit p for pit p. */
  static int occupiedPits(long state) {
    return turn(state) == Cells.OVER ? 0 : ((int) state >>> (16 * turn(state)) & 0xFFFF) << 1;
  }

  @Override
  public final int cell(int ply, int cell) {
    return cell < Cells.turn(pits)
        ? seeds(FRAME * ply, laneOf(cell))
        : (int) (frames[FRAME * ply + STATE] >>> stateShift(cell)) & 0xFF;
  }

  @Override
  public final int store(int ply, int side) {
    return (int) frames[FRAME * ply + 8] >>> (16 * side) & 0xFFFF;
  }

  @Override
  public final void readPits(int ply, int side, int[] into) {
    int own = FRAME * ply + 4 * side;
    int other = FRAME * ply + 4 * (1 - side);
    for (int lane = 0; lane < pits; lane++) {
      into[lane] = seeds(own, lane);
      into[pits + lane] = seeds(other, lane);
    }
  }

  final int seeds(int at, int lane) {
    return (int) (frames[at + (lane >>> 2)] >>> (16 * lane)) & 0xFFFF;
  }

  final int largerStore(int at) {
    int stores = (int) frames[at + 8];
    return Math.max(stores & 0xFFFF, stores >>> 16);
  }

  /** Returns where a ply's frame is, having made room for the next. */
  final int frame(int ply) {
    if (FRAME * (ply + 2) > frames.length) {
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    return FRAME * ply;
  }

  /** Returns the sowing of at most a lap. */
  final WideSowing sowing(int mover, int lane, int seeds) {
    return sowings[WideSowing.index(mover, lane, seeds)];
  }

  /** Writes the next frame's seeds as those of this one after a sowing. */
  final void sow(int at, WideSowing sowing) {
    long[] words = frames;
    // Written out, because the JIT sets up a loop at more cost than the additions.
    words[at + FRAME + 8] = words[at + 8] + sowing.stores;
    words[at + FRAME] = words[at] + sowing.south0;
    words[at + FRAME + 1] = words[at + 1] + sowing.south1;
    words[at + FRAME + 4] = words[at + 4] + sowing.north0;
    words[at + FRAME + 5] = words[at + 5] + sowing.north1;
    if (pits > 8) {
      words[at + FRAME + 2] = words[at + 2] + sowing.south2;
      words[at + FRAME + 6] = words[at + 6] + sowing.north2;
      if (pits > 12) {
        words[at + FRAME + 3] = words[at + 3] + sowing.south3;
        words[at + FRAME + 7] = words[at + 7] + sowing.north3;
      }
    }
  }

  /** Makes a sowing within a frame so many times, and returns the lanes sown. */
  final int repeat(int at, WideSowing sowing, int times) {
    long[] words = frames;
    words[at + 8] += times * sowing.stores;
    words[at] += times * sowing.south0;
    words[at + 1] += times * sowing.south1;
    words[at + 2] += times * sowing.south2;
    words[at + 3] += times * sowing.south3;
    words[at + 4] += times * sowing.north0;
    words[at + 5] += times * sowing.north1;
    words[at + 6] += times * sowing.north2;
    words[at + 7] += times * sowing.north3;
    return sowing.sown;
  }

  /** Returns the whole laps that come before a sowing's last seed. */
  final int laps(int seeds) {
    return seeds > lap ? (seeds - 1) / lap : 0;
  }

  /** Empties the pits of a mask into a side's store. */
  final void bank(int at, int lanes, int side) {
    for (int rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Integer.numberOfTrailingZeros(rest);
      int seeds = seeds(at, lane);
      add(frames, at, lane, -seeds);
      add(frames, at, STORES + side, seeds);
    }
  }

  private int laneOf(int cell) {
    int side = cell > pits ? 1 : 0;
    int pit = cell - Cells.first(pits, side) + 1;
    return pit > pits ? STORES + side : lane(side, pit);
  }

  private int stateShift(int cell) {
    return 32 + 8 * (cell - Cells.turn(pits));
  }
}
