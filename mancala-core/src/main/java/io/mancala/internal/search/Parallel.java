package io.mancala.internal.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Runs one task on several threads, the caller's among them, and waits for them all. */
final class Parallel {
  private Parallel() {}

  /** If a thread fails, its failure is thrown here once the others have returned. */
  static void run(int threads, Runnable task) {
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < threads; i++) {
        Thread helper = new Thread(task, "mancala-solver-" + i);
        helper.setDaemon(true);
        helper.setUncaughtExceptionHandler((thread, cause) -> failure.set(cause));
        helper.start();
        helpers.add(helper);
      }
      task.run();
    } catch (RuntimeException | Error e) {
      failure.set(e);
    }
    helpers.forEach(Parallel::join);
    Throwable cause = failure.get();
    if (cause instanceof Error error) {
      throw error;
    }
    if (cause instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static void join(Thread helper) {
    boolean interrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
