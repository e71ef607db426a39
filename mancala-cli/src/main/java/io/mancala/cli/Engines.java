package io.mancala.cli;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** The engines that a match has running. Safe across threads. */
final class Engines {
  private final Consumer<String> trace;
  private final Set<UciClient> running = new HashSet<>();
  private int started;
  private boolean closed;

  /** Takes a listener for every line to or from an engine. */
  Engines(Consumer<String> trace) {
    this.trace = trace;
  }

  /** Starts an engine, or throws {@link InterruptedException} if the match has been stopped. */
  synchronized UciClient start(Entrant.Program program) throws IOException, InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
    String label = program.name() + " [" + ++started + "] ";
    UciClient engine =
        new UciClient(new Child(program.command(), line -> trace.accept(label + line)));
    running.add(engine);
    return engine;
  }

  void quit(UciClient engine) throws InterruptedException {
    engine.quit();
    synchronized (this) {
      running.remove(engine);
    }
  }

  /** Ends every engine at once, and lets no more start. */
  synchronized void close() {
    closed = true;
    running.forEach(UciClient::kill);
    running.clear();
  }
}
