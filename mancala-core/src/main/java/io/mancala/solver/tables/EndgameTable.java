package io.mancala.solver.tables;

import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.Sowing;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The seeds that the mover wins from every position with few seeds left. A layer is all positions
 * of one total; in it, a {@link Block} is those with a given count in each row, the mover's row
 * being the major index.
 */
public final class EndgameTable {
  public static final int MAX_SEEDS = 32;

  private static final int STRIDE = 64;

  public final Sowing[] sowings;
  private final Block[] blocks = new Block[STRIDE * (MAX_SEEDS + 1)];
  private final List<RowMoves> moves = new ArrayList<>();
  private int seeds = -1;

  /** Starts with no layer. */
  public EndgameTable(Sowing[] sowings) {
    this.sowings = sowings;
  }

  /** Returns how many positions have up to this many seeds. */
  public static long positions(int seeds) {
    return RowIndex.binomial(seeds + 12, 12);
  }

  /** Returns the memory of a table up to this many seeds, with what building it takes. */
  public static long bytes(int seeds, int threads) {
    long largestBlock = RowIndex.blockSize(seeds / 2, seeds);
    // Fifteen positions take eight bytes, and the outliers add less than a twenty-fifth.
    return positions(seeds) * Long.BYTES / Block.GROUP * 26 / 25
        + 88 * RowIndex.binomial(seeds + 6, 6)
        + Math.min(threads, seeds / 2 + 1) * (2 * largestBlock + 73L * RowIndex.count(seeds));
  }

  /** Returns the most seeds that a position in the table has. */
  public int seeds() {
    return seeds;
  }

  Block block(int own, int other) {
    return blocks[own * STRIDE + other];
  }

  /** Returns the seeds that the mover wins from two packed rows. */
  public int won(long own, long other) {
    return wonAt(address(own, other));
  }

  /** Returns where two packed rows are kept, for {@link #wonAt}. */
  public static long address(long own, long other) {
    int theirs = Lanes.sum(other);
    return (long) (Lanes.sum(own) * STRIDE + theirs) << 32
        | (RowIndex.rank(own) * RowIndex.count(theirs) + RowIndex.rank(other));
  }

  /** Returns the seeds that the mover wins from the position at an address. */
  public int wonAt(long address) {
    return blocks[(int) (address >>> 32)].get((int) address);
  }

  /** Reads the memory at an address, and returns nothing of meaning. */
  public long touch(long address) {
    return blocks[(int) (address >>> 32)].touch((int) address);
  }

  /** Adds the next layer, unless the meter runs out first. */
  public void addLayer(@Nullable TableCache cache, int threads, Meter meter) {
    Block[] added = new Block[seeds + 2];
    if (cache != null && cache.read(added, meter)) {
      keep(added);
      return;
    }
    build(added, threads, meter);
    if (!meter.isSpent()) {
      keep(added);
      if (cache != null) {
        cache.write(added, meter);
      }
    }
  }

  private void keep(Block[] layer) {
    seeds++;
    for (int own = 0; own <= seeds; own++) {
      blocks[own * STRIDE + seeds - own] = layer[own];
    }
  }

  private void build(Block[] added, int threads, Meter meter) {
    int layer = added.length - 1;
    while (moves.size() <= layer && !meter.isSpent()) {
      moves.add(new RowMoves(sowings, moves.size()));
    }
    // Within its layer a block depends only on its mirror image. The largest pairs go first.
    AtomicInteger nextPair = new AtomicInteger(layer / 2);
    Machine.HERE.inParallel(
        threads,
        () -> {
          PairBuilder builder = new PairBuilder(this, layer, meter);
          for (int few = nextPair.getAndDecrement();
              few >= 0 && !meter.isSpent();
              few = nextPair.getAndDecrement()) {
            builder.build(moves.get(few), moves.get(layer - few), added);
          }
        });
  }
}
