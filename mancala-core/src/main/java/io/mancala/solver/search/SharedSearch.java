package io.mancala.solver.search;

import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import io.mancala.solver.network.Network;
import io.mancala.solver.tables.EndgameTable;

/**
 * One batch of search by several threads, in the manner of ABDADA. All start at the root and share
 * the tables; each says which large positions it is inside, and the others leave those for last.
 */
final class SharedSearch {
  private static final int CLAIM_SLOTS = 1 << 14;

  final EndgameTable endgames;
  final BoundsTable table;
  final Network network;
  private final Machine.Longs claims = Machine.HERE.longs(CLAIM_SLOTS);
  private final Meter meter;
  private final long lastNode;
  private volatile int answer = KalahSearch.UNDECIDED;

  SharedSearch(
      EndgameTable endgames, BoundsTable table, Network network, Meter meter, long lastNode) {
    this.network = network;
    this.endgames = endgames;
    this.table = table;
    this.meter = meter;
    this.lastNode = lastNode;
  }

  /** Returns what {@link KalahSearch#decide} does. */
  int decide(long own, long other, int need, int threads) {
    Machine.HERE.inParallel(
        threads,
        () -> {
          int won = new KalahSearch(this, threads > 1).decide(own, other, need);
          if (won != KalahSearch.UNDECIDED) {
            answer = won;
          }
        });
    return answer;
  }

  /** Counts nodes, and returns whether the batch is over. */
  boolean spend(int nodes) {
    return meter.spend(nodes) || answer != KalahSearch.UNDECIDED || meter.nodes() >= lastNode;
  }

  /** Claims only steer the order of search, so a lost or stale one does no harm. */
  boolean isClaimed(long key) {
    return claims.get((int) key & (CLAIM_SLOTS - 1)) == key;
  }

  void claim(long key) {
    claims.lazySet((int) key & (CLAIM_SLOTS - 1), key);
  }

  void release(long key) {
    claims.lazySet((int) key & (CLAIM_SLOTS - 1), 0);
  }
}
