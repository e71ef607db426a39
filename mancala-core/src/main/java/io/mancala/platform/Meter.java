package io.mancala.platform;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Counts the nodes and time of one search, and says when to stop. Safe across threads. */
public final class Meter {
  private final long began = System.nanoTime();
  private final Thread caller = Thread.currentThread();
  private final AtomicLong nodes = new AtomicLong();
  private final long maxNodes;
  private final long maxNanos;
  private final BooleanSupplier cancelled;
  private final @Nullable Meter whole;
  private volatile boolean spent;

  /** Starts the clock. Interrupting the calling thread stops the search too. */
  public Meter(long maxNodes, Duration maxTime, BooleanSupplier cancelled) {
    this(maxNodes, maxTime.toNanos(), cancelled, null);
  }

  private Meter(long maxNodes, long maxNanos, BooleanSupplier cancelled, @Nullable Meter whole) {
    this.maxNodes = maxNodes;
    this.maxNanos = maxNanos;
    this.cancelled = cancelled;
    this.whole = whole;
  }

  /** Returns a meter for a share of the nodes and the time that are left, which it spends from. */
  public Meter part(double nodeShare, double timeShare) {
    return new Meter(
        maxNodes == Long.MAX_VALUE ? maxNodes : (long) Math.ceil(nodeShare * nodesLeft()),
        maxNanos == Long.MAX_VALUE ? maxNanos : (long) (timeShare * (maxNanos - elapsedNanos())),
        () -> false,
        this);
  }

  /** Adds nodes, and returns whether the search must stop. Once true, it stays true. */
  public boolean spend(long more) {
    boolean wholeIsSpent = whole != null && whole.spend(more);
    if (nodes.addAndGet(more) >= maxNodes
        || wholeIsSpent
        || elapsedNanos() >= maxNanos
        || caller.isInterrupted()
        || cancelled.getAsBoolean()) {
      spent = true;
    }
    return spent;
  }

  /** Returns whether the search must stop. */
  public boolean isSpent() {
    return spend(0);
  }

  /** Returns whether only a cancellation can stop the search. */
  public boolean isEndless() {
    return maxNodes == Long.MAX_VALUE && maxNanos == Long.MAX_VALUE;
  }

  /** Returns the nodes that may still be counted. */
  public long nodesLeft() {
    return maxNodes - nodes();
  }

  /** Returns the nodes counted so far. */
  public long nodes() {
    return nodes.get();
  }

  /** Returns the time since the start. */
  public long elapsedNanos() {
    return System.nanoTime() - began;
  }
}
