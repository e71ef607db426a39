package io.mancala.cli;

import io.mancala.MancalaException;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Another program, spoken to in lines. Nothing that it does can block its caller past a time limit
 * or fill the memory, and whatever it starts ends with it.
 */
final class Child {
  /**
   * With this, as on Linux, a program gets a process group of its own. The group still holds what
   * the program started after the program has died.
   */
  private static final boolean HAS_SETSID = isProgram("setsid");

  private static final int WAITING_LINES = 16;
  private static final long MOMENT_MILLIS = 200;

  private final Process process;
  private final PrintWriter input;
  private final Consumer<String> trace;
  private final ExecutorService writer = Executors.newSingleThreadExecutor();
  private final ExecutorService readers = Executors.newFixedThreadPool(2);

  /** An empty line stands for the end of the output. */
  private final BlockingQueue<String> output = new ArrayBlockingQueue<>(WAITING_LINES);

  private final CompletableFuture<Void> gone;
  private volatile String lastError = "";

  Child(List<String> command, Consumer<String> trace) throws IOException {
    this.trace = trace;
    List<String> words = new ArrayList<>(command);
    if (HAS_SETSID) {
      words.add(0, "setsid");
    }
    process = new ProcessBuilder(words).start();
    input = new PrintWriter(process.getOutputStream(), false, StandardCharsets.UTF_8);
    gone = process.onExit().thenRun(this::killGroup);
    readers.execute(this::readOutput);
    readers.execute(this::readErrors);
  }

  /** Refuses a program that is not there. Without {@code setsid}, starting it does that. */
  static void requireProgram(String name) {
    if (HAS_SETSID && !isProgram(name)) {
      throw new MancalaException(
          "cannot run " + name + ": no such program, or it is not executable");
    }
  }

  private static boolean isProgram(String name) {
    String folders = name.contains("/") ? "" : Objects.toString(System.getenv("PATH"), "");
    return Stream.of(folders.split(File.pathSeparator, -1))
        .map(folder -> folder.isEmpty() ? new File(name) : new File(folder, name))
        .anyMatch(file -> file.isFile() && file.canExecute());
  }

  /** Sends a line, without waiting for the program to read it. */
  synchronized void send(String line) {
    if (!writer.isShutdown()) {
      trace.accept("< " + line);
      writer.execute(
          () -> {
            input.print(line + "\n");
            input.flush();
          });
    }
  }

  /**
   * Returns the next line, or null if none comes in time.
   *
   * @throws MancalaException if the program has ended
   */
  @Nullable String receive(long nanos) throws InterruptedException {
    String line = nanos > 0 ? output.poll(nanos, TimeUnit.NANOSECONDS) : null;
    if (line == null || !line.isEmpty()) {
      return line;
    }
    // Its last error may be on its way, and so may a Ctrl-C that reached it before us.
    Thread.sleep(MOMENT_MILLIS);
    throw new MancalaException(
        (process.isAlive() ? "it closed its output" : "it ended with status " + process.exitValue())
            + (lastError.isEmpty() ? "" : ": " + lastError));
  }

  /** Drops the lines that have come so far. */
  void skip() {
    output.removeIf(line -> !line.isEmpty());
  }

  /** Gives the program a moment to end by itself. */
  void awaitEnd() throws InterruptedException {
    process.waitFor(MOMENT_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Ends the program and all that it started, and waits for that. */
  synchronized void kill() {
    List<ProcessHandle> started = process.isAlive() ? process.descendants().toList() : List.of();
    // Process.destroy would close the input, and so wait for a write that the program is blocking.
    process.toHandle().destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
    gone.join();
    writer.shutdownNow();
    readers.shutdownNow();
  }

  private void killGroup() {
    if (HAS_SETSID) {
      try {
        new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid()).start().waitFor();
      } catch (IOException | InterruptedException e) {
        trace.accept("! cannot end its process group: " + e);
      }
    }
  }

  private void readOutput() {
    try {
      try (Reader in = process.inputReader(StandardCharsets.UTF_8)) {
        for (String line = Lines.next(in); line != null; line = Lines.next(in)) {
          trace.accept("> " + line);
          output.put(line);
        }
      } catch (IOException e) {
        trace.accept("! " + e);
      }
      output.put("");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void readErrors() {
    try (Reader in = process.errorReader(StandardCharsets.UTF_8)) {
      for (String line = Lines.next(in); line != null; line = Lines.next(in)) {
        trace.accept("! " + line);
        lastError = line;
      }
    } catch (IOException e) {
      trace.accept("! " + e);
    }
  }
}
