package io.mancala.bot;

import io.mancala.MancalaException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Asks a bot for its move on another thread, so as to stop waiting when the time is up. */
final class Watchdog {
  private Watchdog() {}

  static Bot around(Bot bot, Duration allowed) {
    return (game, budget) -> await(new FutureTask<>(() -> bot.chooseMove(game, budget)), allowed);
  }

  private static int await(FutureTask<Integer> choice, Duration allowed) {
    Thread thinker = new Thread(choice, "bot-move");
    thinker.setDaemon(true);
    thinker.start();
    try {
      return choice.get(allowed.toMillis() + 1, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof MancalaException own
          ? own
          : new MancalaException(String.valueOf(e.getCause()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MancalaException("the match was stopped");
    } catch (TimeoutException e) {
      throw new MancalaException("the time is up");
    } finally {
      choice.cancel(true);
    }
  }
}
