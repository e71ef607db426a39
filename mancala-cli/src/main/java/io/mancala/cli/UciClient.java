package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Ruleset;
import io.mancala.bot.Bot;
import io.mancala.solver.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A UCI engine as a bot, for one game at a time. Its faults are thrown from its moves. */
final class UciClient implements Bot {
  private static final Duration START_UP = Duration.ofSeconds(30);
  private static final String REMARK = "info string ";

  private final Child child;
  private boolean greeted;

  /** Why it cannot play; null if it can. */
  private @Nullable String failure;

  /** Whether it owes an answer, which must not be taken for that to a later question. */
  private volatile boolean owing;

  /** The last thing that it said in words since it was asked for a move. */
  private String remark = "";

  UciClient(Child child) {
    this.child = child;
  }

  /** Waits, off the clock, until the engine is ready for a game. */
  void newGame(Ruleset rules) throws InterruptedException {
    try {
      if (!greeted) {
        ask("uci", "uciok", START_UP);
        child.send("setoption name Rules value " + rules.id());
        greeted = true;
      }
      child.send("ucinewgame");
      ask("isready", "readyok", START_UP);
    } catch (MancalaException e) {
      failure = "it did not start: " + e.getMessage();
    }
  }

  /** Returns whether it has answered all that it was asked, and so can play another game. */
  boolean isIdle() {
    return !owing;
  }

  @Override
  public int chooseMove(Game game, Budget budget) {
    if (failure != null) {
      throw new MancalaException(failure);
    }
    child.skip();
    remark = "";
    child.send("position " + UciText.position(game));
    try {
      // The arena keeps the time, and interrupts this thread when it is up.
      String go = "go movetime " + Math.max(1, budget.time().toMillis());
      String move = ask(go, "bestmove", Budget.unlimited().time());
      if (move.equals(UciText.NO_MOVE)) {
        throw new MancalaException(remark.isEmpty() ? "it gave no move" : remark);
      }
      return UciText.readMove(game, move);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new MancalaException("it was interrupted");
    }
  }

  /** Sends a command, and returns the word that follows the expected reply. */
  private String ask(String command, String reply, Duration limit) throws InterruptedException {
    owing = true;
    child.send(command);
    long began = System.nanoTime();
    while (true) {
      String line = child.receive(limit.toNanos() - (System.nanoTime() - began));
      if (line == null) {
        throw new MancalaException("no " + reply + " within " + limit.toSeconds() + " s");
      }
      String[] words = line.split(" ", 3);
      if (words[0].equals(reply)) {
        owing = false;
        return words.length > 1 ? words[1] : "";
      }
      remark = line.startsWith(REMARK) ? line.substring(REMARK.length()) : remark;
    }
  }

  /** Asks the engine to quit, and then makes sure of it. */
  void quit() throws InterruptedException {
    child.send("quit");
    child.awaitEnd();
    kill();
  }

  void kill() {
    child.kill();
  }
}
