package io.mancala.solver;

import io.mancala.ValueObject;
import io.mancala.text.UserText;
import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * How much one call may search. It stops at the first limit reached, on cancellation, or when its
 * thread is interrupted (the flag stays set), and returns what it has. Immutable and safe across
 * threads.
 */
public final class Budget extends ValueObject {
  private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);
  private static final Budget UNLIMITED =
      new Budget(Integer.MAX_VALUE, Long.MAX_VALUE, FOREVER, () -> false);

  private final int depth;
  private final long nodes;
  private final Duration time;
  private final BooleanSupplier cancelled;

  private Budget(int depth, long nodes, Duration time, BooleanSupplier cancelled) {
    super(depth, nodes, time.compareTo(FOREVER) < 0 ? time : FOREVER, cancelled);
    if (depth < 1 || nodes < 1 || time.isNegative()) {
      throw new IllegalArgumentException(
          "a budget needs a depth and nodes of at least 1, and a time that is not negative");
    }
    this.depth = depth;
    this.nodes = nodes;
    this.time = time.compareTo(FOREVER) < 0 ? time : FOREVER;
    this.cancelled = Objects.requireNonNull(cancelled);
  }

  /** Returns a budget with no limit. */
  public static Budget unlimited() {
    return UNLIMITED;
  }

  /**
   * Returns a budget of turns to look ahead, a run of extra moves being one turn. It is for bots:
   * the solver refuses it. Where relays give a turn too many lines to try, the search stops after
   * two million nodes.
   */
  public static Budget ofDepth(int turns) {
    return UNLIMITED.withDepth(turns);
  }

  /** Returns a budget of positions to visit. */
  public static Budget ofNodes(long nodes) {
    return UNLIMITED.withNodes(nodes);
  }

  /** Returns a budget of time. */
  public static Budget ofTime(Duration time) {
    return UNLIMITED.withTime(time);
  }

  /** Returns this budget with a limit on depth, at least 1. */
  public Budget withDepth(int turns) {
    return new Budget(turns, nodes, time, cancelled);
  }

  /** Returns this budget with a limit on nodes, at least 1. */
  public Budget withNodes(long limit) {
    return new Budget(depth, limit, time, cancelled);
  }

  /** Returns this budget with a limit on time. */
  public Budget withTime(Duration limit) {
    return new Budget(depth, nodes, limit, cancelled);
  }

  /**
   * Returns this budget with a test for cancellation, such as {@code flag::get}. It is called
   * often, from any searching thread.
   */
  public Budget withCancellation(BooleanSupplier isCancelled) {
    return new Budget(depth, nodes, time, isCancelled);
  }

  /** Returns the limit on depth; {@code Integer.MAX_VALUE} if there is none. */
  public int depth() {
    return depth;
  }

  /** Returns the limit on nodes; {@code Long.MAX_VALUE} if there is none. */
  public long nodes() {
    return nodes;
  }

  /** Returns the limit on time; centuries if there is none. */
  public Duration time() {
    return time;
  }

  /** Returns whether the search has been cancelled. */
  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  /** Returns the limits, such as {@code 5 turns, 100 ms}, or {@code unlimited}. */
  @Override
  public String toString() {
    String limits =
        (depth == UNLIMITED.depth ? "" : ", " + UserText.plural(depth, "turn"))
            + (nodes == UNLIMITED.nodes ? "" : ", " + UserText.plural(nodes, "node"))
            + (time.equals(FOREVER) ? "" : ", " + time.toMillis() + " ms")
            + (cancelled.equals(UNLIMITED.cancelled) ? "" : ", until cancelled");
    return limits.isEmpty() ? "unlimited" : limits.substring(2);
  }
}
