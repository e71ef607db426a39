package io.mancala.internal.search;

import java.util.ListResourceBundle;
import java.util.concurrent.atomic.AtomicLongArray;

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
