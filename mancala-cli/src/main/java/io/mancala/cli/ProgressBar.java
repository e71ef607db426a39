package io.mancala.cli;

import java.util.function.DoubleConsumer;

/** Shows how far a long task has come, on standard error, once it has taken a second. */
final class ProgressBar implements DoubleConsumer, AutoCloseable {
  private static final int WIDTH = 25;
  private static final long DELAY_NANOS = 1_000_000_000;

  private final long began = System.nanoTime();
  private final Terminal terminal;
  private int shown = -1;

  ProgressBar(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void accept(double share) {
    int filled = (int) (WIDTH * share);
    if (filled > shown && System.nanoTime() - began >= DELAY_NANOS) {
      shown = filled;
      terminal.err.print(
          "\r["
              + "#".repeat(filled)
              + " ".repeat(WIDTH - filled)
              + "] "
              + 100 * filled / WIDTH
              + "%");
      terminal.err.flush();
    }
  }

  @Override
  public void close() {
    if (shown >= 0) {
      terminal.err.println();
      shown = -1;
    }
  }
}
