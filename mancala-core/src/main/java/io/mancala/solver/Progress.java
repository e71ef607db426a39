package io.mancala.solver;

import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A report from a long solve. Immutable and safe across threads. */
public final class Progress {
  private final Solution bounds;
  private final long nodes;
  private final Duration elapsed;

  Progress(Solution bounds, long nodes, Duration elapsed) {
    this.bounds = bounds;
    this.nodes = nodes;
    this.elapsed = elapsed;
  }

  /** Returns what is proven so far about the position being solved. */
  public Solution bounds() {
    return bounds;
  }

  /** Returns the positions searched in this call. */
  public long nodes() {
    return nodes;
  }

  /** Returns the time since the call began. */
  public Duration elapsed() {
    return elapsed;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Progress that
        && bounds.equals(that.bounds)
        && nodes == that.nodes
        && elapsed.equals(that.elapsed);
  }

  @Override
  public int hashCode() {
    return Objects.hash(bounds, nodes, elapsed);
  }

  @Override
  public String toString() {
    return elapsed.toMillis() / 1000 + " s, " + nodes + " nodes: " + bounds;
  }
}
