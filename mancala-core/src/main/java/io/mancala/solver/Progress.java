package io.mancala.solver;

import io.mancala.ValueObject;
import java.time.Duration;

/** A report from a long solve. Immutable and safe across threads. */
public final class Progress extends ValueObject {
  private final Solution bounds;
  private final long nodes;
  private final Duration elapsed;

  Progress(Solution bounds, long nodes, Duration elapsed) {
    super(bounds, nodes, elapsed);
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
  public String toString() {
    return elapsed.toMillis() / 1000 + " s, " + nodes + " nodes: " + bounds;
  }
}
