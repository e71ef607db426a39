package io.mancala.rules.packed;

import io.mancala.cells.Cells;

/** One sowing of at most a lap on a {@link WideFrames}'s frame, worked out in advance. */
public final class WideSowing {

  // To add to the frame's words, any lifting included. As fields, they need no checks on an index.
  final long south0;
  final long south1;
  final long south2;
  final long south3;
  final long north0;
  final long north1;
  final long north2;
  final long north3;
  final long stores;

  /** A bit for each lane that gets a seed. */
  final int sown;

  /** The bit of the last seed's lane, or 0 for a store. */
  final int landing;

  /** 0 if the last seed falls into the mover's store, else 1. */
  final int passes;

  /**
   * Pits of the mover's. If any had seeds before, the last seed is not alone in the mover's row,
   * and that row is not emptied.
   */
  final int guard;

  /** The pits of the opponent's row. */
  final int opposite;

  /** All the pits but the one lifted. */
  final int kept;

  /**
   * The frame's state word if this sowing is the whole move: the pits sown, and the next turn. The
   * caller adds the pits that had seeds already.
   */
  final long state;

  private WideSowing(long[] words, int mover, int from, int sown, int landing, int passes) {
    int own = WideFrames.row(mover);
    opposite = ~own;
    kept = ~(1 << from);
    guard = (landing & own) != 0 ? landing & kept : (sown & own) != 0 ? own : own & kept;
    state = WideFrames.state(sown, mover ^ passes, 0);
    south0 = words[0];
    south1 = words[1];
    south2 = words[2];
    south3 = words[3];
    north0 = words[4];
    north1 = words[5];
    north2 = words[6];
    north3 = words[7];
    stores = words[8];
    this.sown = sown;
    this.landing = landing;
    this.passes = passes;
  }

  /** Returns every sowing along a route, by {@link #index}. */
  public static WideSowing[] table(Route route) {
    WideSowing[] table = new WideSowing[index(0, 0, route.lap() + 1)];
    for (int mover = 0; mover < 2; mover++) {
      for (int start = 0; start < Cells.turn(route.pits); start++) {
        if (route.pit(start) > 0) {
          fill(table, route, mover, start);
        }
      }
    }
    return table;
  }

  private static void fill(WideSowing[] table, Route route, int mover, int start) {
    long[] words = new long[WideFrames.STATE];
    int from = WideFrames.lane(route.side(start) ^ mover, route.pit(start));
    int sown = 0;
    int cell = start;
    for (int seeds = 1; seeds <= route.lap(); seeds++) {
      cell = route.next(start, cell);
      int side = route.side(cell) ^ mover;
      int lane = WideFrames.lane(side, route.pit(cell));
      boolean store = route.pit(cell) == 0;
      WideFrames.add(words, 0, from, -1);
      WideFrames.add(words, 0, store ? WideFrames.STORES + side : lane, 1);
      int landing = store ? 0 : 1 << lane;
      sown |= landing;
      table[index(mover, from, seeds)] =
          new WideSowing(words, mover, from, sown, landing, store && side == mover ? 0 : 1);
    }
  }

  static int index(int mover, int lane, int seeds) {
    return (seeds << 6) + (mover << 5) + lane;
  }
}
