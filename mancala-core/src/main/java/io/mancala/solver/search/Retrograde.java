package io.mancala.solver.search;

import io.mancala.Position;
import io.mancala.platform.Meter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Retrograde analysis of positions from which play can go round. Search would try every path
 * through the cycles; this lists every position that can follow, and tightens their bounds until
 * none changes. What is left is all that either side can force in a game that ends.
 */
final class Retrograde {
  private static final class Node {
    final Position position;
    Bounds bounds;

    /** Empty if the game is over, or once the bounds are final. */
    List<Node> after = List.of();

    Node(Position position) {
      this.position = position;
      bounds = Bounds.of(position);
    }
  }

  private static final int BATCH = 64;

  private final Map<Position, Node> settled = new HashMap<>();
  private final long maxPositions;

  /** The fewest seeds in play from which too many positions followed. */
  private int tooManySeeds = Integer.MAX_VALUE;

  Retrograde(long maxPositions) {
    this.maxPositions = maxPositions;
  }

  /** Returns the final bounds of a position that has been settled, or null. */
  @Nullable Bounds known(Position position) {
    Node node = settled.isEmpty() ? null : settled.get(position);
    return node == null ? null : node.bounds;
  }

  /** Settles a position and all that follow, unless they are too many or the meter runs out. */
  void settle(Position root, Meter meter, Runnable tick) {
    if (root.seedsInPlay() >= tooManySeeds || settled.containsKey(root)) {
      return;
    }

    List<Node> nodes = new ArrayList<>();
    node(root, nodes);
    boolean going = true;
    for (int next = 0; next < nodes.size() && going; next++) {
      Node node = nodes.get(next);
      node.after = new ArrayList<>();
      node.position
          .legalMoves()
          .forEach(pit -> node.after.add(node(node.position.play(pit), nodes)));
      tooManySeeds = settled.size() > maxPositions ? root.seedsInPlay() : tooManySeeds;
      going = settled.size() <= maxPositions && !spend(next, meter, tick);
    }
    if (going && tighten(nodes, meter)) {
      nodes.forEach(node -> node.after = List.of());
    } else {
      nodes.forEach(node -> settled.remove(node.position));
    }
  }

  private Node node(Position position, List<Node> nodes) {
    Node node = settled.get(position);
    if (node == null) {
      node = new Node(position);
      settled.put(position, node);

      nodes.add(node);
    }
    return node;
  }

  private static boolean spend(int done, Meter meter, Runnable tick) {
    if (done % BATCH != 0) {
      return false;
    }
    tick.run();
    return meter.spend(BATCH);
  }

  /** Returns whether the bounds came to rest before the meter ran out. */
  private static boolean tighten(List<Node> nodes, Meter meter) {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = nodes.size() - 1; i >= 0; i--) {
        if (i % (BATCH * BATCH) == 0 && meter.isSpent()) {
          return false;
        }
        Node node = nodes.get(i);
        Bounds old = node.bounds;
        if (old.lower < old.upper) {
          Bounds all = null;
          for (Node after : node.after) {
            all = all == null ? after.bounds : all.or(after.bounds, node.position.toMove());
          }
          node.bounds = old.and(Objects.requireNonNull(all));
          changed |= node.bounds.lower > old.lower || node.bounds.upper < old.upper;
        }
      }
    }
    return true;
  }
}
