package io.mancala.games;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A way to sow seeds, with the relays that many games share. Keep one in a constant: it is
 * immutable and safe across threads, and sowing allocates nothing.
 *
 * <pre>{@code
 * static final Sowing SOWING = Sowing.ofPits(SOW).skippingStart(LAP);
 *
 * int last = SOWING.relay(board, board.pit(board.toMove(), pit), RELAY);
 * }</pre>
 */
public final class Sowing {
  /** W2, for {@link Ruleset#repetition()}: a board that occurs again ends the game. */
  public static final Clause REPETITION = Clause.worded("W2");

  /** W3: a relay that sows no store and has no end square stops after 1,000 sowings. */
  public static final Clause ENDLESS = Clause.worded("W3");

  /** What a relay returns in place of a cell when {@link #ENDLESS} has stopped it. */
  public static final int STOPPED = -1;

  private static final int MOST_SOWINGS = 1000;

  private final Clause sowing;
  private final boolean clockwise;

  // The clauses by which a cell is passed over; null where it is not.
  private final @Nullable Clause opponentsStore;
  private final @Nullable Clause start;
  private final @Nullable Clause marked;
  private final ObjIntConsumer<Board> afterSeed;

  private Sowing(
      Clause sowing,
      boolean clockwise,
      @Nullable Clause opponentsStore,
      @Nullable Clause start,
      @Nullable Clause marked,
      ObjIntConsumer<Board> afterSeed) {
    this.sowing = sowing;
    this.clockwise = clockwise;
    this.opponentsStore = opponentsStore;
    this.start = start;
    this.marked = marked;
    this.afterSeed = afterSeed;
  }

  /** Returns the sowing of one seed into each pit of both rows, counter-clockwise, by a clause. */
  public static Sowing ofPits(Clause clause) {
    return new Sowing(clause, false, null, null, null, (board, cell) -> {});
  }

  /** Returns this sowing the other way round. */
  public Sowing clockwise() {
    return new Sowing(sowing, true, opponentsStore, start, marked, afterSeed);
  }

  /** Returns this sowing with the mover's store, and the clause that skips the opponent's. */
  public Sowing withOwnStore(Clause skipping) {
    return new Sowing(sowing, clockwise, skipping, start, marked, afterSeed);
  }

  /** Returns this sowing with a lap that passes over the pit that it was lifted from. */
  public Sowing skippingStart(Clause clause) {
    return new Sowing(sowing, clockwise, opponentsStore, clause, marked, afterSeed);
  }

  /** Returns this sowing with marked pits passed over, as if they were not on the board. */
  public Sowing skippingMarked(Clause clause) {
    return new Sowing(sowing, clockwise, opponentsStore, start, clause, afterSeed);
  }

  /** Returns this sowing with a rule that is given the board and the cell after each seed. */
  public Sowing afterEachSeed(ObjIntConsumer<Board> rule) {
    return new Sowing(sowing, clockwise, opponentsStore, start, marked, rule);
  }

  /** Lifts all the seeds of a cell and sows them once. Returns the cell of the last seed. */
  public int sow(Board board, int from) {
    return sow(board, from, sowing);
  }

  private int sow(Board board, int from, Clause lifting) {
    board.lift(from, board.seeds(from), lifting);
    int cell = from;
    while (board.inHand() > 0) {
      cell = step(board, cell);
      Clause skipping = cell == from ? start : skipping(board, cell);
      if (skipping != null) {
        board.skip(cell, skipping);
      } else {
        board.drop(cell, sowing);
        afterSeed.accept(board, cell);
      }
    }
    return cell;
  }

  /**
   * Sows a cell, and then each pit in which the last seed finds others. Returns the cell of the
   * last seed, or {@link #STOPPED}.
   */
  public int relay(Board board, int from, Clause relay) {
    int last = sow(board, from);
    for (int sowings = 1;
        !board.isStore(last) && !board.isNeutral(last) && board.seeds(last) > 1;
        sowings++) {
      if (isEndless(board, last, sowings)) {
        return STOPPED;
      }
      last = sow(board, last, relay);
    }
    return last;
  }

  /**
   * Sows a cell, and then the pit after the last seed for as long as that has seeds. Returns the
   * cell of the last seed, or {@link #STOPPED}.
   */
  public int relayFromNext(Board board, int from, Clause relay) {
    int last = sow(board, from);
    for (int sowings = 1; canLift(board, next(board, last)); sowings++) {
      if (isEndless(board, last, sowings)) {
        return STOPPED;
      }
      last = sow(board, next(board, last), relay);
    }
    return last;
  }

  private static boolean canLift(Board board, int cell) {
    return !board.isStore(cell) && !board.isNeutral(cell) && board.seeds(cell) > 0;
  }

  /** A relay that leaves a seed behind on every lap must end, so it has no limit. */
  private boolean isEndless(Board board, int last, int sowings) {
    boolean isEndless =
        sowings == MOST_SOWINGS
            && opponentsStore == null
            && !board.isNeutral(board.store(Side.SOUTH) - 1);
    if (isEndless) {
      board.noCapture(last, ENDLESS);
    }
    return isEndless;
  }

  /** Returns the cell that a seed would be sown into after this one. */
  public int next(Board board, int cell) {
    int next = step(board, cell);
    return skipping(board, next) == null ? next : next(board, next);
  }

  private int step(Board board, int cell) {
    if (opponentsStore != null) {
      return clockwise ? board.previous(cell) : board.next(cell);
    }
    return clockwise ? board.previousPit(cell) : board.nextPit(cell);
  }

  private @Nullable Clause skipping(Board board, int cell) {
    if (board.isStore(cell)) {
      return board.owner(cell) == board.toMove() ? null : opponentsStore;
    }
    return marked != null && board.isMarked(cell) ? marked : null;
  }

  /**
   * Returns the legal moves of a game with a duty to feed, for {@link Ruleset#legalMoves}. When the
   * opponent's row is empty, a move must leave a seed there once it is wholly over.
   */
  public static int feedingMoves(Board board) {
    Side opponent = board.toMove().opponent();
    int legal = board.occupiedPits(board.toMove());
    for (int rest = board.isEmpty(opponent) ? legal : 0; rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      legal &= board.after(pit).isEmpty(opponent) ? ~(1 << pit) : -1;
    }
    return legal;
  }
}
