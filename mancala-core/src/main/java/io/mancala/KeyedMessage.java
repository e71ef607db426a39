package io.mancala;

import org.jspecify.annotations.Nullable;

/** A key of the wording with its arguments, and perhaps a text for wordings that lack the key. */
final class KeyedMessage extends ValueObject implements Message {
  private final String key;
  private final @Nullable String fallback;
  private final Object[] namesAndValues;

  KeyedMessage(String key, @Nullable String fallback, Object... namesAndValues) {
    super(key, fallback, namesAndValues.clone());
    this.key = key;
    this.fallback = fallback;
    this.namesAndValues = namesAndValues.clone();
  }

  @Override
  public String toString(Wording wording) {
    return fallback == null ? wording.say(key, namesAndValues) : wording.sayOr(key, fallback);
  }
}
