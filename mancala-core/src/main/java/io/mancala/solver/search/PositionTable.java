package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Trait;
import org.jspecify.annotations.Nullable;

/** The general prover's transposition table, which grows with use. */
final class PositionTable {
  private final Ruleset rules;
  private final int maxSlots;
  private final int extraCells;

  /**
   * Whether the stores have no bearing on play, so that positions differing only in them share an
   * entry.
   */
  private final boolean ignoresStores;

  private @Nullable Position[] keys = new Position[1024];

  /**
   * For each slot: the key's hash, which saves fetching most keys that differ; then the two bounds,
   * less the margin in the stores.
   */
  private int[] entries = new int[3 * keys.length];

  private long stored;

  PositionTable(Ruleset rules, long maxPositions) {
    this.rules = rules;
    maxSlots = Integer.highestOneBit((int) Math.min(1 << 28, maxPositions));
    ignoresStores =
        rules.traits().has(Trait.IGNORES_STORES) && !rules.traits().has(Trait.STORES_SHRINK);
    extraCells = rules.extraState().cellsPerSide();
  }

  Bounds lookUp(Position position) {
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

  Bounds remember(Position position, Bounds bounds) {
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
    if (!ignoresStores || position.maySwap()) {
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
    if (!ignoresStores || one.maySwap() || other.maySwap()) {
      return one.equals(other);
    }
    for (int pit = 1; pit <= rules.pits(); pit++) {
      if (one.seeds(Side.SOUTH, pit) != other.seeds(Side.SOUTH, pit)
          || one.seeds(Side.NORTH, pit) != other.seeds(Side.NORTH, pit)) {
        return false;
      }
    }
    for (int cell = 0; cell < extraCells; cell++) {
      if (one.extra(Side.SOUTH, cell) != other.extra(Side.SOUTH, cell)
          || one.extra(Side.NORTH, cell) != other.extra(Side.NORTH, cell)) {
        return false;
      }
    }
    return one.toMove() == other.toMove();
  }
}
