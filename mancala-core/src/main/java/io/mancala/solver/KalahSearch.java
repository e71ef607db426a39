package io.mancala.solver;

import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Sowing;
import java.util.Arrays;

/**
 * One thread's null-window search: can the mover win at least so many of the seeds still in the
 * pits? Rows are {@link Lanes} with empty stores, the mover's first.
 */
final class KalahSearch {
  static final int UNDECIDED = -1;

  private static final int BATCH = 512;
  private static final int SLOTS = 8;

  /**
   * A move is {@code AGAIN | gain << 4 | pit}, so that larger ones come first as in {@link
   * MoveOrder}.
   */
  private static final int AGAIN = 1 << 12;

  /**
   * Positions with at least this many seeds more than the endgame table holds are shared out
   * between threads.
   */
  private static final int SHARED_MARGIN = 9;

  /** Where a side needs no more seeds than this, searching is quicker than a trip to memory. */
  private static final int NEARLY_DECIDED = 3;

  private final SharedSearch team;
  private final EndgameTable endgames;
  private final BoundsTable table;
  private final int endgameSeeds;
  private final int sharedSeeds;
  private final Sowing[] sowings;

  // For each ply, eight slots: the position after each pit's move, and in slot 0 this position.
  private long[] firstRows = new long[0];
  private long[] secondRows = new long[0];
  private long[] keys = new long[0];
  private int[] needs = new int[0];
  private int[] order = new int[0];

  private long nodes;

  /** Never read: it keeps the compiler from dropping the early loads. */
  long touched;

  /** While unwinding: the ply to go back to, or -1 to give up. Else the largest int. */
  private int unwindTo = Integer.MAX_VALUE;

  KalahSearch(SharedSearch team, boolean shared) {
    this.team = team;
    endgames = team.endgames;
    table = team.table;
    endgameSeeds = endgames.seeds();
    sharedSeeds = shared ? endgameSeeds + SHARED_MARGIN : Integer.MAX_VALUE;
    sowings = endgames.sowings;
  }

  /**
   * Returns a lower bound on the seeds won if it is at least the need, an upper bound if less, or
   * UNDECIDED.
   */
  int decide(long own, long other, int need) {
    int seeds = Lanes.sum(own + other);
    int won =
        seeds <= endgameSeeds
            ? endgames.won(own, other)
            : search(own, other, BoundsTable.key(own, other), seeds, need, 0);
    team.spend(1 + (int) (nodes % BATCH));
    return won;
  }

  private int search(long own, long other, long key, int seeds, int need, int at) {
    if (at + SLOTS > order.length) {
      grow();
    }
    keys[at] = key;
    needs[at] = need;
    long began = nodes;
    if (++nodes % BATCH == 0) {
      lookAround(at);
    }
    int won = unwindTo <= at ? UNDECIDED : searchMoves(own, other, seeds, need, at);
    if (won != UNDECIDED) {
      table.store(key, won, won >= need, nodes - began);
    } else if (unwindTo == at) {
      unwindTo = Integer.MAX_VALUE;
      won = table.recall(key, need);
      return won != UNDECIDED ? won : search(own, other, key, seeds, need, at);
    }
    return won;
  }

  private int searchMoves(long own, long other, int seeds, int need, int at) {
    int best = 0;
    int count = 0;
    for (int moves = Lanes.occupied(own); moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      Sowing sowing = Sowing.of(sowings, own, pit);
      long mine = own + sowing.own;
      long theirs = other + sowing.other;
      int landing = sowing.landing;
      if (sowing.landsAlone(mine) && sowing.captures(theirs)) {
        mine = sowing.ownAfterCapture(mine, theirs);
        theirs = sowing.otherAfterCapture(theirs);
      }
      int gain = Lanes.store(mine);
      mine &= Lanes.PITS;
      if (gain >= need) {
        return gain;
      }
      if (mine == 0 || theirs == 0) {
        best = Math.max(best, gain + Lanes.sum(mine));
        if (best >= need) {
          return best;
        }
      } else {
        long keep = landing == 0 ? mine ^ theirs : 0;
        firstRows[at + pit] = theirs ^ keep;
        secondRows[at + pit] = mine ^ keep;
        order[at + count++] = gain << 4 | pit | (landing == 0 ? AGAIN : 0);
      }
    }
    touch(seeds, need, at, count);
    int open = 0;
    for (int i = 0; i < count; i++) {
      int move = order[at + i];
      int won = recall(move, seeds, need, at);
      if (won >= need) {
        return won;
      }
      best = Math.max(best, won);
      if (won == UNDECIDED) {
        int place = at + open++;
        for (; place > at && order[place - 1] < move; place--) {
          order[place] = order[place - 1];
        }
        order[place] = move;
      }
    }

    return descend(best, open, seeds, need, at);
  }

  /** Starts every child's memory access before any is needed, so that the cache misses overlap. */
  private void touch(int seeds, int need, int at, int count) {
    for (int i = 0; i < count; i++) {
      int move = order[at + i];
      int child = at + (move & 7);
      keys[child] =
          seeds - gain(move) <= endgameSeeds
              ? EndgameTable.address(firstRows[child], secondRows[child])
              : Math.min(need - gain(move), seeds - need + 1) <= NEARLY_DECIDED
                  ? BoundsTable.NO_KEY
                  : BoundsTable.key(firstRows[child], secondRows[child]);
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int move = order[at + i];
      long key = keys[at + (move & 7)];
      sum += seeds - gain(move) <= endgameSeeds ? endgames.wonAt(key) : table.touch(key);
    }
    touched += sum;
  }

  /** Returns what the tables say a move wins, if that decides the matter. */
  private int recall(int move, int seeds, int need, int at) {
    int gain = gain(move);
    long key = keys[at + (move & 7)];
    int won =
        seeds - gain <= endgameSeeds
            ? endgames.wonAt(key)
            : table.recall(key, childNeed(move, seeds, need));
    return won == UNDECIDED ? UNDECIDED : fromChild(move, seeds, won);
  }

  private int descend(int bestSoFar, int count, int seeds, int need, int at) {
    int best = bestSoFar;
    int deferred = 0;
    for (int i = 0; i < count + deferred; i++) {
      int move = order[at + (i < count ? i : i - count)];
      int child = at + (move & 7);
      int left = seeds - gain(move);
      long key = keys[child];
      boolean shared = left >= sharedSeeds && key != BoundsTable.NO_KEY;
      if (shared && i > 0 && i < count && team.isClaimed(key)) {
        order[at + deferred++] = move;
        continue;
      }
      int childNeed = childNeed(move, seeds, need);
      int won = i == 0 ? UNDECIDED : table.recall(key, childNeed);
      if (won == UNDECIDED) {
        if (shared) {
          team.claim(key);
        }
        won = search(firstRows[child], secondRows[child], key, left, childNeed, at + SLOTS);
        if (shared) {
          team.release(key);
        }
        if (won == UNDECIDED) {
          return UNDECIDED;
        }
      }
      best = Math.max(best, fromChild(move, seeds, won));
      if (best >= need) {
        break;
      }
    }
    return best;
  }

  private static int gain(int move) {
    return (move >>> 4) & 0xFF;
  }

  private static int childNeed(int move, int seeds, int need) {
    return move >= AGAIN ? need - gain(move) : seeds - need + 1;
  }

  private static int fromChild(int move, int seeds, int won) {
    return move >= AGAIN ? gain(move) + won : seeds - won;
  }

  /**
   * Starts unwinding if the spell is over, or if another thread has decided a position that this
   * one is inside.
   */
  private void lookAround(int at) {
    if (team.spend(BATCH)) {
      unwindTo = -1;
    } else if (sharedSeeds != Integer.MAX_VALUE) {
      for (int above = 0; above < at && unwindTo > above; above += SLOTS) {
        if (table.recall(keys[above], needs[above]) != UNDECIDED) {
          unwindTo = above;
        }
      }
    }
  }

  private void grow() {
    int size = Math.max(128 * SLOTS, 2 * order.length);
    firstRows = Arrays.copyOf(firstRows, size);
    secondRows = Arrays.copyOf(secondRows, size);
    keys = Arrays.copyOf(keys, size);
    needs = Arrays.copyOf(needs, size);
    order = Arrays.copyOf(order, size);
  }
}
