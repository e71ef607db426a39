package io.mancala.solver;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.search.Meter;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The prover for any rules: null-window search on positions. A line that cycles or runs too deep
 * proves nothing, so whatever is returned or remembered is true however the position was reached.
 */
final class PlainProver implements Prover {
  static final int MAX_DEPTH = 1000;

  private static final int BATCH = 64;

  private final Ruleset rules;
  private final int maxSlots;

  /**
   * Whether the stores have no bearing on play, so that positions differing only in them share an
   * entry.
   */
  private final boolean ignoresStores;

  private final Position[] line = new Position[MAX_DEPTH];
  private @Nullable Position[] keys = new Position[1024];

  /**
   * For each slot: the key's hash, which saves fetching most keys that differ; then the two bounds,
   * less the margin in the stores.
   */
  private int[] entries = new int[3 * keys.length];

  private long stored;
  private int batch;
  private boolean stopped;

  PlainProver(Ruleset rules, long memory) {
    this.rules = rules;
    int bytesASlot = 112 + 8 * (rules.pits() + rules.extraState().cellsPerSide());
    // Half the memory is left for the collector's copies of the positions.
    maxSlots = Integer.highestOneBit((int) Math.min(1 << 28, memory / 2 / bytesASlot));
    ignoresStores =
        rules instanceof KalahRules kalah
            ? !kalah.hasMajority() && kalah.opening() == KalahRules.Opening.FREE
            : rules.equals(Rulesets.avalanche());
  }

  @Override
  public boolean takes(Position position) {
    return position.rules().equals(rules) && !KalahProver.fits(position);
  }

  @Override
  public Bounds probe(Position position, int threshold, Meter meter, Runnable tick) {
    stopped = meter.isSpent();
    Bounds bounds = search(position, recall(position), threshold, 0, meter, tick);
    meter.spend(batch);
    batch = 0;
    return bounds;
  }

  private Bounds search(
      Position position, Bounds known, int threshold, int depth, Meter meter, Runnable tick) {
    if (known.decides(threshold) || stopped || depth == MAX_DEPTH || repeats(position, depth)) {
      return known;
    }
    if (++batch == BATCH) {
      batch = 0;
      stopped = meter.spend(BATCH);
      tick.run();
    }
    line[depth] = position;
    Side mover = position.toMove();
    Position[] after = new Position[rules.pits() + 1];
    int[] moves = MoveOrder.of(position, after);
    Bounds[] recalled = new Bounds[moves.length];
    for (int i = 0; i < moves.length; i++) {
      recalled[i] = recall(after[moves[i]]);
      if (recalled[i].favours(mover, threshold)) {
        return remember(position, recalled[i].forcedBy(mover, known));
      }
    }
    Bounds all = null;
    for (int i = 0; i < moves.length; i++) {
      Bounds bounds = search(after[moves[i]], recalled[i], threshold, depth + 1, meter, tick);
      if (bounds.favours(mover, threshold)) {
        return remember(position, bounds.forcedBy(mover, known));
      }
      all = all == null ? bounds : all.or(bounds, mover);
    }
    return remember(position, known.and(Objects.requireNonNull(all)));
  }

  private boolean repeats(Position position, int depth) {
    for (int back = depth - 1; back >= 0 && line[back].margin() == position.margin(); back--) {
      if (line[back].equals(position)) {
        return true;
      }
    }
    return false;
  }

  private Bounds recall(Position position) {
    Bounds bounds = Bounds.of(position);
    int hash = hash(position);
    int slot = hash & (keys.length - 1);
    Position key = position.isOver() || entries[3 * slot] != hash ? null : keys[slot];
    if (key == null || !same(key, position)) {
      return bounds;
    }
    int margin = position.margin();
    return bounds.and(new Bounds(margin + entries[3 * slot + 1], margin + entries[3 * slot + 2]));
  }

  private Bounds remember(Position position, Bounds bounds) {
    if (++stored > 4L * keys.length && keys.length < maxSlots) {
      grow();
    }
    int margin = position.margin();
    put(position, hash(position), bounds.lower - margin, bounds.upper - margin);
    return bounds;
  }

  private void put(Position position, int hash, int lower, int upper) {
    int slot = hash & (keys.length - 1);
    keys[slot] = position;
    entries[3 * slot] = hash;
    entries[3 * slot + 1] = lower;
    entries[3 * slot + 2] = upper;
  }

  private void grow() {
    @Nullable Position[] oldKeys = keys;
    int[] old = entries;
    entries = new int[2 * old.length];
    keys = new Position[2 * oldKeys.length];
    for (int slot = 0; slot < oldKeys.length; slot++) {
      Position key = oldKeys[slot];
      if (key != null) {
        put(key, old[3 * slot], old[3 * slot + 1], old[3 * slot + 2]);
      }
    }
  }

  private int hash(Position position) {
    if (!ignoresStores) {
      return position.hashCode();
    }
    long hash = position.isToMove(Side.SOUTH) ? 1 : 2;
    for (int pit = 1; pit <= rules.pits(); pit++) {
      hash =
          (hash + (position.seeds(Side.SOUTH, pit) << 16 | position.seeds(Side.NORTH, pit)))
              * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return (int) (hash >>> 32);
  }

  private boolean same(Position one, Position other) {
    if (!ignoresStores) {
      return one.equals(other);
    }
    for (int pit = 1; pit <= rules.pits(); pit++) {
      if (one.seeds(Side.SOUTH, pit) != other.seeds(Side.SOUTH, pit)
          || one.seeds(Side.NORTH, pit) != other.seeds(Side.NORTH, pit)) {
        return false;
      }
    }
    return one.toMove() == other.toMove();
  }
}
