package io.mancala.internal.search;

import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.ResourceBundle;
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
      Parallel.run(threads, task);
    }

    @Override
    public void pause() {
      LockSupport.parkNanos(1_000_000);
    }

    @Override
    public boolean isFor(ResourceBundle words, Locale locale) {
      return ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT)
          .getCandidateLocales("", locale)
          .contains(words.getLocale());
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
