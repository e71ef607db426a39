package io.mancala.cli;

import io.mancala.Ruleset;
import io.mancala.bot.Arena;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Plays a round robin on several threads, one pairing after another. */
final class Tournament {
  /** One game to play. Games 1 and 2 share an opening, as do 3 and 4, and so on. */
  record Fixture(int number, int opening, Entrant south, Entrant north) {}

  private final Arena arena;
  private final Ruleset rules;
  private final long seed;
  private final Engines engines;
  private final List<List<Entrant>> pairings = new ArrayList<>();
  private final int gamesEach;
  private final AtomicInteger begun = new AtomicInteger();

  Tournament(
      Arena arena,
      Ruleset rules,
      long seed,
      List<Entrant> entrants,
      int gamesEach,
      Engines engines) {
    this.arena = arena.withSeed(seed);
    this.rules = rules;
    this.seed = seed;
    this.gamesEach = gamesEach;
    this.engines = engines;
    for (int first = 0; first < entrants.size(); first++) {
      for (Entrant second : entrants.subList(first + 1, entrants.size())) {
        pairings.add(List.of(entrants.get(first), second));
      }
    }
  }

  int games() {
    return pairings.size() * gamesEach;
  }

  /** Plays every game, and gives each record to a listener on the thread that played it. */
  void play(int threads, BiConsumer<Fixture, GameRecord> eachGame) {
    int workers = Math.min(threads, games());
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    CompletionService<Boolean> ends = new ExecutorCompletionService<>(pool);
    List<Future<Boolean>> runs = new ArrayList<>();
    try {
      for (int i = 0; i < workers; i++) {
        runs.add(ends.submit(() -> work(eachGame)));
      }
      for (int i = 0; i < workers; i++) {
        ends.take().get();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException cause) {
        throw new UncheckedIOException(cause);
      }
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } finally {
      runs.forEach(run -> run.cancel(true));
      pool.shutdown();
    }
  }

  /** Plays games until none is left, and returns false if it is stopped first. */
  private boolean work(BiConsumer<Fixture, GameRecord> eachGame) throws IOException {
    Map<Entrant, UciClient> own = new HashMap<>();
    try {
      for (int game = begun.getAndIncrement(); game < games(); game = begun.getAndIncrement()) {
        Fixture fixture = fixture(game);
        keepOnly(own, List.of(fixture.south(), fixture.north()));
        Bot south = seat(fixture.south(), own, 2L * game);
        Bot north = seat(fixture.north(), own, 2L * game + 1);
        GameRecord record = arena.game(fixture.opening(), south, north);
        if (!record.isOver()) {
          return false;
        }
        eachGame.accept(fixture, record);
      }
      keepOnly(own, List.of());
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private Fixture fixture(int game) {
    List<Entrant> pairing = pairings.get(game / gamesEach);
    return new Fixture(
        game + 1, game % gamesEach / 2, pairing.get(game % 2), pairing.get(1 - game % 2));
  }

  /** Ends a thread's engines, apart from those that are wanted and fit to play on. */
  private void keepOnly(Map<Entrant, UciClient> own, List<Entrant> wanted)
      throws InterruptedException {
    for (Map.Entry<Entrant, UciClient> each : Map.copyOf(own).entrySet()) {
      if (!wanted.contains(each.getKey()) || !each.getValue().isIdle()) {
        own.remove(each.getKey());
        engines.quit(each.getValue());
      }
    }
  }

  private Bot seat(Entrant entrant, Map<Entrant, UciClient> own, long seat)
      throws IOException, InterruptedException {
    if (entrant instanceof Entrant.Library library) {
      return library.bySeed().apply(new Random(seed).nextLong() + seat);
    }
    UciClient engine = own.get(entrant);
    if (engine == null) {
      engine = engines.start((Entrant.Program) entrant);
      own.put(entrant, engine);
    }
    engine.newGame(rules);
    return engine;
  }
}
