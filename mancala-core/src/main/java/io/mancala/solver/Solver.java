package io.mancala.solver;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.platform.Machine;
import io.mancala.platform.Meter;
import io.mancala.solver.search.GeneralProver;
import io.mancala.solver.search.KalahProver;
import io.mancala.solver.search.Prover;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds exact values under perfect play.
 *
 * <pre>{@code
 * int margin = Solver.create().solve(Rulesets.kalah().start()).value();
 * }</pre>
 *
 * <p>A solver starts with no thread, file or table. Its tables grow with the work it is given and
 * are kept from call to call, so reuse one for the positions of a game, and drop it to free them.
 * Its threads end before each call returns. Safe across threads: calls take turns, and the wait is
 * part of a call's budget. The {@code with} methods return a new solver with no tables.
 */
public final class Solver {
  private static final long MIN_MEMORY = 4L << 20;
  private static final long DEFAULT_MEMORY = 768L << 20;
  private static final int MAX_THREADS = 256;

  private final long memory;
  private final int threads;
  private final @Nullable Path cache;
  private final Consumer<Progress> listener;
  private final AtomicBoolean busy = new AtomicBoolean();

  /** What is proven of the last game that was solved, so that a later call never knows less. */
  private final Map<Game, Solution> proven = new ConcurrentHashMap<>();

  private @Nullable Prover prover;

  private Solver(long memory, int threads, @Nullable Path cache, Consumer<Progress> listener) {
    this.memory = memory;
    this.threads = Math.min(threads, Machine.HERE.maxThreads());
    this.cache = cache;
    this.listener = listener;
  }

  /** Returns a solver that uses every core, no files, and at most 768 MiB or half the heap. */
  public static Solver create() {
    return new Solver(
        Math.max(MIN_MEMORY, Math.min(DEFAULT_MEMORY, Machine.HERE.maxHeap() / 2)),
        Machine.HERE.cores(),
        null,
        progress -> {});
  }

  /**
   * Returns whether a position has a value of its own under these rules. In Oware, and other games
   * that end by repetition, it depends on the earlier moves. The solver then keeps no tables, and
   * its bounds meet only in short endings and where play is forced.
   */
  public static boolean accepts(Ruleset rules) {
    return !rules.historyEnding().isPresent();
  }

  /**
   * Caps the memory of the tables. Three quarters of the heap is the most they take in any case.
   *
   * @throws IllegalArgumentException if that is under 4 MiB
   */
  public Solver withMemory(long bytes) {
    if (bytes < MIN_MEMORY) {
      throw new IllegalArgumentException(
          "the solver needs at least 4 MiB, not " + bytes + " bytes");
    }
    return new Solver(Math.min(bytes, Machine.HERE.maxHeap() / 4 * 3), threads, cache, listener);
  }

  /**
   * Sets the number of threads, the caller's included. With one, a node budget gives the same
   * bounds every time.
   *
   * @throws IllegalArgumentException unless that is 1 to 256
   */
  public Solver withThreads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException("threads must be 1 to " + MAX_THREADS + ", not " + count);
    }
    return new Solver(memory, count, cache, listener);
  }

  /**
   * Keeps endgame tables in a directory. They are only a cache: what is missing, damaged or cannot
   * be written is rebuilt.
   */
  public Solver withCache(Path directory) {
    return new Solver(memory, threads, Objects.requireNonNull(directory), listener);
  }

  /** Reports every few seconds during a long call, on the calling thread. */
  public Solver withProgress(Consumer<Progress> reports) {
    return new Solver(memory, threads, cache, Objects.requireNonNull(reports));
  }

  /**
   * Solves a position, however long that takes. Under rules that it does not {@link #accepts
   * accept} in full, it stops once the bounds cease to narrow.
   */
  public Solution solve(Position position) {
    return solve(position, Budget.unlimited());
  }

  /**
   * Solves a position, or returns the bounds proven when the budget ran out. Bounds are also all
   * there is where neither side can force the game to end at its value.
   *
   * @throws IllegalArgumentException if the budget limits depth
   */
  public Solution solve(Position position, Budget budget) {
    return solve(Game.from(position), budget);
  }

  /** Solves a game's position likewise. The bounds allow for repetitions of its earlier ones. */
  public Solution solve(Game game, Budget budget) {
    return inTurn(game.position(), budget, mtdf -> mtdf.solve(game));
  }

  /**
   * Solves the position after each legal move, in ascending order, sharing one budget. It throws as
   * {@link #solve(Position, Budget)} does.
   */
  public Map<Integer, Solution> solveMoves(Position position, Budget budget) {
    return solveMoves(Game.from(position), budget);
  }

  /** Solves each move of a game likewise. What is known of its position is known of its moves. */
  public Map<Integer, Solution> solveMoves(Game game, Budget budget) {
    return Collections.unmodifiableMap(
        inTurn(game.position(), budget, mtdf -> mtdf.solveMoves(game)));
  }

  /**
   * Plays perfectly for both sides. The game is unfinished if the budget ran out. It throws as
   * {@link #solve(Position, Budget)} does.
   */
  public Game perfectLine(Position position, Budget budget) {
    return perfectLine(Game.from(position), budget);
  }

  /** Plays a game on likewise. */
  public Game perfectLine(Game game, Budget budget) {
    return inTurn(game.position(), budget, mtdf -> mtdf.perfectLine(game));
  }

  private <T> T inTurn(Position position, Budget budget, Function<Mtdf, T> question) {
    Ruleset rules = position.rules();

    if (budget.depth() != Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "an exact value has no depth; limit the solver's nodes or time");
    }
    Meter meter = new Meter(budget.nodes(), budget.time(), budget::isCancelled);
    if (!awaitTurn(meter)) {
      // With its meter spent, a call answers from the count of seeds and asks no prover.
      return question.apply(
          new Mtdf(new GeneralProver(rules, MIN_MEMORY), meter, listener, proven));
    }
    try {
      if (prover == null || !prover.takes(position)) {
        Ruleset tuned = KalahProver.tuned(position);
        prover =
            tuned == null
                ? new GeneralProver(rules, memory)
                : new KalahProver(tuned, KalahProver.network(tuned), memory, threads, cache);
      }
      return question.apply(new Mtdf(prover, meter, listener, proven));
    } finally {
      busy.set(false);
    }
  }

  private boolean awaitTurn(Meter meter) {
    while (!meter.isSpent()) {
      if (busy.compareAndSet(false, true)) {
        return true;
      }
      Machine.HERE.pause();
    }
    return false;
  }
}
