package io.mancala;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object that is equal to another of its class when their parts are. It does for the
 * library's values what a record would, without making their constructors public.
 */
public abstract class ValueObject {
  private final @Nullable Object[] parts;

  /** Takes the parts that decide equality, which must never change. Arrays count by content. */
  protected ValueObject(@Nullable Object... parts) {
    this.parts = parts;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValueObject that
        && getClass() == that.getClass()
        && Arrays.deepEquals(parts, that.parts);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(parts);
  }

  /** Returns a {@link Message} in English, and of any other value its parts. */
  @Override
  public String toString() {
    return this instanceof Message message
        ? message.toString(Wording.english())
        : Arrays.deepToString(parts);
  }
}
