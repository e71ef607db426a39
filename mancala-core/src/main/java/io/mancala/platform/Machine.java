package io.mancala.platform;

import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/**
 * What the library needs of its platform. TeaVM refuses a program that can reach what a browser
 * lacks, and miscompiles monitors to WebAssembly, so the {@link JvmMachine} is found only as a
 * bundle, which TeaVM leaves out. Without it, in a browser or after a shrinker that dropped it, a
 * search has one thread and no more heap than it can see.
 */
public class Machine {
  public static final Machine HERE = find();

  /** Longs that the machine's threads share, and never see half written. */
  public interface Longs {
    /** Returns one of them. */
    long get(int index);

    /** Sets one of them. */
    void lazySet(int index, long value);
  }

  Machine() {}

  private static Machine find() {
    try {
      return (Machine)
          ResourceBundle.getBundle("io.mancala.platform.JvmMachine", Locale.ROOT)
              .getObject("machine");
    } catch (MissingResourceException leftOut) {
      return new Machine();
    }
  }

  /** Returns a number of bytes that the heap can surely hold. */
  public long maxHeap() {
    return Math.min(256L << 20, Runtime.getRuntime().totalMemory());
  }

  /** Returns how many threads can run at once. */
  public int cores() {
    return 1;
  }

  /** Runs a task on up to so many threads, the caller's among them, and waits for them all. */
  public void inParallel(int threads, Runnable task) {
    task.run();
  }

  /** Lets other threads go on for a moment. */
  public void pause() {}

  /** Returns whether a bundle is a locale's own, and not the root or the machine's. */
  public boolean isFor(ResourceBundle words, Locale locale) {
    return words.getString("language").startsWith(locale.getLanguage());
  }

  /** Returns how many threads may share {@link Longs}. */
  public int maxThreads() {
    return 1;
  }

  /** Returns so many zeros. */
  public Longs longs(int length) {
    long[] values = new long[length];
    return new Longs() {
      @Override
      public long get(int index) {
        return values[index];
      }

      @Override
      public void lazySet(int index, long value) {
        values[index] = value;
      }
    };
  }
}
