package io.mancala.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Something to say, not yet in any language: a key of the wording, and its arguments. Immutable.
 */
public final class Message {
  private final String key;
  private final Object[] namesAndValues;

  /** Takes the arguments as {@code Wording.say} does. */
  public Message(String key, Object... namesAndValues) {
    this.key = key;
    this.namesAndValues = namesAndValues.clone();
  }

  /**
   * Joins some things by a key's {@code first} and {@code rest}, halving, so that a long list nests
   * little.
   */
  public static Object joined(String key, List<?> items) {
    int half = items.size() / 2;
    return items.size() < 2
        ? items.stream().map(Object.class::cast).findFirst().orElse("")
        : new Message(
            key,
            "first",
            joined(key, items.subList(0, half)),
            "rest",
            joined(key, items.subList(half, items.size())));
  }

  /** Puts it into words, given {@code wording::say}. */
  public String in(BiFunction<String, Object[], String> wording) {
    return wording.apply(key, namesAndValues);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Message that
        && key.equals(that.key)
        && Arrays.equals(namesAndValues, that.namesAndValues);
  }

  @Override
  public int hashCode() {
    return 31 * key.hashCode() + Arrays.hashCode(namesAndValues);
  }
}
