package io.mancala.rules.packed;

import io.mancala.cells.Cells;
import java.util.Arrays;

/** Oware on {@link Lanes}. A frame is the row of the player to move, then the other. */
public final class OwareFrames implements Frames {
  /** The bits that only a pit of 4 or more has; such a pit cannot be captured. */
  private static final long LARGE = 0x7C7C_7C7C_7C7C_7C00L;

  private final boolean takesSlams;
  private final boolean forbidsSlams;
  private final int repeats;
  private final int repeatsUnfed;

  /** Twice the moves with no capture that end the game; more than any line has, if none do. */
  private final int idle;

  private final Sowing[] sowings;
  private final int pits;
  private final int majorityLimit;

  /** Who is to move at even plies. */
  private final int first;

  private long[] frames = new long[128];

  /**
   * Starts from a {@link Cells} array.
   *
   * @param repeats the earlier occurrences of a position that end the game: with seeds in both
   *     rows, and with an empty one
   * @param idle the moves with no capture that end it, or 0
   */
  public OwareFrames(
      Sowing[] sowings,
      int pits,
      int[] cells,
      boolean takesSlams,
      boolean forbidsSlams,
      int[] repeats,
      int idle) {
    this.takesSlams = takesSlams;
    this.forbidsSlams = forbidsSlams;
    this.repeats = repeats[0];
    repeatsUnfed = repeats[1];
    this.idle = idle == 0 ? Integer.MAX_VALUE : 2 * idle;
    this.sowings = sowings;
    this.pits = pits;
    first = cells[Cells.turn(pits)] & 1;
    frames[0] = Lanes.pack(pits, cells, first);
    frames[1] = Lanes.pack(pits, cells, first ^ 1);
    majorityLimit = Lanes.store(Lanes.swept(frames[0] + frames[1])) / 2;
  }

  @Override
  public int legalMoves(int ply) {
    return moves(frames[2 * ply], frames[2 * ply + 1]);
  }

  private int moves(long row, long opposite) {
    int moves = Lanes.isEmpty(opposite) ? Lanes.reaching(row, pits) : Lanes.occupied(row);
    return forbidsSlams && (opposite & LARGE) == 0 ? withoutSlams(moves, row, opposite) : moves;
  }

  private int withoutSlams(int moves, long row, long opposite) {
    int legal = moves;
    for (int rest = Lanes.reaching(row, pits); rest != 0; rest &= rest - 1) {
      Sowing sowing = Sowing.of(sowings, row, Integer.numberOfTrailingZeros(rest));
      legal &= Lanes.isEmpty(spared(sowing, opposite + sowing.other)) ? ~(rest & -rest) : -1;
    }
    return legal;
  }

  /** Returns what a capture would leave of the opponent's sown row. */
  private static long spared(Sowing sowing, long other) {
    long spared = other;
    for (int last = sowing.landing & -sowing.across;
        Lanes.seeds(spared & Lanes.PITS, last) >> 1 == 1;
        last--) {
      spared &= ~(0xFFL << Lanes.shift(last));
    }
    return spared;
  }

  @Override
  public boolean advance(int ply, int pit) {
    int at = 2 * ply;
    if (at + 3 >= frames.length) {
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    long own = frames[at];
    long other = frames[at + 1];
    if (pit >>> 3 != 0 || (moves(own, other) >>> pit & 1) == 0) {
      return false;
    }
    Sowing sowing = Sowing.of(sowings, own, pit);
    own += sowing.own - Lanes.FLAG;
    other += sowing.other;
    long spared = spared(sowing, other);
    if (spared != other && (takesSlams || !Lanes.isEmpty(spared))) {
      own += Lanes.sum(other - spared);
      other = spared;
    }
    int since = at + 2 - idle;
    boolean over =
        Lanes.store(own) > majorityLimit
            || moves(other, own) == 0
            || (since >= 0
                && Lanes.store(frames[since] + frames[since + 1]) == Lanes.store(own + other));
    // A cycle plays every pit. Look for this position as far back as the last capture.
    int times = 0;
    for (int back = at + 2 - 4 * pits; back >= 0 && !over; back -= 4) {
      long difference = (frames[back] ^ other) | (frames[back + 1] ^ own);
      if (Lanes.store(difference) != 0) {
        break;
      }
      over = difference == 0 && ++times >= (Lanes.isEmpty(own) ? repeatsUnfed : repeats);
    }
    frames[at + 2] = over ? Lanes.swept(other) : other;
    frames[at + 3] = over ? Lanes.swept(own) : own;
    return true;
  }

  @Override
  public int cell(int ply, int cell) {
    if (cell == Cells.turn(pits)) {
      return Lanes.isEmpty(row(ply, 0) | row(ply, 1)) ? Cells.OVER : (first ^ ply) & 1;
    }
    return Lanes.cell(row(ply, 0), row(ply, 1), pits, cell);
  }

  @Override
  public int store(int ply, int side) {
    return Lanes.store(row(ply, side));
  }

  @Override
  public void readPits(int ply, int side, int[] into) {
    Lanes.readPits(row(ply, side), row(ply, 1 - side), pits, into);
  }

  private long row(int ply, int side) {
    return frames[2 * ply + ((side ^ first ^ ply) & 1)];
  }
}
