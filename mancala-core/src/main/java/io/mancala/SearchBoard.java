package io.mancala;

import io.mancala.cells.Cells;
import io.mancala.platform.Dice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A mutable board for search: make and unmake moves without allocating. It grows as needed, so
 * there is no depth limit, and a call that throws leaves it unchanged. Not safe across threads:
 * give each its own.
 *
 * <pre>{@code
 * for (int moves = board.legalMoves(); moves != 0; moves &= moves - 1) {
 *   board.make(Integer.numberOfTrailingZeros(moves));
 *   // look, or search deeper
 *   board.unmake();
 * }
 * }</pre>
 *
 * <p>A ruleset may subclass this to supply a {@link Ruleset#tunedBoard}. The subclass keeps one
 * frame of state for each ply, frame 0 being the root; unmaking just goes back a frame.
 */
public abstract class SearchBoard {
  /** Where a playout gives up, since some games can go round for ever. */
  private static final int LONGEST_PLAYOUT = 100_000;

  final Position root;
  private final Ruleset rules;
  private final int pits;
  private final int size;

  private int ply;
  private int floor;

  /** The move last made. If the game is over, that move ended it. */
  private int latest;

  /** For a tuned board, whose frame 0 must hold this position. */
  protected SearchBoard(Position root) {
    this.root = root;
    rules = root.rules();
    pits = rules.pits();
    size = root.cells.length;
  }

  /** Returns the fastest board there is for a position. Repetitions count from here on. */
  public static SearchBoard of(Position position) {
    return position.rules().tunedBoard(position).orElseGet(() -> new RoutineBoard(position));
  }

  /**
   * Returns the fastest board there is for a game's current position. Repetitions of its earlier
   * positions count too.
   */
  public static SearchBoard of(Game game) {
    History horizon = game.history().repetitionHorizon();
    SearchBoard board = of(horizon.position);
    for (Move move : game.history().movesSince(horizon.length)) {
      board.make(move.pit());
    }
    board.floor = board.ply;
    return board;
  }

  /**
   * Returns a mask with bit p set if pit p is legal, bit 0 for the swap, and higher bits for any
   * {@link Move#clockwise} moves; 0 once the game is over.
   */
  public final int legalMoves() {
    return legalMoves(ply);
  }

  /**
   * Plays a move, final sweep included.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public final void make(int pit) {
    int from = ply;
    if (!advance(from, pit)) {
      throw position().illegal(null, pit);
    }
    ply = from + 1;
    latest = pit;
  }

  /**
   * Takes back the last {@link #make}, under any rules.
   *
   * @throws IllegalStateException if there is none
   */
  public final void unmake() {
    if (ply == floor) {
      throw new IllegalStateException("there is no move to unmake");
    }
    ply--;
  }

  /** Takes back every move at once, as after a playout. */
  public final void unmakeAll() {
    ply = floor;
  }

  /**
   * Plays evenly random moves to the end of the game, and returns South's final score minus
   * North's; the board is left as it was. The same seed plays the same game. One that is still
   * going after 100,000 moves is scored as it stands.
   */
  public final int playout(long seed) {
    return playout(ply, Cells.mix(seed));
  }

  /** Returns the number of moves made and not unmade. */
  public final int depth() {
    return ply - floor;
  }

  /** Returns the rules. */
  public final Ruleset rules() {
    return rules;
  }

  /** Returns whether the game has ended. */
  public final boolean isOver() {
    return legalMoves() == 0;
  }

  /**
   * Returns the player to move.
   *
   * @throws IllegalStateException if the game is over
   */
  public final Side toMove() {
    return Side.toMove(cell(ply, Cells.turn(pits)));
  }

  /** Returns whether this side is to move; false for both once the game is over. */
  public final boolean isToMove(Side side) {
    return cell(ply, Cells.turn(pits)) == side.index;
  }

  /**
   * Returns the seeds in a side's pit.
   *
   * @throws IndexOutOfBoundsException unless the pit is 1..n
   */
  public final int seeds(Side side, int pit) {
    return cell(ply, Cells.pit(pits, side.index, pit));
  }

  /** Returns the seeds in a side's store. */
  public final int store(Side side) {
    return store(ply, side);
  }

  /** Returns one of a side's extra cells, as {@link Position#extra} does. */
  public final int extra(Side side, int number) {
    int cell = Cells.extra(pits, side.index, number);
    return cell < size ? cell(ply, cell) : 0;
  }

  /** Returns the {@link Position#key()} of the current position. */
  public final long key() {
    long sum = 0;
    for (int cell = 0; cell < size; cell++) {
      sum += Cells.weight(cell) * cell(ply, cell);
    }
    return Cells.mix(sum);
  }

  /** Returns the current position as a value. This allocates. */
  public final Position position() {
    return ply == 0 && isOver() ? root : position(ply, isOver() ? outcome() : null);
  }

  private Position position(int at, @Nullable Outcome outcome) {
    int[] cells = new int[size];
    Arrays.setAll(cells, cell -> cell(at, cell));
    return new Position(root.form, cells, legalMoves(at), outcome);
  }

  /** A tuned board does not know why a game ends, so the routine plays the last move again. */
  private Outcome outcome() {
    Move last = position(ply - 1, null).preview(latest);
    Clause ending =
        last.after().isOver()
            ? null
            : last.after().scratch().endingAfter(ply - 1, at -> position(at, null).cells);
    return (ending == null ? last : last.endingBy(ending))
        .outcome()
        .orElseThrow(
            () -> new IllegalStateException("the tuned board ends a game that the rules do not"));
  }

  /**
   * Counts the sequences of exactly this many moves, making each one.
   *
   * @throws LimitExceededException unless the depth is 0 to 1000
   */
  public final long perft(int depth) {
    if (depth < 0 || depth > 1000) {
      throw new LimitExceededException("a perft depth is 0 to 1000, not " + depth);
    }
    return depth == 0 ? 1 : count(depth);
  }

  private long count(int depth) {
    long nodes = 0;
    for (int moves = legalMoves(); moves != 0; moves &= moves - 1) {
      make(Integer.numberOfTrailingZeros(moves));
      nodes += depth == 1 ? 1 : count(depth - 1);
      unmake();
    }
    return nodes;
  }

  /** Returns the current position's text. */
  @Override
  public final String toString() {
    return position().toString();
  }

  /**
   * Plays a {@link #playout(long)} from a frame, which it leaves as it is; override it if there is
   * a faster way than by {@link #advance}.
   *
   * @param dice random bits
   */
  protected int playout(int from, long dice) {
    int at = from;
    long rolled = dice;
    for (int moves = legalMoves(at);
        moves != 0 && at - from < LONGEST_PLAYOUT;
        moves = legalMoves(++at)) {
      rolled = Dice.next(rolled);
      advance(at, Dice.pick(moves, rolled));
    }
    return store(at, Side.SOUTH) - store(at, Side.NORTH);
  }

  /** Returns the legal moves of a frame, as {@link #legalMoves()} does. */
  protected abstract int legalMoves(int ply);

  /**
   * Writes frame {@code ply + 1} as frame {@code ply} after a move, and returns true; or returns
   * false if that int is not a legal move.
   */
  protected abstract boolean advance(int ply, int pit);

  /**
   * Returns one cell of a frame: the pits and stores as {@link Board} numbers them; then the turn
   * (0 South, 1 North, 2 over); then the extra cells, South's and North's alternately.
   */
  protected abstract int cell(int ply, int cell);

  /**
   * Returns a side's store in a frame; override it if there is a shorter way than {@link #cell}.
   */
  protected int store(int ply, Side side) {
    return cell(ply, Cells.store(pits, side.index));
  }
}
