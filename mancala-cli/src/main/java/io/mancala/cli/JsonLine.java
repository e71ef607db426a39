package io.mancala.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line, in ASCII, its members in the order put. */
final class JsonLine {
  /** ASCII only, so that users' text cannot steer a terminal. */
  private static final JSON WRITER =
      JSON.builder(
              JsonFactory.builder()
                  .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                  .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
                  .build())
          .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
          .build();

  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  /**
   * Numbers, booleans, null, collections and objects are written as such; anything else as its
   * text.
   */
  JsonLine put(String name, @Nullable Object value) {
    members.put(name, data(value));
    return this;
  }

  /** Adds the members of a {@link io.mancala.render.View}. */
  JsonLine putAll(Map<String, @Nullable Object> view) {
    members.putAll(view);
    return this;
  }

  /** Adds the code and place of a fault in some text. */
  JsonLine putPlace(MancalaException fault) {
    return fault instanceof NotationException e
        ? put("code", code(e.code())).put("line", e.line()).put("column", e.column())
        : this;
  }

  /** Returns an enum constant as codes are spelled: {@code empty-pit}. */
  static String code(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static @Nullable Object data(@Nullable Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(JsonLine::data).toList();
    }
    if (value instanceof Map<?, ?> map) {
      JsonLine object = new JsonLine();
      map.forEach((name, item) -> object.put(String.valueOf(name), item));
      return object.members;
    }
    return value instanceof JsonLine object ? object.members : value.toString();
  }

  @Override
  public String toString() {
    try {
      return WRITER.asString(members);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
