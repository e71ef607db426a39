package io.mancala.bot.search;

import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.platform.Meter;
import io.mancala.solver.network.Network;
import io.mancala.solver.search.MoveRank;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Depth-limited alpha-beta on a {@link Evaluator}'s leads. Depth is counted in turns: an extra move
 * costs none and does not change the sign. In a relay game one turn can have more lines than any
 * budget, so a turn also has a width: after so many extra moves in it, each position tries only its
 * first move.
 */
public final class Negamax {
  public static final int INFINITY = Network.UNIT * (Ruleset.MAX_SEEDS + 1);
  public static final int MAX_PLY = 250;

  private static final int SLOTS = Integer.SIZE;

  /**
   * Late-move reduction: a move is first searched a turn less deep for each such lead that it seems
   * to give away. Two turns from the horizon, where one step leaves out the reply, a step is
   * double.
   */
  private static final int LEAD_A_TURN = Network.UNIT;

  public boolean stopped;
  private final SearchBoard board;
  private final Evaluator evaluator;
  private final Meter meter;
  private final SearchTable table;
  private final int[] order = new int[SLOTS * (MAX_PLY + 1)];

  /** By ply and pit, with a learned evaluator: the mover's lead after the move, unsearched. */
  private final int[] guesses = new int[order.length];

  private final int batchSize;
  private int batch;

  /** Whether some line has been cut off before the end of the game. */
  private boolean cutOff = true;

  private int ply;

  /** The principal variation of the search that returned last. */
  private @Nullable Line line;

  private long width;

  /** The extra moves tried so far in the turn being searched. */
  private long extraMoves;

  /** How often the width has cut a search short in this pass. */
  private long narrowings;

  private boolean metLongTurn;

  /** Prepares a search whose turns are at first so wide. */
  public Negamax(Evaluator evaluator, Meter meter, SearchTable table, int width) {
    this.width = width;
    board = evaluator.board;
    this.evaluator = evaluator;
    this.meter = meter;
    this.table = table;
    // One move on a crowded board can take milliseconds, so there the clock is read every time.
    batchSize = board.position().seedsInPlay() > 400 ? 1 : 128;
  }

  /** Prepares another pass, and returns whether one is possible and could learn anything. */
  public boolean beginPass() {
    if (!cutOff || meter.isSpent()) {
      return false;
    }
    cutOff = false;
    width *= wasNarrow() ? 4 : 1;
    narrowings = 0;
    table.growFor(meter);
    return true;
  }

  /**
   * Returns whether the last pass left out moves of a long turn, so that the next will be wider.
   */
  public boolean wasNarrow() {
    return narrowings > 0;
  }

  /** Returns whether any pass has left out moves of a long turn. */
  public boolean hasMetLongTurn() {
    return metLongTurn;
  }

  /** Returns the positions visited. */
  public long nodes() {
    return meter.nodes() + batch;
  }

  /** Returns the mover's lead after a move, with no search. */
  public int guess(Side mover, int pit) {
    make(pit);
    int lead = board.isOver() ? evaluator.banked(mover) : evaluator.lead(mover, board.toMove());
    board.unmake();
    return lead;
  }

  /** Returns the mover's lead after a move; meaningless once {@link #stopped}. */
  public int tryMove(Side mover, int pit, int depth, int alpha, int beta) {
    extraMoves = ply++ == 0 ? 0 : extraMoves;
    make(pit);
    boolean again = board.isToMove(mover);
    line = null;
    int value;
    if (board.isOver() || stopped) {
      value = evaluator.banked(mover);
    } else if (ply == MAX_PLY || (depth == 1 && !again)) {
      cutOff = true;
      value = evaluator.lead(mover, again ? mover : mover.opponent());
    } else if (again) {
      extraMoves++;
      value = search(mover, depth, alpha, beta);
    } else {
      long own = extraMoves;
      extraMoves = 0;
      value = -search(mover.opponent(), depth - 1, -beta, -alpha);
      extraMoves = own;
    }
    board.unmake();
    ply--;
    line = value > alpha && value < beta ? new Line(pit, line) : null;
    return value;
  }

  /** Returns the move that was tried last and the best play after it, if its value was exact. */
  public List<Integer> line() {
    List<Integer> pits = new ArrayList<>();
    for (Line rest = line; rest != null; rest = rest.next) {
      pits.add(rest.pit);
    }
    return pits;
  }

  private void make(int pit) {
    if (++batch == batchSize) {
      stopped = meter.spend(batch);
      batch = 0;
    }
    board.make(pit);
  }

  private int search(Side mover, int depth, int alpha, int beta) {
    long key = evaluator.key(mover);
    int banked = evaluator.banked(mover);
    long entry = table.find(key);
    // An open window is searched again, as the table does not keep lines.
    if (beta - alpha == 1 && SearchTable.settles(entry, depth, alpha - banked, beta - banked)) {
      cutOff |= SearchTable.depth(entry) != SearchTable.TO_THE_END;
      return banked + SearchTable.value(entry);
    }
    boolean cutOffElsewhere = cutOff;
    cutOff = false;
    int at = SLOTS * ply;
    long narrowedElsewhere = narrowings;
    int count = sortMoves(mover, at, entry == 0 ? -1 : SearchTable.move(entry), depth > 1);
    int best = -INFINITY;
    int bestPit = 0;
    Line bestLine = null;
    for (int i = 0; i < count && best < beta && !stopped; i++) {
      if (i > 0 && extraMoves > width) {
        narrowings++;
        metLongTurn = true;
        cutOff = true;
        break;
      }
      int pit = MoveRank.pit(order[at + i]);
      int floor = Math.max(alpha, best);
      int value = floor + 1;
      int turns = i == 0 ? depth : worthSearching(depth, floor - guesses[at + pit]);
      if (turns < 1) {
        cutOff = true;
        value = guesses[at + pit];
      } else if (turns < depth) {
        value = tryMove(mover, pit, turns, floor, floor + 1);
      }
      if (value > floor) {
        value = tryMove(mover, pit, depth, floor, i == 0 ? beta : floor + 1);
      }
      if (i > 0 && value > floor && value < beta && !stopped) {
        value = tryMove(mover, pit, depth, floor, beta);
      }
      if (value > best) {
        best = value;
        bestPit = pit;
        bestLine = line;
      }
    }
    if (!stopped) {
      int turns = narrowings > narrowedElsewhere ? 0 : cutOff ? depth : SearchTable.TO_THE_END;
      table.store(key, best - banked, turns, bestPit, best > alpha, best < beta);
    }
    cutOff |= cutOffElsewhere;
    line = bestLine;
    return best;
  }

  /** Returns how deep to try a later move first, given how far it seems to fall short. */
  private int worthSearching(int depth, int shortfall) {
    int step = depth == 2 ? 2 * LEAD_A_TURN : LEAD_A_TURN;
    return depth > 1 && evaluator.isLearned()
        ? depth - Math.max(0, shortfall + step / 2) / step
        : depth;
  }

  /** Puts the moves in order, the remembered one first, and returns how many there are. */
  private int sortMoves(Side mover, int at, int remembered, boolean tryEach) {
    int count = 0;
    for (int moves = board.legalMoves(); moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      int rank = pit == remembered ? MoveRank.first(pit) : MoveRank.of(pit, 0, false);
      if (pit != remembered && tryEach && evaluator.isLearned()) {
        guesses[at + pit] = guess(mover, pit);
        rank = MoveRank.byLead(pit, guesses[at + pit]);
      } else if (pit != remembered && tryEach && batchSize > 1) {
        board.make(pit);
        rank = MoveRank.of(pit, board.store(mover), board.isToMove(mover));
        board.unmake();
      }
      MoveRank.insert(order, at, count++, rank);
    }
    return count;
  }

  private static final class Line {
    final int pit;
    final @Nullable Line next;

    Line(int pit, @Nullable Line next) {
      this.pit = pit;
      this.next = next;
    }
  }
}
