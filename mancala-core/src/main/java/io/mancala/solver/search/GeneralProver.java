package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.platform.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The prover for any rules: null-window search on positions. A line that cycles or runs too deep
 * proves nothing, so whatever is returned or remembered is true however the position was reached;
 * what that leaves undecided goes to a {@link Retrograde}. The line is a list, not the thread's
 * stack.
 */
public final class GeneralProver implements Prover {
  private static final int MAX_DEPTH = 1000;
  private static final int BATCH = 64;

  /** A position of the line, and what is known of its moves. */
  private static final class Frame {
    final Position position;
    final Bounds known;
    final Position[] after;
    final int[] moves;
    final Bounds[] stored;
    int tried;
    @Nullable Bounds all;

    Frame(Position position, Bounds known) {
      this.position = position;
      this.known = known;
      after = MoveOrder.slots(position);
      moves = MoveOrder.of(position, after);
      stored = new Bounds[moves.length];
    }

    /** Takes the bounds of the next move, and returns the position's own if that was the last. */
    @Nullable Bounds learn(Bounds bounds, int threshold) {
      Side mover = position.toMove();
      if (bounds.favours(mover, threshold)) {
        return bounds.forcedBy(mover, known);
      }
      all = all == null ? bounds : all.or(bounds, mover);
      return ++tried == moves.length ? known.and(all) : null;
    }
  }

  private final Ruleset rules;
  private final boolean storesShrink;
  private final PositionTable table;
  private final Retrograde retrograde;
  private final List<Frame> line = new ArrayList<>();
  private int batch;
  private boolean stopped;

  /** Prepares to prove positions of some rules within so many bytes. */
  public GeneralProver(Ruleset rules, long memory) {
    this.rules = rules;
    storesShrink = rules.traits().has(Trait.STORES_SHRINK);
    int bytesASlot = 112 + 8 * (rules.pits() + rules.extraState().cellsPerSide());
    // The rest of the memory is left for the collector's copies of the positions.
    table = new PositionTable(rules, memory / 2 / bytesASlot);
    retrograde = new Retrograde(memory / 8 / bytesASlot);
  }

  @Override
  public boolean takes(Position position) {
    return position.rules().equals(rules) && KalahProver.tuned(position) == null;
  }

  @Override
  public Bounds probe(Position position, int threshold, Meter meter, Runnable tick) {
    stopped = meter.isSpent();
    line.clear();
    Bounds bounds = enter(position, table.lookUp(position), threshold, meter, tick);
    while (!line.isEmpty()) {
      Frame frame = line.get(line.size() - 1);
      if (bounds == null) {
        Position next = frame.after[frame.moves[frame.tried]];
        bounds = enter(next, frame.stored[frame.tried], threshold, meter, tick);
      } else {
        bounds = frame.learn(bounds, threshold);
        if (bounds != null) {
          line.remove(line.size() - 1);
          bounds =
              table.remember(
                  frame.position, settle(frame.position, bounds, threshold, meter, tick));
        }
      }
    }
    meter.spend(batch);
    batch = 0;
    return Objects.requireNonNull(bounds);
  }

  /** Returns a position's bounds if its moves need no search; else adds it to the line. */
  private @Nullable Bounds enter(
      Position position, Bounds known, int threshold, Meter meter, Runnable tick) {
    if (known.decides(threshold) || stopped) {
      return known;
    }
    if (retrograde.known(position) != null || line.size() == MAX_DEPTH || repeats(position)) {
      return settle(position, known, threshold, meter, tick);
    }
    if (++batch == BATCH) {
      batch = 0;
      stopped = meter.spend(BATCH);
      tick.run();
    }
    Frame frame = new Frame(position, known);
    Side mover = position.toMove();
    for (int i = 0; i < frame.moves.length; i++) {
      frame.stored[i] = table.lookUp(frame.after[frame.moves[i]]);
      if (frame.stored[i].favours(mover, threshold)) {
        return table.remember(position, frame.stored[i].forcedBy(mover, known));
      }
    }
    line.add(frame);
    return null;
  }

  private Bounds settle(
      Position position, Bounds known, int threshold, Meter meter, Runnable tick) {
    if (known.decides(threshold) || stopped) {
      return known;
    }
    retrograde.settle(position, meter, tick);
    Bounds settled = retrograde.known(position);
    stopped = settled == null && meter.isSpent();
    return settled == null ? known : known.and(settled);
  }

  private boolean repeats(Position position) {
    for (int back = line.size() - 1;
        back >= 0 && (storesShrink || line.get(back).position.margin() == position.margin());
        back--) {
      if (line.get(back).position.equals(position)) {
        return true;
      }
    }
    return false;
  }
}
