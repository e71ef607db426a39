package io.mancala.rules;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.Layout;
import io.mancala.internal.packed.Kernel;
import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Line;
import io.mancala.internal.packed.Packed;
import io.mancala.internal.packed.PlainMove;
import io.mancala.internal.packed.Rows;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tuned board of the shipped rulesets. It plays Kalah on {@link Rows} itself, and hands any
 * other position to a {@link Line}. That keeps {@link SearchBoard} to two implementations, which is
 * as many as the JIT inlines in a search that meets them all; and one more object between the
 * search and these fields would cost a quarter of the speed.
 *
 * <p>A search makes many moves from one position and looks at most of the results only briefly. So
 * the position moved from is kept ready in fields (it is "open"), as is the latest result, and a
 * position goes on the stack only when it is opened.
 */
final class TunedBoard extends SearchBoard implements Packed {
  private static final PlainMove[] NO_MOVES = {};

  private final @Nullable Line line;
  private final @Nullable Kernel kernel;
  private final PlainMove[] plainMoves;
  private final Rows scratch;
  private final int pits;
  private final int half;
  private final boolean watchful;
  private long[] frames = new long[64];

  /** The ply of the open position; never one, if there is a line. */
  private int opened = -1;

  private long south;
  private long north;

  /** Its {@link PlainMove#key}, or 0 if no move from it is plain. */
  private long key;

  /** The ply of the latest result; likewise. */
  private int latest = -1;

  private long latestSouth;
  private long latestNorth;

  TunedBoard(Position root, Kernel kernel) {
    super(root);
    this.line = null;
    this.kernel = kernel;
    plainMoves = kernel.plainMoves;
    pits = root.rules().pits();
    scratch = new Rows(pits, cells(root));
    half = kernel.half(scratch);
    watchful = kernel.isWatchful(scratch);
    latest = 0;
    latestSouth = scratch.south;
    latestNorth = scratch.north;
  }

  TunedBoard(Position root, Function<int[], Line> lineOfCells) {
    super(root);
    line = lineOfCells.apply(cells(root));
    kernel = null;
    plainMoves = NO_MOVES;
    pits = 0;
    scratch = new Rows(0, new int[Layout.size(0, 0)]);
    half = 0;
    watchful = false;
  }

  /** Returns whether a position fits {@link Lanes}. */
  static boolean isSmall(Position root) {
    return root.rules().pits() <= Lanes.MAX_PITS
        && root.seedsInPlay() + root.store(Side.SOUTH) + root.store(Side.NORTH) <= Lanes.MAX_SEEDS;
  }

  /** Returns a position as a {@link Layout} array. No shipped game has two extra cells a side. */
  private static int[] cells(Position root) {
    int pits = root.rules().pits();
    int extra = root.rules().extraState().cellsPerSide();
    int[] cells = Arrays.copyOf(root.counts(), Layout.size(pits, extra));
    cells[Layout.turn(pits)] = root.isOver() ? Layout.OVER : root.isToMove(Side.SOUTH) ? 0 : 1;
    if (extra > 0) {
      cells[Layout.extra(pits, 0, 0)] = root.extra(Side.SOUTH, 0);
      cells[Layout.extra(pits, 1, 0)] = root.extra(Side.NORTH, 0);
    }
    return cells;
  }

  @Override
  public @Nullable Kernel kernel() {
    return kernel;
  }

  @Override
  public long latestRow(boolean ofSouth) {
    return ofSouth ? latestSouth : latestNorth;
  }

  @Override
  protected int legalMoves(int ply) {
    if (ply == latest) {
      push(ply);
    } else if (line != null) {
      return line.legalMoves(ply);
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
      } else if (line != null) {
        return line.advance(ply, pit);
      } else {
        reopen(ply);
      }
    }
    if ((pit & -8) != 0) {
      return false;
    }
    PlainMove move = PlainMove.of(plainMoves, key, pit);
    long nextSouth = south + move.south;
    long nextNorth = north + move.north;
    if ((key & move.witness) == 0) {
      if (!move.finish(nextSouth, nextNorth, half, scratch)
          && !Objects.requireNonNull(kernel).play(south, north, pit, half, scratch)) {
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
    return line != null
        ? line.store(ply, first ? 0 : 1)
        : Lanes.store(frames[3 * ply + (first ? 0 : 1)]);
  }

  @Override
  protected int cell(int ply, int cell) {
    if (ply == latest) {
      return Rows.cell(latestSouth, latestNorth, pits, cell);
    }
    return line != null
        ? line.cell(ply, cell)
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
    return kernel.playouts().play(scratch, half, dice);
  }

  private void push(int ply) {
    if (3 * ply + 2 >= frames.length) {
      frames = Arrays.copyOf(frames, 2 * frames.length);
    }
    opened = ply;
    south = latestSouth;
    north = latestNorth;
    key =
        watchful && Objects.requireNonNull(kernel).isDelicate(south, north, half)
            ? 0
            : PlainMove.key(south, north);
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
