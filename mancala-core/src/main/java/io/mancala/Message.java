package io.mancala;

import java.util.List;

/**
 * Something to say that is not yet in any language. A {@link Wording} puts it into words, also when
 * it is the argument of another text.
 */
@FunctionalInterface
public interface Message {
  /** Returns it in a wording. */
  String toString(Wording wording);

  /** Returns the text of a key, with arguments as {@link Wording#say} takes them. */
  static Message of(String key, Object... namesAndValues) {
    return new KeyedMessage(key, null, namesAndValues);
  }

  /** Joins one or more messages by a key whose arguments are {@code first} and {@code rest}. */
  static Message joined(String key, List<? extends Message> items) {
    // Halving keeps a long list from nesting deeply.
    int half = items.size() / 2;
    if (half == 0) {
      return items.get(0);
    }
    Message first = joined(key, items.subList(0, half));
    return of(key, "first", first, "rest", joined(key, items.subList(half, items.size())));
  }
}
