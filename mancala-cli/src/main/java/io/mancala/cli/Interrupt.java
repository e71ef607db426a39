package io.mancala.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Gives a command the chance to tidy up on Ctrl-C. */
final class Interrupt {
  private Interrupt() {}

  /**
   * Runs a task. If the process is stopped meanwhile, runs the reaction, and gives the task a
   * moment to finish.
   */
  static int during(Runnable reaction, IntSupplier task) {
    CountDownLatch finished = new CountDownLatch(1);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  if (finished.getCount() > 0) {
                    reaction.run();
                    await(finished);
                  }
                }));
    try {
      return task.getAsInt();
    } finally {
      finished.countDown();
    }
  }

  private static void await(CountDownLatch finished) {
    try {
      finished.await(500, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
