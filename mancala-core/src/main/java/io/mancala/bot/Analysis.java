package io.mancala.bot;

import io.mancala.ValueObject;
import io.mancala.text.UserText;
import java.util.List;

/** What a search has found so far. It is never a proof. Immutable and safe across threads. */
public final class Analysis extends ValueObject {
  private final Evaluation evaluation;
  private final int depth;
  private final long nodes;
  private final int margin;
  private final List<Integer> line;

  Analysis(Evaluation evaluation, int depth, long nodes, int margin, List<Integer> line) {
    super(evaluation, depth, nodes, margin, List.copyOf(line));
    this.evaluation = evaluation;
    this.depth = depth;
    this.nodes = nodes;
    this.margin = margin;
    this.line = List.copyOf(line);
  }

  /**
   * Returns what judged the positions: some {@link Weights}, {@link Evaluation#STORES} or your own.
   */
  public Evaluation evaluation() {
    return evaluation;
  }

  /** Returns the turns looked ahead; 0 if the budget ran out before the first. */
  public int depth() {
    return depth;
  }

  /** Returns the positions visited. */
  public long nodes() {
    return nodes;
  }

  /** Returns the estimate of South's final score minus North's. */
  public int margin() {
    return margin;
  }

  /** Returns the best move, then the play expected after it, as pits. It is never empty. */
  public List<Integer> line() {
    return line;
  }

  /** Returns, say, {@code depth 2, 120 nodes, +4, [3, 6, 2]}. */
  @Override
  public String toString() {
    return "depth " + depth + ", " + nodes + " nodes, " + UserText.signed(margin) + ", " + line;
  }
}
