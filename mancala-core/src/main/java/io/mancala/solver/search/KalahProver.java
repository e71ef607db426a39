package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.platform.Meter;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import io.mancala.rules.packed.Kernel;
import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.TunedBoard;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import io.mancala.solver.network.NetworkFile;
import io.mancala.solver.network.Selection;
import io.mancala.solver.network.ShippedWeights;
import io.mancala.solver.tables.EndgameTable;
import io.mancala.solver.tables.RowIndex;
import io.mancala.solver.tables.TableCache;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The tuned prover of six-pit Kalah. It searches in batches, and between them lets its tables catch
 * up with the work done, so that an easy position costs little and a hard one gets all the memory
 * allowed.
 */
public final class KalahProver implements Prover {
  /** Building this many endgame entries takes about as long as searching one node. */
  private static final int ENTRIES_A_NODE = 20;

  /** A proof takes about two fifths longer for each endgame layer that it lacks. */
  private static final int DISPENSABLE_LAYERS = 2;

  /** After this many nodes the table of bounds takes all the memory that it may. */
  private static final int LONG_PROOF = 100_000_000;

  private static final int LONGEST_BATCH = 20_000_000;
  private static final int NODES_BEFORE_HELPERS = 20_000;
  private static final int SEEDS_BEFORE_HELPERS = 11;

  private final Ruleset rules;
  private final Network network;
  private final long memory;
  private final int threads;
  private final EndgameTable endgames;
  private final @Nullable TableCache cache;
  private final long maxTableBytes;

  /** See {@link #layersWorthBuilding}. Where captures are rarer, games and proofs are longer. */
  private final int shortfall;

  private BoundsTable table = new BoundsTable();
  private boolean heapIsFull;
  private long work;

  /** Takes the rules of some {@link #tables}, and a network that only orders moves. */
  public KalahProver(
      Ruleset rules, Network network, long memory, int threads, @Nullable Path directory) {
    this.rules = rules;
    this.network = network;
    this.memory = memory;
    this.threads = threads;
    Kernel kernel = Objects.requireNonNull(((TunedBoard) SearchBoard.of(rules.start())).kernel());
    this.endgames = new EndgameTable(kernel.sowings);
    this.shortfall = kernel.banksLoneSeeds() ? 6 : 4;
    this.cache = directory == null ? null : new TableCache(directory, rules.id());
    this.maxTableBytes =
        Math.min(BoundsTable.MAX_BYTES, Math.max(table.bytes(), Long.highestOneBit(memory / 8)));
  }

  /** Returns the network for some rules, or one that sees nothing if an app has left it out. */
  public static Network network(Ruleset rules) {
    Inputs pits = Inputs.of(RowIndex.PITS, 0, 0, false);
    return NetworkFile.shipped(ShippedWeights.nearest(rules).get().id())
        .map(file -> file.network)
        .orElseGet(() -> new Network(pits, new short[pits.rows() * Network.HIDDEN]));
  }

  /** Returns the rules of the endgame tables that hold for some rules, or null if none do. */
  public static @Nullable Ruleset tables(Ruleset rules) {
    Ruleset plain =
        rules instanceof KalahRules kalah
            ? kalah.withSeeds(4).withPie(false).withManners(false)
            : rules;
    return plain.equals(Rulesets.kalah()) || plain.equals(Rulesets.kalahStandard()) ? plain : null;
  }

  /** Returns the rules of the tables by which this prover would take a position, or null. */
  public static @Nullable Ruleset tuned(Position position) {
    return position.seedsInPlay() <= Lanes.MAX_SEEDS ? tables(position.rules()) : null;
  }

  @Override
  public boolean knowsSwaps() {
    return false;
  }

  @Override
  public boolean takes(Position position) {
    return rules.equals(tuned(position));
  }

  @Override
  public OptionalInt guess(Position position) {
    if (!isWithinReach(position.seedsInPlay())) {
      return OptionalInt.empty();
    }

    Selection selection = new Selection(network);
    selection.selectPits(row(position, 0), row(position, 1));
    int lead = selection.evaluate() / Network.UNIT;
    return OptionalInt.of(position.margin() + (position.isToMove(Side.SOUTH) ? lead : -lead));
  }

  private static long row(Position position, int side) {
    return Lanes.pits(RowIndex.PITS, position.counts(position.toMove()), side);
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
      long batch = catchUp(seeds, meter, tick);
      long before = meter.nodes();
      won =
          new SharedSearch(endgames, table, network, meter, before + batch)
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
    // A small table that stays in the processor's cache beats a large one until it is crowded.
    // The old table is alive while the new one, four times its size, is filled.
    while (!heapIsFull
        && work > Math.min(4 * table.bytes(), LONG_PROOF)
        && table.bytes() < maxTableBytes
        && !meter.isSpent()) {
      grow(() -> table = table.grown(Math.min(maxTableBytes, 4 * table.bytes()), meter));
    }
    while (!heapIsFull && wantsLayer(seeds, meter) && !meter.isSpent()) {
      grow(
          () ->
              endgames.addLayer(
                  cache, endgames.seeds() < SEEDS_BEFORE_HELPERS ? 1 : threads, meter));
      tick.run();
    }
    return Math.min(LONGEST_BATCH, Math.max(2000, work / 4));
  }

  private void grow(Runnable allocation) {
    try {
      allocation.run();
    } catch (OutOfMemoryError e) {
      // The cap promised more than the heap has free. The tables are whole, so search on with them.
      heapIsFull = true;
    }
  }

  private boolean wantsLayer(int seeds, Meter meter) {
    int layer = endgames.seeds() + 1;
    if (layer > seeds || !fits(layer)) {
      return false;
    }
    boolean certain =
        meter.isEndless() && layer <= layersWorthBuilding(seeds) && isWithinReach(seeds);
    int advance = certain ? 64 : cache != null && cache.has(layer) ? 8 : 1;
    return EndgameTable.positions(layer) <= (work + 500) * ENTRIES_A_NODE * advance;
  }

  /** Returns the last endgame layer that a whole proof is sure to repay, and so builds at once. */
  private int layersWorthBuilding(int seeds) {
    return (seeds + 1) / 2 - shortfall;
  }

  /** Returns whether the memory is enough to make a whole proof likely. */
  private boolean isWithinReach(int seeds) {
    return fits(layersWorthBuilding(seeds) - DISPENSABLE_LAYERS);
  }

  private boolean fits(int layer) {
    return layer <= EndgameTable.MAX_SEEDS
        && EndgameTable.bytes(Math.max(0, layer), threads) <= memory - maxTableBytes * 3 / 2;
  }
}
