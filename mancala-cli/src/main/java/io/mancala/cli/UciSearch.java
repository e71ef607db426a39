package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Refusal;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.bot.Bot;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One {@code go} command, which gets exactly one {@code bestmove} whatever goes wrong. */
final class UciSearch {
  private static final long USUAL_MILLIS = 3600;
  private static final long USUAL_MOVES_TO_GO = 25;
  private static final Set<String> LIMITS =
      Set.of("depth", "nodes", "movetime", "wtime", "btime", "winc", "binc", "movestogo");

  private final @Nullable Game game;
  private final Consumer<String> say;
  private final Consumer<String> tell;
  private final Map<String, Long> limits = new HashMap<>();
  private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();

  /** Completes when the answer may be sent, which an endless search must wait for. */
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  /**
   * Reads what follows the word {@code go}.
   *
   * @param say takes a line of the protocol
   * @param tell takes a complaint
   */
  UciSearch(@Nullable Game game, String text, Consumer<String> say, Consumer<String> tell) {
    this.game = game;
    this.say = say;
    this.tell = tell;
    boolean endless = false;
    Deque<String> words = new ArrayDeque<>(List.of(text.split(" ", -1)));
    while (!words.isEmpty()) {
      String word = words.remove();
      if (word.equals("infinite") || word.equals("ponder")) {
        endless = true;
      } else if (LIMITS.contains(word)
          && !words.isEmpty()
          && words.element().matches("-?\\d{1,15}")) {
        limits.put(word, Math.max(0, Long.parseLong(words.remove())));
      } else if (!word.isEmpty()) {
        tell.accept(
            LIMITS.contains(word) ? "go " + word + " needs a number" : "go ignores " + word);
      }
    }
    if (!endless) {
      released.complete(true);
    }
  }

  boolean isEndless() {
    return !released.isDone();
  }

  void stop() {
    stopped.complete(true);
    released.complete(true);
  }

  /** Turns an endless search into one that has its time from now on. */
  void startClock() {
    if (released.complete(true)) {
      stopped.completeOnTimeout(true, time().toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  /** Returns the time for this move: as it was given, or a share of the mover's clock. */
  Duration time() {
    if (stopped.isDone()) {
      return Duration.ZERO;
    }
    String side = game != null && game.position().isToMove(Side.NORTH) ? "b" : "w";
    Long clock = limits.get(side + "time");
    if (clock == null) {
      return Duration.ofMillis(limits.getOrDefault("movetime", USUAL_MILLIS));
    }
    long moves = Math.max(1, limits.getOrDefault("movestogo", USUAL_MOVES_TO_GO));
    long share = Math.min(clock / 2, clock / moves + limits.getOrDefault(side + "inc", 0L));
    return Duration.ofMillis(Math.min(share, limits.getOrDefault("movetime", share)));
  }

  /** Searches on the calling thread, and answers. */
  void answer(Bot bot) {
    String move = UciText.NO_MOVE;
    try {
      if (game == null || game.isOver()) {
        tell.accept(game == null ? "there is no position to search" : "the game is over");
      } else {
        move = choose(bot, game);
      }
    } catch (Throwable e) {
      tell.accept(e instanceof MancalaException ? String.valueOf(e.getMessage()) : e.toString());
    }
    released.join();
    say.accept("bestmove " + move);
  }

  private String choose(Bot bot, Game from) {
    long depth = Math.min(Integer.MAX_VALUE, limits.getOrDefault("depth", Long.MAX_VALUE));
    Budget budget =
        (isEndless() ? Budget.unlimited() : Budget.ofTime(time()))
            .withDepth((int) Math.max(1, depth))
            .withNodes(Math.max(1, limits.getOrDefault("nodes", Long.MAX_VALUE)))
            .withCancellation(stopped::isDone);
    int pit;
    if (bot instanceof AlphaBeta search) {
      boolean isForced = from.legalMoves().size() == 1 && !isEndless();
      Analysis found =
          search.analyse(from, isForced ? budget.withDepth(1) : budget, each -> report(from, each));
      if (found.depth() == 0) {
        report(from, found);
      }
      pit = found.line().get(0);
    } else {
      pit = bot.chooseMove(from, budget);
    }
    Optional<Refusal> refusal = from.refusal(pit);
    if (refusal.isPresent()) {
      throw new MancalaException("illegal move " + pit + ": " + refusal.get());
    }
    return UciText.line(from, List.of(pit));
  }

  /** The score is the mover's, in hundredths of a seed. */
  private void report(Game from, Analysis found) {
    int lead = from.toMove() == Side.SOUTH ? found.margin() : -found.margin();
    say.accept(
        "info depth "
            + found.depth()
            + " score cp "
            + 100 * lead
            + " nodes "
            + found.nodes()
            + " pv "
            + UciText.line(from, found.line()));
  }
}
