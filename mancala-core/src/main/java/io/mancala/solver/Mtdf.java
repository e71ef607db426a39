package io.mancala.solver;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.platform.Meter;
import io.mancala.solver.search.Bounds;
import io.mancala.solver.search.MoveOrder;
import io.mancala.solver.search.Prover;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One call of the solver: closes in on values, as MTD(f) does, by asking a {@link Prover} about one
 * threshold after another.
 */
final class Mtdf {
  private static final long REPORT_NANOS = 2_000_000_000L;

  private final Prover prover;
  private final Meter meter;
  private final Consumer<Progress> listener;
  private long lastReport;
  private Bounds known = new Bounds(0, 0);
  private int best;

  Mtdf(Prover prover, Meter meter, Consumer<Progress> listener) {
    this.prover = prover;
    this.meter = meter;
    this.listener = listener;
  }

  Solution solve(Position position) {
    // Starting near the value is quickest, but proves nothing until it is nearly done.
    boolean direct = meter.isEndless() && !position.isOver();
    return narrow(position, direct ? prover.guess(position) : OptionalInt.empty());
  }

  Map<Integer, Solution> solveMoves(Position position) {
    Map<Integer, Solution> solutions = new LinkedHashMap<>();
    position.legalMoves().forEach(pit -> solutions.put(pit, solve(position.play(pit))));
    return solutions;
  }

  /** Follows moves that keep the value to the end of the game, backing out of any cycle. */
  Game perfectLine(Position position) {
    Solution root = solve(position);
    Deque<Game> line = new ArrayDeque<>();
    line.push(Game.from(position));
    Set<Position> seen = new HashSet<>(Set.of(position));
    while (root.isExact() && !line.element().isOver() && !meter.isSpent()) {
      Game next = follow(line.element(), root.value(), seen);
      if (next != null) {
        line.push(next);
      } else if (line.size() == 1) {
        break;
      } else if (!meter.isSpent()) {
        line.pop();
      }
    }
    return line.element();
  }

  private @Nullable Game follow(Game game, int value, Set<Position> seen) {
    OptionalInt likely = OptionalInt.of(value);
    OptionalInt perfect = narrow(game.position(), likely).bestMove();
    if (perfect.isPresent() && seen.add(game.position().play(perfect.getAsInt()))) {
      return game.play(perfect.getAsInt());
    }
    for (int pit : game.legalMoves()) {
      Position next = game.position().play(pit);
      Solution solution = narrow(next, likely);
      if (solution.isExact() && solution.value() == value && seen.add(next)) {
        return game.play(pit);
      }
    }
    return null;
  }

  private Solution narrow(Position position, OptionalInt guess) {
    known = Bounds.of(position);
    // Until a probe proves more for the mover than the seeds left do, every move is as good.
    best = position.isOver() ? -1 : position.legalMoves().get(0);
    Set<Integer> undecidable = new HashSet<>();
    long lowCost = 0;
    long highCost = 0;
    while (known.lower < known.upper && !meter.isSpent()) {
      // A probe costs more the nearer it is to the value, so go in from the end that was cheaper.
      int stride = Math.max(1, (known.upper - known.lower) / 4);
      boolean fromBelow =
          undecidable.isEmpty() ? lowCost <= highCost : !undecidable.contains(known.lower + 1);
      int threshold =
          fromBelow
              ? known.lower + (undecidable.isEmpty() ? stride : 1)
              : known.upper + 1 - (undecidable.isEmpty() ? stride : 1);
      if (guess.isPresent() && undecidable.isEmpty()) {
        threshold = Math.max(known.lower + 1, Math.min(known.upper, guess.getAsInt()));
      }
      if (undecidable.contains(threshold)) {
        break;
      }
      long before = meter.nodes();
      known = known.and(expand(position, threshold, true));

      if (known.lower >= threshold) {
        lowCost = meter.nodes() - before;
      } else if (known.upper < threshold) {
        highCost = meter.nodes() - before;
      } else {
        undecidable.add(threshold);
      }
    }
    return new Solution(known.lower, known.upper, best);
  }

  /**
   * Tries each move here and not in the prover: at the root to learn the best one, and while a swap
   * that the prover does not know of is open.
   */
  private Bounds expand(Position position, int threshold, boolean root) {
    Side mover = position.toMove();
    Bounds all = null;
    for (int pit : MoveOrder.of(position)) {
      Position next = position.play(pit);
      Bounds bounds = Bounds.of(next);
      if (!bounds.decides(threshold)) {
        if (prover.knowsSwaps() || !next.maySwap()) {
          bounds = prover.probe(next, threshold, meter, this::report);
        } else if (!meter.spend(1)) {
          bounds = expand(next, threshold, false);
        }
      }
      if (bounds.favours(mover, threshold)) {
        best = root ? pit : best;
        return bounds.forcedBy(mover, Bounds.of(position));
      }
      all = all == null ? bounds : all.or(bounds, mover);
    }
    // Only a move that was recorded as the best may improve the mover's own bound.
    return Objects.requireNonNull(all).forcedBy(mover.opponent(), Bounds.of(position));
  }

  private void report() {
    long now = meter.elapsedNanos();
    if (now - lastReport >= REPORT_NANOS) {
      lastReport = now;
      listener.accept(
          new Progress(
              new Solution(known.lower, known.upper, -1), meter.nodes(), Duration.ofNanos(now)));
    }
  }
}
