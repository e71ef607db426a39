package io.mancala.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;

/** The bundle that holds the {@link Machine} of a JVM, or of Android. */
public final class JvmMachine extends ListResourceBundle {
  @Override
  protected Object[][] getContents() {
    return new Object[][] {{"machine", new Jvm()}};
  }

  private static final class Jvm extends Machine {
    @Override
    public long maxHeap() {
      return Runtime.getRuntime().maxMemory();
    }

    @Override
    public int cores() {
      return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public void inParallel(int threads, Runnable task) {
      List<CompletableFuture<Void>> runs = new ArrayList<>();
      for (int i = threads - 1; i > 0; i--) {
        runs.add(CompletableFuture.runAsync(task, Jvm::start));
      }
      runs.add(CompletableFuture.runAsync(task, Runnable::run));
      try {
        // Unlike invokeAll, join waits through an interrupt, which the task's own meter sees.
        CompletableFuture.allOf(runs.toArray(new CompletableFuture<?>[0])).join();
      } catch (CompletionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException cause ? cause : e;
      }
    }

    private static void start(Runnable task) {
      Thread helper = new Thread(task, "mancala-solver");
      helper.setDaemon(true);
      helper.start();
    }

    @Override
    public void pause() {
      LockSupport.parkNanos(1_000_000);
    }

    @Override
    public boolean isFor(ResourceBundle words, Locale locale) {
      return ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
              .getCandidateLocales("", locale)
              .contains(words.getLocale())
          && !words.getLocale().equals(Locale.ROOT);
    }

    @Override
    public int maxThreads() {
      return Integer.MAX_VALUE;
    }

    @Override
    public Longs longs(int length) {
      return new Atomic(length);
    }
  }

  @SuppressWarnings("serial")
  private static final class Atomic extends AtomicLongArray implements Machine.Longs {
    Atomic(int length) {
      super(length);
    }
  }
}
