package io.mancala.rules;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.Lanes;
import io.mancala.internal.Sowing;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * The tuned board of six-pit Kalah and Oware. A frame is two {@link Lanes} rows, South's first.
 *
 * <p>Both games share one class on purpose: with the reference board that makes two implementations
 * of {@link SearchBoard}, which is as many as the JIT inlines at a call site that meets them all.
 */
final class PackedBoard extends SearchBoard {
  private static final int TURN_CELL = 2 * Lanes.PITS + 2;

  /** A cycle in Oware plays every pit, so it is at least this many moves long. */
  private static final int SHORTEST_CYCLE = 2 * Lanes.PITS;

  private final boolean oware;
  private final boolean emptyCaptures;
  private final int total;

  /** All ones for Kalah. For Oware 0, so that every move takes the long way at no cost to Kalah. */
  private final long witnessed;

  private long[] rows = new long[256];

  private PackedBoard(Position root, boolean oware, boolean emptyCaptures) {
    super(root);
    this.oware = oware;
    this.witnessed = oware ? 0 : -1;
    this.emptyCaptures = emptyCaptures;
    this.total = total(root);
    rows[0] = pack(root, Side.SOUTH) | (root.isToMove(Side.NORTH) ? Lanes.TURN : 0);
    rows[1] = pack(root, Side.NORTH);
  }

  static Optional<SearchBoard> kalah(Position root, boolean emptyCaptures) {
    return fits(root) ? Optional.of(new PackedBoard(root, false, emptyCaptures)) : Optional.empty();
  }

  static Optional<SearchBoard> oware(Position root) {
    return fits(root) ? Optional.of(new PackedBoard(root, true, false)) : Optional.empty();
  }

  private static boolean fits(Position root) {
    return root.rules().pits() == Lanes.PITS && total(root) <= Lanes.MAX_SEEDS;
  }

  private static int total(Position root) {
    return root.seedsInPlay() + root.store(Side.SOUTH) + root.store(Side.NORTH);
  }

  private static long pack(Position position, Side side) {
    return Lanes.pack(pit -> position.seeds(side, pit))
        | ((long) position.store(side) << Lanes.STORE_SHIFT);
  }

  @Override
  protected int legalMoves(int ply) {
    long south = rows[2 * ply];
    long north = rows[2 * ply + 1];
    long own = Lanes.moversRow(south, north);
    return oware ? owareMoves(own, own ^ south ^ north) : Lanes.occupied(own);
  }

  @Override
  protected boolean advance(int ply, int pit) {
    int at = 2 * ply;
    if (at + 3 >= rows.length) {
      rows = Arrays.copyOf(rows, 2 * rows.length);
    }
    long[] frames = rows;
    long south = frames[at];
    long north = frames[at + 1];
    long own = south < 0 ? north : south;
    int sowing = Sowing.index(own, pit, (int) (south >>> 63));

    south += Sowing.KALAH[sowing + Sowing.SOUTH];
    north += Sowing.KALAH[sowing + Sowing.NORTH];
    if (pit >>> 3 != 0) {
      return false;
    }
    if ((own & witnessed & Sowing.KALAH[sowing + Sowing.WITNESS]) == 0) {
      return oware ? advanceOware(at, pit, sowing) : finishKalah(at, sowing, south, north);
    }
    frames[at + 2] = south;
    frames[at + 3] = north;
    return true;
  }

  /** Completes a sowing that may be illegal, capture or end the game. */
  private boolean finishKalah(int at, int sowing, long sownSouth, long sownNorth) {
    long south = sownSouth;
    long north = sownNorth;
    if (south == rows[at]
        && north == rows[at + 1]) { // An empty pit, or no pit: the table added nothing.

      return false;
    }
    int landing = (int) Sowing.KALAH[sowing + Sowing.LANDING];
    if (landing > 0) {
      long northMoved = ~south >> 63;
      long facing = Lanes.seeds(north ^ ((south ^ north) & northMoved), Lanes.PITS + 1 - landing);
      if (emptyCaptures || facing != 0) {
        long gain = Lanes.captureGain(landing, facing);
        long loss = -Lanes.captureLoss(landing, facing);
        long exchange = (gain ^ loss) & northMoved;
        south += gain ^ exchange;
        north += loss ^ exchange;
      }
    }
    if (Lanes.isEmpty(south) || Lanes.isEmpty(north)) {
      south = Lanes.swept(south);
      north = Lanes.swept(north);
    }
    rows[at + 2] = south;
    rows[at + 3] = north;
    return true;
  }

  /**
   * One long method on purpose: the JIT then leaves it out of {@link #advance}, which stays small
   * enough to be inlined into a search.
   */
  private boolean advanceOware(int at, int pit, int sowing) {
    if ((legalMoves(at / 2) & (1 << pit)) == 0) {
      return false;
    }
    long south = rows[at] + Sowing.OWARE[sowing + Sowing.SOUTH];
    long north = rows[at + 1] + Sowing.OWARE[sowing + Sowing.NORTH];
    long other = Lanes.moversRow(south, north);
    long own = other ^ south ^ north;
    long spared = other;
    long taken = 0;
    for (int last = (int) -Sowing.OWARE[sowing + Sowing.LANDING];
        last > 0 && Lanes.seeds(spared, last) >> 1 == 1;
        last--) {
      long seeds = Lanes.seeds(spared, last);
      taken += seeds;
      spared -= seeds << Lanes.shift(last);
    }
    boolean captures = taken != 0 && !Lanes.isEmpty(spared);
    if (captures) {
      other = spared;
      own += taken << Lanes.STORE_SHIFT;
    }
    boolean over = owareMoves(other, own) == 0 || 2 * Lanes.store(own) > total;
    // Look for this position as far back as the last capture.
    for (int back = captures ? -1 : at + 2 - 2 * SHORTEST_CYCLE; back >= 0 && !over; back -= 4) {
      long difference = (rows[back] ^ south) | (rows[back + 1] ^ north);
      if (Lanes.store(difference) != 0) {
        break;
      }
      over = difference == 0;
    }
    if (over) {
      own = Lanes.swept(own);
      other = Lanes.swept(other);
    }
    int northMoved = (int) (rows[at] >>> 63);
    rows[at + 2 + northMoved] = own;
    rows[at + 3 - northMoved] = other;
    return true;
  }

  private static int owareMoves(long row, long opposite) {
    return Lanes.isEmpty(opposite) ? Lanes.reaching(row) : Lanes.occupied(row);
  }

  @Override
  protected int cell(int ply, int cell) {
    long south = rows[2 * ply];
    long north = rows[2 * ply + 1];
    if (cell == TURN_CELL) {
      return Lanes.isEmpty(south | north) ? 2 : (int) (south >>> 63);
    }
    return cell <= Lanes.PITS
        ? Lanes.seeds(south, cell + 1)
        : Lanes.seeds(north, cell - Lanes.PITS);
  }

  @Override
  protected int store(int ply, Side side) {
    return Lanes.store(rows[Objects.requireNonNull(side) == Side.SOUTH ? 2 * ply : 2 * ply + 1]);
  }
}
