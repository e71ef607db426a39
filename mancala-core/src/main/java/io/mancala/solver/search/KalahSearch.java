package io.mancala.solver.search;

import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import io.mancala.solver.network.Network;
import io.mancala.solver.search.Ply.Node;
import io.mancala.solver.tables.EndgameTable;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * One thread's null-window search: can the mover win at least so many of the seeds still in the
 * pits? Rows are {@link Lanes} with empty stores.
 *
 * <p>Waiting for the tables' memory would take most of the time, so the search follows several
 * lines at once. Each pauses when it needs entries, and all are fetched together. A line forks only
 * near the endgame, and where every move is expected to fail and the first has, so that little is
 * searched in vain.
 */
final class KalahSearch {
  static final int UNDECIDED = -1;

  private static final int BATCH = 512;

  /** The network orders moves only with this many seeds more than the endgame table holds. */
  private static final int EVALUATED_MARGIN = 6;

  /** With this many more, a wrong first move costs so much that the order is worth a search. */
  private static final int LOOKAHEAD_MARGIN = 16;

  private static final int SEEDS_PER_MOVE_AHEAD = 4;
  private static final int MOST_MOVES_AHEAD = 7;

  /**
   * Positions with at least this many seeds more than the endgame table holds are shared out
   * between threads. In those with fewer, a thread's line may fork.
   */
  private static final int SHARED_MARGIN = 9;

  /**
   * Where a side needs no more seeds than this, searching is quicker than a trip to memory or to
   * the network.
   */
  private static final int NEARLY_DECIDED = 6;

  private static final int MOST_LINES = 6;

  private final SharedSearch team;
  private final EndgameTable endgames;
  private final BoundsTable table;
  private final Lookahead lookahead;
  private final Prefetch prefetch;
  private final int endgameSeeds;
  private final int sharedSeeds;
  private final Sowing[] sowings;

  /** The end of each line, in the order in which they paused. */
  private final ArrayDeque<Ply> paused = new ArrayDeque<>();

  private @Nullable Ply spare;
  private long nodes;
  private long charged;
  private int answer = UNDECIDED;

  KalahSearch(SharedSearch team, boolean shared) {
    this.team = team;
    endgames = team.endgames;
    table = team.table;
    lookahead = new Lookahead(endgames.sowings, team.network);
    prefetch = new Prefetch(endgames, table, MOST_LINES);
    endgameSeeds = endgames.seeds();
    sharedSeeds = shared ? endgameSeeds + SHARED_MARGIN : Integer.MAX_VALUE;
    sowings = endgames.sowings;
  }

  /**
   * Returns a lower bound on the seeds won if it is at least the need, an upper bound if less, or
   * UNDECIDED.
   */
  int decide(long own, long other, int need) {
    Node root = new Node();
    root.own = own;
    root.other = other;
    root.seeds = Lanes.sum(own + other);
    root.need = need;
    root.key = BoundsTable.key(own, other);
    if (root.seeds <= endgameSeeds) {
      answer = endgames.won(own, other);
    } else {
      enter(root, null);
    }
    while (answer == UNDECIDED) {
      if (nodes + lookahead.nodes < charged + BATCH) {
        resumeLines();
      } else if (charge()) {
        return UNDECIDED;
      } else {
        lookAround();
      }
    }
    nodes++;
    charge();
    return answer;
  }

  /** Counts the nodes since the last call, and returns whether the batch is over. */
  private boolean charge() {
    int fresh = (int) (nodes - charged) + lookahead.nodes;
    charged = nodes;
    lookahead.nodes = 0;
    return team.spend(fresh);
  }

  private void resumeLines() {
    prefetch.load();
    for (int lines = paused.size(); lines > 0; lines--) {
      Ply at = paused.remove();
      consultTables(at);
      advance(at);
    }
  }

  /** Goes on from a position, and from each one above that it decides, until the line pauses. */
  private void advance(@Nullable Ply from) {
    for (Ply at = from; at != null; at = finish(at)) {
      descend(at);
      if (at.running > 0) {
        return;
      }
    }
  }

  /** Starts on a position, which is either finished at once or paused. */
  private void enter(Node node, @Nullable Ply above) {
    Ply at = spare == null ? new Ply() : spare;
    spare = at.above;
    at.above = above;
    at.node = node;
    at.began = nodes++;
    if (above != null) {
      above.running++;
    }
    if (expand(at)) {
      finish(at);
    } else {
      paused.add(at);
    }
  }

  /** Records what a position wins, and returns the ply above, which has been told. */
  private @Nullable Ply finish(Ply at) {
    Node node = at.node;
    Ply above = at.above;
    table.store(node.key, at.best, at.best >= node.need, nodes - at.began);
    release(node);
    if (above == null) {
      answer = at.best;
    } else {
      above.running--;
      above.best = Math.max(above.best, node.wonByMove(at.best));
    }
    at.above = spare;
    spare = at;
    return above;
  }

  /** Makes every move, and returns whether one wins enough. If not, asks for their entries. */
  private boolean expand(Ply at) {
    Node node = at.node;
    int best = 0;
    int unfinished = 0;
    for (int moves = Lanes.occupied(node.own); moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      Sowing sowing = Sowing.of(sowings, node.own, pit);
      long mine = node.own + sowing.own;
      long theirs = node.other + sowing.other;
      if (sowing.landsAlone(mine) && sowing.captures(theirs)) {
        mine = sowing.ownAfterCapture(mine, theirs);
        theirs = sowing.otherAfterCapture(theirs);
      }
      int gain = Lanes.store(mine);
      mine &= Lanes.PITS;
      if (gain >= node.need || mine == 0 || theirs == 0) {
        best = Math.max(best, gain >= node.need ? gain : gain + Lanes.sum(mine));
        if (best >= node.need) {
          at.best = best;
          return true;
        }
      } else {
        Node child = at.children[pit];
        child.gain = gain;
        child.again = sowing.landing == 0;
        long keep = child.again ? mine ^ theirs : 0;
        child.own = theirs ^ keep;
        child.other = mine ^ keep;
        child.seeds = node.seeds - gain;
        child.need = child.again ? node.need - gain : node.seeds - node.need + 1;
        unfinished |= 1 << pit;
      }
    }
    at.best = best;
    at.unfinished = unfinished;
    for (int moves = unfinished; moves != 0; moves &= moves - 1) {
      locate(at.children[Integer.numberOfTrailingZeros(moves)]);
    }
    return false;
  }

  private void locate(Node node) {
    if (node.seeds <= endgameSeeds) {
      node.key = EndgameTable.address(node.own, node.other);
      prefetch.wantEndgame(node.key);
    } else if (isNearlyDecided(node)) {
      node.key = BoundsTable.NO_KEY;
    } else {
      node.key = BoundsTable.key(node.own, node.other);
      prefetch.wantBounds(node.key);
    }
  }

  private static boolean isNearlyDecided(Node node) {
    return Math.min(node.need, node.seeds - node.need + 1) <= NEARLY_DECIDED;
  }

  /** Takes what the tables say of the moves, and sorts the open ones unless that is enough. */
  private void consultTables(Ply at) {
    int open = 0;
    for (int moves = at.unfinished; moves != 0; moves &= moves - 1) {
      Node child = at.children[Integer.numberOfTrailingZeros(moves)];
      int won =
          child.seeds <= endgameSeeds
              ? endgames.wonAt(child.key)
              : table.lookUp(child.key, child.need);
      if (won == UNDECIDED) {
        open |= moves & -moves;
      } else {
        at.best = Math.max(at.best, child.wonByMove(won));
        if (at.best >= at.node.need) {
          return;
        }
      }
    }
    sort(at, open);
  }

  private void sort(Ply at, int open) {
    Node node = at.node;
    boolean evaluated =
        (open & (open - 1)) != 0
            && node.seeds >= endgameSeeds + EVALUATED_MARGIN
            && !isNearlyDecided(node);
    int beyond = node.seeds - endgameSeeds - LOOKAHEAD_MARGIN;
    int ahead = beyond < 0 ? 0 : Math.min(1 + beyond / SEEDS_PER_MOVE_AHEAD, MOST_MOVES_AHEAD);
    at.open = 0;
    at.putOff = 0;
    at.tried = 0;
    for (int moves = open; moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      Node child = at.children[pit];
      int rank = MoveRank.of(pit, child.gain, child.again);
      if (evaluated) {
        int rest = lookahead.lead(child.own, child.other, ahead);
        int needed = 2 * node.need - node.seeds;
        int surplus = Network.UNIT * (child.gain - needed) + (child.again ? rest : -rest);
        rank = MoveRank.forProof(pit, child.gain, child.again, surplus);
      }
      MoveRank.insert(at.order, 0, at.open++, rank);
    }
  }

  /** Goes down the next move that needs a search, and down later ones too if the line may fork. */
  private void descend(Ply at) {
    while (at.best < at.node.need
        && at.tried < at.open + at.putOff
        && (at.running == 0 || mayFork(at))) {
      int turn = at.tried++;
      Node child = at.children[MoveRank.pit(at.order[turn])];
      if (turn > 0 && turn < at.open && isShared(child) && team.isClaimed(child.key)) {
        at.order[at.open + at.putOff++] = at.order[turn];
        continue;
      }
      int won = turn == 0 ? UNDECIDED : table.lookUp(child.key, child.need);
      if (won != UNDECIDED) {
        at.best = Math.max(at.best, child.wonByMove(won));
        continue;
      }
      if (isShared(child)) {
        team.claim(child.key);
      }
      boolean looksLost = at.node.isDoomed || turn > 0;
      child.isDoomed = child.again == looksLost;
      enter(child, at);
    }
  }

  private boolean mayFork(Ply at) {
    return at.node.isDoomed
        && at.tried > 1
        && paused.size() < MOST_LINES
        && at.node.seeds < endgameSeeds + SHARED_MARGIN;
  }

  private boolean isShared(Node node) {
    return node.seeds >= sharedSeeds && node.key != BoundsTable.NO_KEY;
  }

  private void release(Node node) {
    if (isShared(node)) {
      team.release(node.key);
    }
  }

  /** Drops every line if another thread has decided a position that they are all inside. */
  private void lookAround() {
    Ply decided = null;
    int won = UNDECIDED;
    for (Ply at = paused.element(); at != null; at = at.above) {
      int found = isShared(at.node) ? table.lookUp(at.node.key, at.node.need) : UNDECIDED;
      decided = found == UNDECIDED ? decided : at;
      won = found == UNDECIDED ? won : found;
    }
    if (decided == null) {
      return;
    }
    for (Ply end : paused) {
      for (Ply at = end; at != decided && at != null; at = at.above) {
        release(at.node);
      }
    }
    paused.clear();
    prefetch.load();
    decided.running = 0;
    decided.best = won;
    advance(finish(decided));
  }
}
