package io.mancala.rules.packed;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.cells.Cells;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tuned board of the shipped rulesets. It plays Kalah on {@link Rows} itself, and hands any
 * other position to its own {@link Frames}. That keeps {@link SearchBoard} to two implementations,
 * which is as many as the JIT inlines in a search that meets them all; and one more object between
 * the search and these fields would cost a quarter of the speed.
 *
 * <p>A search makes many moves from one position and looks at most of the results only briefly. So
 * the position moved from is kept ready in fields (it is "open"), as is the latest result, and a
 * position goes on the stack only when it is opened.
 */
public final class TunedBoard extends SearchBoard {
  private static final FastMove[] NO_MOVES = {};

  private final @Nullable Frames others;
  private final @Nullable Kernel kernel;
  private final FastMove[] fastMoves;
  private final Rows scratch;
  private final int pits;
  private final int majorityLimit;
  private final boolean checksEach;
  private long[] frames = new long[64];

  /** The ply of the open position; it stays -1 if other {@link Frames} do the work. */
  private int opened = -1;

  private long south;
  private long north;

  /** Its {@link FastMove#key}, or 0 if every move from it must go through the kernel. */
  private long key;

  /** The ply of the latest result; it stays -1 if other {@link Frames} do the work. */
  private int latest = -1;

  private long latestSouth;
  private long latestNorth;

  /** The ply of the latest result of the other {@link Frames}. */
  private int handedOn;

  /** Plays Kalah on a position that {@link #isSmall}. */
  public TunedBoard(Position root, Kernel kernel) {
    super(root);
    this.others = null;
    this.kernel = kernel;
    fastMoves = kernel.fastMoves;
    pits = root.rules().pits();
    scratch = new Rows(pits, cells(root));
    majorityLimit = kernel.majorityLimit(scratch);
    checksEach = kernel.checksEach(scratch);
    latest = 0;
    latestSouth = scratch.south;
    latestNorth = scratch.north;
  }

  /** Hands the work to the frames that are made from the position's cells. */
  public TunedBoard(Position root, Function<int[], Frames> framesOfCells) {
    super(root);
    others = framesOfCells.apply(cells(root));
    kernel = null;
    fastMoves = NO_MOVES;
    pits = 0;
    scratch = new Rows(0, new int[Cells.size(0, 0)]);
    majorityLimit = 0;
    checksEach = false;
  }

  /** Returns whether a position fits {@link Lanes}. */
  public static boolean isSmall(Position root) {
    return root.rules().pits() <= Lanes.MAX_PITS
        && root.seedsInPlay() + root.store(Side.SOUTH) + root.store(Side.NORTH) <= Lanes.MAX_SEEDS;
  }

  /** Returns a position as a {@link Cells} array. No shipped game has two extra cells a side. */
  private static int[] cells(Position root) {
    int pits = root.rules().pits();
    int extra = root.rules().extraState().cellsPerSide();
    int[] cells = Arrays.copyOf(root.counts(), Cells.size(pits, extra));
    cells[Cells.turn(pits)] = root.isOver() ? Cells.OVER : root.isToMove(Side.SOUTH) ? 0 : 1;
    if (extra > 0) {
      cells[Cells.extra(pits, 0, 0)] = root.extra(Side.SOUTH, 0);
      cells[Cells.extra(pits, 1, 0)] = root.extra(Side.NORTH, 0);
    }
    return cells;
  }

  /** Returns the kernel if the game is Kalah and the position fits {@link Lanes}; else null. */
  public @Nullable Kernel kernel() {
    return kernel;
  }

  /** Returns a side's row just after a move, as {@link Rows} has it. It needs a kernel. */
  public long latestRow(boolean ofSouth) {
    return ofSouth ? latestSouth : latestNorth;
  }

  /** Writes a side's pits, then the other's, into an array. Call it just after a move. */
  public void readLatest(boolean southFirst, int[] into) {
    if (others != null) {
      others.readPits(handedOn, southFirst ? 0 : 1, into);
    } else {
      Lanes.readPits(latestRow(southFirst), latestRow(!southFirst), pits, into);
    }
  }

  @Override
  protected int legalMoves(int ply) {
    if (ply == latest) {
      push(ply);
    } else if (others != null) {
      return others.legalMoves(ply);
    } else {
      reopen(ply);
    }
    return key != 0 ? Lanes.occupied(key) : Rows.legalMoves(south, north);
  }

  @Override
  protected boolean advance(int ply, int pit) {
    if (ply != opened) {
      if (ply == latest) {
        push(ply);
      } else if (others != null) {
        handedOn = ply + 1;
        return others.advance(ply, pit);
      } else {
        reopen(ply);
      }
    }
    if ((pit & -8) != 0) {
      return false;
    }
    FastMove move = FastMove.of(fastMoves, key, pit);
    long nextSouth = south + move.south;
    long nextNorth = north + move.north;
    if ((key & move.guard) == 0) {
      if (!move.finish(nextSouth, nextNorth, majorityLimit, scratch)
          && !Objects.requireNonNull(kernel).play(south, north, pit, majorityLimit, scratch)) {
        return false;
      }
      nextSouth = scratch.south;
      nextNorth = scratch.north;
    }
    latestSouth = nextSouth;
    latestNorth = nextNorth;
    latest = ply + 1;
    return true;
  }

  @Override
  protected int store(int ply, Side side) {
    boolean first = Objects.requireNonNull(side) == Side.SOUTH;
    if (ply == latest) {
      return Lanes.store(first ? latestSouth : latestNorth);
    }
    return others != null
        ? others.store(ply, first ? 0 : 1)
        : Lanes.store(frames[3 * ply + (first ? 0 : 1)]);
  }

  @Override
  protected int cell(int ply, int cell) {
    if (ply == latest) {
      return Rows.cell(latestSouth, latestNorth, pits, cell);
    }
    return others != null
        ? others.cell(ply, cell)
        : Rows.cell(frames[3 * ply], frames[3 * ply + 1], pits, cell);
  }

  @Override
  protected int playout(int from, long dice) {
    if (kernel == null) {
      return super.playout(from, dice);
    }
    legalMoves(from);
    scratch.south = south;
    scratch.north = north;
    return kernel.playouts().play(scratch, majorityLimit, dice);
  }

  private void push(int ply) {
    if (3 * ply + 2 >= frames.length) {
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    opened = ply;
    south = latestSouth;
    north = latestNorth;
    key =
        checksEach && Objects.requireNonNull(kernel).needsChecks(south, north, majorityLimit)
            ? 0
            : FastMove.key(south, north);
    frames[3 * ply + 2] = key;
    frames[3 * ply + 1] = north;
    frames[3 * ply] = south;
  }

  private void reopen(int ply) {
    opened = ply;
    key = frames[3 * ply + 2];
    north = frames[3 * ply + 1];
    south = frames[3 * ply];
  }
}
