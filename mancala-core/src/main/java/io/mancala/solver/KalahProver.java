package io.mancala.solver;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.internal.packed.Lanes;
import io.mancala.internal.packed.Packed;
import io.mancala.internal.search.Meter;
import io.mancala.internal.search.Network;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The tuned prover of six-pit Kalah. It searches in spells, and between them lets its tables catch
 * up with the work done, so that an easy position costs little and a hard one gets all the memory
 * allowed.
 */
final class KalahProver implements Prover {
  /** Building this many endgame entries takes about as long as searching one node. */
  private static final int ENTRIES_A_NODE = 20;

  /** A guess gives the mover this much less, as one that is too low is the cheaper to refute. */
  private static final int CAUTION = 2;

  private static final int LONGEST_SPELL = 20_000_000;
  private static final int NODES_BEFORE_HELPERS = 20_000;
  private static final int SEEDS_BEFORE_HELPERS = 11;

  private final String rules;
  private final Network network;
  private final long memory;
  private final int threads;
  private final EndgameTable endgames;
  private final @Nullable TableCache cache;
  private final long maxTableBytes;

  /** See {@link #repaid}. Where captures are rarer, games and proofs are longer. */
  private final int shortfall;

  private BoundsTable table = new BoundsTable();
  private boolean heapIsFull;
  private long work;

  /** Takes rules that are a {@link #basic} id, and a network that only orders moves. */
  KalahProver(String rules, Network network, long memory, int threads, @Nullable Path directory) {
    this.rules = rules;
    this.network = network;
    this.memory = memory;
    this.threads = threads;
    KalahRules kalah = (KalahRules) Rulesets.parse(rules);
    this.endgames = new EndgameTable(kalah);
    this.shortfall = kalah.capture() == KalahRules.Capture.ALWAYS ? 6 : 4;
    this.cache = directory == null ? null : new TableCache(directory, rules);
    this.maxTableBytes =
        Math.min(BoundsTable.MAX_BYTES, Math.max(table.bytes(), Long.highestOneBit(memory / 8)));
  }

  /** Returns the id of the rules by which this prover would take a position, or null. */
  static @Nullable String basic(Position position) {
    return position.rules() instanceof KalahRules rules && position.seedsInPlay() <= Lanes.MAX_SEEDS
        ? Packed.basic(SearchBoard.of(rules.withSeeds(1).start()))
        : null;
  }

  @Override
  public boolean takes(Position position) {
    return rules.equals(basic(position));
  }

  @Override
  public OptionalInt guess(Position position) {
    if (!fits(repaid(position.seedsInPlay()))) {
      return OptionalInt.empty();
    }

    int lead = network.evaluate(row(position, 0), row(position, 1)) / Network.UNIT - CAUTION;
    return OptionalInt.of(position.margin() + (position.isToMove(Side.SOUTH) ? lead : -lead));
  }

  private static long row(Position position, int side) {
    return Lanes.pack(RowIndex.PITS, position.counts(position.toMove()), side) & Lanes.PITS;
  }

  @Override
  public Bounds probe(Position position, int threshold, Meter meter, Runnable tick) {
    Side mover = position.toMove();
    long own = row(position, 0);
    long other = row(position, 1);
    int seeds = position.seedsInPlay();
    // The search counts the seeds that the mover wins; each moves the margin two from its worst.
    Bounds open = Bounds.of(position);
    int need =
        mover == Side.SOUTH ? (threshold - open.lower + 1) / 2 : (open.upper - threshold) / 2 + 1;
    int won = KalahSearch.UNDECIDED;
    while (won == KalahSearch.UNDECIDED && !meter.isSpent()) {
      long spell = catchUp(seeds, meter, tick);
      long before = meter.nodes();
      won =
          new SharedSearch(endgames, table, network, meter, before + spell)
              .decide(own, other, need, work < NODES_BEFORE_HELPERS ? 1 : threads);
      work += meter.nodes() - before;
      tick.run();
    }
    if (won == KalahSearch.UNDECIDED) {
      return open;
    }
    int margin = mover == Side.SOUTH ? open.lower + 2 * won : open.upper - 2 * won;
    return (won >= need) == (mover == Side.SOUTH)
        ? new Bounds(margin, open.upper)
        : new Bounds(open.lower, margin);
  }

  /**
   * Grows the tables as far as the work so far has earned, and returns the nodes until it is worth
   * looking again.
   */
  private long catchUp(int seeds, Meter meter, Runnable tick) {
    try {
      // A small table that stays in the processor's cache beats a large one until it is crowded.
      // The old table is alive while the new one, four times its size, is filled.
      while (!heapIsFull
          && work > 4 * table.bytes()
          && table.bytes() < maxTableBytes
          && !meter.isSpent()) {
        table = table.grown(Math.min(maxTableBytes, 4 * table.bytes()), meter);
      }
      while (!heapIsFull && wantsLayer(seeds, meter) && !meter.isSpent()) {
        endgames.addLayer(cache, endgames.seeds() < SEEDS_BEFORE_HELPERS ? 1 : threads, meter);

        tick.run();
      }
    } catch (OutOfMemoryError e) {
      // The cap promised more than the heap has free. The tables are whole, so search on with them.
      heapIsFull = true;
    }
    return Math.min(LONGEST_SPELL, Math.max(2000, work / 4));
  }

  private boolean wantsLayer(int seeds, Meter meter) {
    int layer = endgames.seeds() + 1;
    if (layer > seeds || !fits(layer)) {
      return false;
    }
    boolean certain = meter.isEndless() && layer <= repaid(seeds) && fits(repaid(seeds));
    int advance = certain ? 64 : cache != null && cache.has(layer) ? 8 : 1;
    return EndgameTable.bytes(layer, threads) <= (work + 500) * ENTRIES_A_NODE * advance;
  }

  /** Returns the last endgame layer that a whole proof is sure to repay, and so builds at once. */
  private int repaid(int seeds) {
    return seeds / 2 - shortfall;
  }

  private boolean fits(int layer) {
    return layer <= EndgameTable.MAX_SEEDS
        && EndgameTable.bytes(Math.max(0, layer), threads) <= memory - maxTableBytes * 3 / 2;
  }
}
