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
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One call of the solver: closes in on values, as MTD(f) does, by asking a {@link Prover} about one
 * threshold after another.
 */
final class Mtdf {
  private static final long REPORT_NANOS = 2_000_000_000L;

  /**
   * The share of a call's nodes that the {@link Horizon} gets, after the prover or in its place.
   */
  private static final double HORIZON = 0.25;

  /** The share of the time that a prover gets, since it makes the better use of any length. */
  private static final double PROVER_TIME = 0.95;

  /** A prover counts in batches, so of fewer nodes than this it might leave none. */
  private static final long FEW_NODES = 10_000;

  private final Prover prover;
  private final Meter whole;
  private final Consumer<Progress> listener;
  private final Map<Game, Solution> proven;
  private long lastReport = -REPORT_NANOS / 2;

  // The position being narrowed: its meter, its bounds, and the move that secures them.
  private Meter meter;
  private Bounds known = new Bounds(0, 0);
  private int best;

  /** Takes what is proven of the last game that was asked about, which it keeps up to date. */
  Mtdf(Prover prover, Meter whole, Consumer<Progress> listener, Map<Game, Solution> proven) {
    this.prover = prover;
    this.whole = whole;
    this.listener = listener;
    this.proven = proven;
    meter = whole;
  }

  Solution solve(Game game) {
    Solution solution = prove(game, remembered(game), whole);
    proven.clear();
    proven.put(game, solution);
    return solution;
  }

  private Solution remembered(Game game) {
    return proven.getOrDefault(game, Solution.of(game.position()));
  }

  /** Gives each move an even share, and then shares what the easy ones left among the others. */
  Map<Integer, Solution> solveMoves(Game game) {
    if (game.isOver()) {
      return Map.of();
    }
    Side mover = game.toMove();
    Solution root =
        whole.isEndless() ? remembered(game) : prove(game, remembered(game), whole.part(0.5, 0.5));
    Map<Integer, Solution> moves = new LinkedHashMap<>();
    game.legalMoves().forEach(pit -> moves.put(pit, Solution.of(game.play(pit).position())));
    for (int round = whole.isEndless() ? 1 : 0; round < 2; round++) {
      List<Integer> open = new ArrayList<>(moves.keySet());
      open.removeIf(pit -> Objects.requireNonNull(moves.get(pit)).isExact());
      for (int left = open.size(); left > 0; left--) {
        Meter share = whole.part(1.0 / left, 1.0 / left);
        moves.computeIfPresent(
            open.get(left - 1), (pit, sofar) -> prove(game.play(pit), sofar, share));
      }
    }
    moves.replaceAll(
        (pit, proof) -> {
          // No move improves on its position, and the move that secures a bound has it too.
          Bounds bounds =
              pit == root.move ? root.bounds : root.bounds.forcedBy(mover.opponent(), proof.bounds);
          return proof.and(bounds, game.play(pit).position());
        });
    return moves;
  }

  /** Follows moves that keep the value to the end of the game, backing out of any cycle. */
  Game perfectLine(Game game) {
    Solution root = solve(game);
    Deque<Game> line = new ArrayDeque<>();
    line.push(game);
    Set<Position> seen = new HashSet<>(Set.of(game.position()));
    while (root.isExact() && !line.element().isOver() && !whole.isSpent()) {
      Game next = follow(line.element(), root.value(), seen);
      if (next != null) {
        line.push(next);
      } else if (line.size() == 1) {
        break;
      } else if (!whole.isSpent()) {
        line.pop();
      }
    }
    return line.element();
  }

  private @Nullable Game follow(Game game, int value, Set<Position> seen) {
    // Where earlier moves can end the game, a perfect line may pass through a position twice.
    Predicate<Game> isNew = next -> seen.add(next.position()) || !Solver.accepts(game.rules());
    OptionalInt perfect = around(game, value).bestMove();
    if (perfect.isPresent() && isNew.test(game.play(perfect.getAsInt()))) {
      return game.play(perfect.getAsInt());
    }
    for (int pit : game.legalMoves()) {
      Solution solution = around(game.play(pit), value);
      if (solution.isExact() && solution.value() == value && isNew.test(game.play(pit))) {
        return game.play(pit);
      }
    }
    return null;
  }

  private Solution around(Game game, int value) {
    Solution unsearched = Solution.of(game.position());
    meter = whole;
    return Solver.accepts(game.rules())
        ? narrow(game.position(), unsearched, OptionalInt.of(value))
        : prove(game, unsearched, whole);
  }

  private Solution prove(Game game, Solution sofar, Meter share) {
    Position position = game.position();
    known = sofar.bounds;
    if (!Solver.accepts(game.rules())) {
      return Horizon.narrow(game, sofar, share.part(HORIZON, 1), this::report);
    }
    if (share.nodesLeft() < FEW_NODES) {
      Solution near =
          Horizon.narrow(game, sofar, share.part(HORIZON, 1 - PROVER_TIME), this::report);
      meter = share;
      return narrow(position, near, OptionalInt.empty());
    }
    meter = share.part(1 - HORIZON, PROVER_TIME);
    // Starting near the value is quickest, but proves nothing until it is nearly done.
    boolean direct = meter.isEndless() && !position.isOver();
    Solution proof = narrow(position, sofar, direct ? prover.guess(position) : OptionalInt.empty());
    return direct || proof.isExact() ? proof : Horizon.narrow(game, proof, share, this::report);
  }

  private Solution narrow(Position position, Solution sofar, OptionalInt guess) {
    known = sofar.bounds;
    best = sofar.move;

    Set<Integer> undecidable = new HashSet<>();
    long lowCost = 0;
    long highCost = 0;
    while (known.lower < known.upper && !meter.isSpent()) {
      // A probe costs more the nearer it is to the value, so go in from the end that was cheaper.
      int stride = Math.max(1, (known.upper - known.lower) / 8);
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
    return new Solution(known, best);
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
    long now = whole.elapsedNanos();
    if (now - lastReport >= REPORT_NANOS) {
      lastReport = now;
      listener.accept(new Progress(new Solution(known, -1), whole.nodes(), Duration.ofNanos(now)));
    }
  }
}
