package io.mancala.solver.search;

import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import io.mancala.solver.network.Network;
import io.mancala.solver.tables.EndgameTable;
import java.util.Arrays;

/**
 * One thread's null-window search: can the mover win at least so many of the seeds still in the
 * pits? Rows are {@link Lanes} with empty stores, the mover's first.
 */
final class KalahSearch {
  static final int UNDECIDED = -1;

  private static final int BATCH = 512;
  private static final int SLOTS = 8;

  /** What a move does is its gain, with this bit if the mover goes again. */
  private static final int AGAIN = 1 << 8;

  /** The network orders moves only with this many seeds more than the endgame table holds. */
  private static final int EVALUATED_MARGIN = 6;

  /** With this many more, a wrong first move costs so much that the order is worth a search. */
  private static final int LOOKAHEAD_MARGIN = 16;

  private static final int SEEDS_PER_MOVE_AHEAD = 4;
  private static final int MOST_MOVES_AHEAD = 7;

  /**
   * Positions with at least this many seeds more than the endgame table holds are shared out
   * between threads.
   */
  private static final int SHARED_MARGIN = 9;

  /**
   * Where a side needs no more seeds than this, searching is quicker than a trip to memory or to
   * the network.
   */
  private static final int NEARLY_DECIDED = 6;

  private final SharedSearch team;
  private final EndgameTable endgames;
  private final BoundsTable table;
  private final Lookahead lookahead;
  private final int endgameSeeds;
  private final int sharedSeeds;
  private final Sowing[] sowings;

  // For each ply, eight slots: the position after each pit's move, and in slot 0 this position.
  private long[] firstRows = new long[0];
  private long[] secondRows = new long[0];
  private long[] keys = new long[0];
  private int[] needs = new int[0];
  private int[] effects = new int[0];

  /** For each ply, the {@link MoveRank}s of the moves still open. */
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
    lookahead = new Lookahead(endgames.sowings, team.network);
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
      won = table.lookUp(key, need);
      return won != UNDECIDED ? won : search(own, other, key, seeds, need, at);
    }
    return won;
  }

  private int searchMoves(long own, long other, int seeds, int need, int at) {
    int best = 0;
    int unfinished = 0;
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
        effects[at + pit] = gain | (landing == 0 ? AGAIN : 0);
        unfinished |= 1 << pit;
      }
    }
    touch(seeds, need, at, unfinished);
    int open = 0;
    for (int moves = unfinished; moves != 0; moves &= moves - 1) {
      int won = lookUp(at + Integer.numberOfTrailingZeros(moves), seeds, need);
      if (won >= need) {
        return won;
      }
      best = Math.max(best, won);
      open |= won == UNDECIDED ? moves & -moves : 0;
    }
    return descend(best, sort(open, seeds, need, at), seeds, need, at);
  }

  /** Starts every child's memory access before any is needed, so that the cache misses overlap. */
  private void touch(int seeds, int need, int at, int children) {
    for (int moves = children; moves != 0; moves &= moves - 1) {
      int child = at + Integer.numberOfTrailingZeros(moves);
      int gain = gain(effects[child]);
      keys[child] =
          seeds - gain <= endgameSeeds
              ? EndgameTable.address(firstRows[child], secondRows[child])
              : Math.min(need - gain, seeds - need + 1) <= NEARLY_DECIDED
                  ? BoundsTable.NO_KEY
                  : BoundsTable.key(firstRows[child], secondRows[child]);
    }
    long sum = 0;
    for (int moves = children; moves != 0; moves &= moves - 1) {
      int child = at + Integer.numberOfTrailingZeros(moves);
      long key = keys[child];
      sum += seeds - gain(effects[child]) <= endgameSeeds ? endgames.wonAt(key) : table.touch(key);
    }
    touched += sum;
  }

  /** Returns what the tables say a move wins, if that decides the matter. */
  private int lookUp(int child, int seeds, int need) {
    int move = effects[child];
    int won =
        seeds - gain(move) <= endgameSeeds
            ? endgames.wonAt(keys[child])
            : table.lookUp(keys[child], childNeed(move, seeds, need));
    return won == UNDECIDED ? UNDECIDED : fromChild(move, seeds, won);
  }

  /** Puts the open moves in order, and returns how many there are. */
  private int sort(int open, int seeds, int need, int at) {
    boolean evaluated =
        (open & (open - 1)) != 0
            && seeds >= endgameSeeds + EVALUATED_MARGIN
            && Math.min(need, seeds - need + 1) > NEARLY_DECIDED;
    int beyond = seeds - endgameSeeds - LOOKAHEAD_MARGIN;
    int ahead = beyond < 0 ? 0 : Math.min(1 + beyond / SEEDS_PER_MOVE_AHEAD, MOST_MOVES_AHEAD);
    int count = 0;
    for (int moves = open; moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      int gain = gain(effects[at + pit]);
      boolean again = effects[at + pit] >= AGAIN;
      int rank = MoveRank.of(pit, gain, again);
      if (evaluated) {
        int rest = lookahead.lead(firstRows[at + pit], secondRows[at + pit], ahead);
        int surplus = Network.UNIT * (gain - (2 * need - seeds)) + (again ? rest : -rest);
        rank = MoveRank.forProof(pit, gain, again, surplus);
      }
      MoveRank.insert(order, at, count++, rank);
    }
    if (lookahead.nodes >= BATCH) {
      unwindTo = team.spend(lookahead.nodes) ? -1 : unwindTo;
      lookahead.nodes = 0;
    }
    return count;
  }

  private int descend(int bestSoFar, int count, int seeds, int need, int at) {
    int best = bestSoFar;
    int deferred = 0;
    for (int i = 0; i < count + deferred; i++) {
      int rank = order[at + (i < count ? i : i - count)];
      int child = at + MoveRank.pit(rank);
      int move = effects[child];
      int left = seeds - gain(move);
      long key = keys[child];
      boolean shared = left >= sharedSeeds && key != BoundsTable.NO_KEY;
      if (shared && i > 0 && i < count && team.isClaimed(key)) {
        order[at + deferred++] = rank;
        continue;
      }
      int childNeed = childNeed(move, seeds, need);
      int won = i == 0 ? UNDECIDED : table.lookUp(key, childNeed);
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
    return move & (AGAIN - 1);
  }

  private static int childNeed(int move, int seeds, int need) {
    return move >= AGAIN ? need - gain(move) : seeds - need + 1;
  }

  private static int fromChild(int move, int seeds, int won) {
    return move >= AGAIN ? gain(move) + won : seeds - won;
  }

  /**
   * Starts unwinding if the batch is over, or if another thread has decided a position that this
   * one is inside.
   */
  private void lookAround(int at) {
    if (team.spend(BATCH)) {
      unwindTo = -1;
    } else if (sharedSeeds != Integer.MAX_VALUE) {
      for (int above = 0; above < at && unwindTo > above; above += SLOTS) {
        if (table.lookUp(keys[above], needs[above]) != UNDECIDED) {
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
    effects = Arrays.copyOf(effects, size);
    order = Arrays.copyOf(order, size);
  }
}
