package io.mancala.internal;

/**
 * Plays a move of plain six-pit Kalah from one board array to another by way of {@link Lanes}, when
 * no steps are wanted.
 */
public final class PackedMove {
  /** The board is not one for this shortcut, and nothing was written. */
  public static final int DECLINED = -1;

  private static final int ROW = Lanes.PITS + 1;
  private static final int TURN = 2 * ROW;
  private static final int OVER = 2;

  private PackedMove() {}

  /**
   * Plays a legal move, and returns a mask of the pits that then have seeds, a bit for each cell;
   * or {@link #DECLINED}.
   */
  public static int play(Object rules, int[] before, int pit, int[] after) {
    if (!(rules instanceof Packable packable) || packable.leastFacing == DECLINED) {
      return DECLINED;
    }
    int mine = ROW * before[TURN];
    int theirs = ROW - mine;
    if (sum(before, 0) + sum(before, ROW) > Lanes.MAX_SEEDS) {
      return DECLINED;
    }
    long start = pack(before, mine);
    int sowing = Sowing.index(start, pit, 0);
    long own = start + Sowing.KALAH[sowing + Sowing.SOUTH];
    long other = pack(before, theirs) + Sowing.KALAH[sowing + Sowing.NORTH];
    int turn = before[TURN] ^ (int) (own >>> 63);
    if ((start & Sowing.KALAH[sowing + Sowing.WITNESS]) == 0) {
      int landing = (int) Sowing.KALAH[sowing + Sowing.LANDING];
      long facing = landing > 0 ? Lanes.seeds(other, ROW - landing) : -1;
      if (facing >= packable.leastFacing) {
        own += Lanes.captureGain(landing, facing);
        other -= Lanes.captureLoss(landing, facing);
      }
      if (Lanes.isEmpty(own) || Lanes.isEmpty(other)) {
        own = Lanes.swept(own);
        other = Lanes.swept(other);
        turn = OVER;
      }
    }
    unpack(own, after, mine);
    unpack(other, after, theirs);
    after[TURN] = turn;
    return (Lanes.occupied(own) << mine | Lanes.occupied(other) << theirs) >>> 1;
  }

  private static int sum(int[] cells, int at) {
    return cells[at]
        + cells[at + 1]
        + cells[at + 2]
        + cells[at + 3]
        + cells[at + 4]
        + cells[at + 5]
        + cells[at + 6];
  }

  private static long pack(int[] cells, int at) {
    int low = cells[at] | cells[at + 1] << 8 | cells[at + 2] << 16 | cells[at + 3] << 24;
    return (long) (cells[at + 4] | cells[at + 5] << 8 | cells[at + 6] << 16) << 32 | low;
  }

  private static void unpack(long row, int[] cells, int at) {
    for (int lane = 0; lane < ROW; lane++) {
      cells[at + lane] = Lanes.seeds(row, lane + 1);
    }
  }
}
