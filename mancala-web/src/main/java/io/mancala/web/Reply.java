package io.mancala.web;

import io.mancala.MancalaException;
import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Series;
import io.mancala.render.View;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Hands JavaScript what a call gives: {@code value}, or else {@code error} with its code. */
final class Reply {
  private Reply() {}

  static @Nullable JSObject to(Supplier<@Nullable Object> call) {
    try {
      return value(js(call.get()));
    } catch (MancalaException | IllegalArgumentException | IllegalStateException e) {
      return js(Map.of("error", error(e)));
    }
  }

  private static Map<String, @Nullable Object> error(RuntimeException e) {
    return e instanceof MancalaException refused
        ? View.in(Wording.english()).of(refused)
        : Map.of("code", "bad-argument", "message", String.valueOf(e.getMessage()));
  }

  static String code(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Plain data is copied. A record, a series or a wording crosses as a handle. */
  private static @Nullable JSObject js(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      JSMapLike<@Nullable JSObject> object = JSObjects.create();
      map.forEach((name, item) -> object.set(String.valueOf(name), js(item)));
      return object;
    }
    if (value instanceof List<?> list) {
      JSArray<@Nullable JSObject> array = new JSArray<>();
      list.forEach(item -> array.push(js(item)));
      return array;
    }
    if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    if (value instanceof Boolean truth) {
      return JSBoolean.valueOf(truth);
    }
    if (value instanceof GameRecord || value instanceof Series || value instanceof Wording) {
      return handle(value);
    }
    return value == null ? null : JSString.valueOf(value.toString());
  }

  @JSBody(params = "value", script = "return { value: value };")
  private static native JSObject value(@Nullable JSObject value);

  @JSBody(params = "value", script = "return value;")
  private static native JSObject handle(Object value);
}
