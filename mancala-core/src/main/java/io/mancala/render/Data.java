package io.mancala.render;

import io.mancala.text.UserText;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds one map of a {@link View}, its members in the order put. */
final class Data {
  final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  /** An enum is put as its code, an empty optional as null, and any other object as its text. */
  Data put(String name, @Nullable Object value) {
    members.put(name, plain(value));
    return this;
  }

  /** Puts a list of what each of some items gives. */
  <T> Data putEach(String name, Collection<T> items, Function<T, ?> view) {
    return put(name, items.stream().map(view));
  }

  Data putAll(Map<String, @Nullable Object> more) {
    members.putAll(more);
    return this;
  }

  private static @Nullable Object plain(@Nullable Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Optional<?> optional) {
      return plain(optional.orElse(null));
    }
    if (value instanceof Collection<?> items) {
      return plain(items.stream());
    }
    if (value instanceof Stream<?> items) {
      return items.map(Data::plain).collect(Collectors.toList());
    }
    if (value instanceof Map<?, ?> map) {
      Data data = new Data();
      map.forEach((name, item) -> data.put(String.valueOf(name), item));
      return data.members;
    }
    if (value instanceof Enum<?> constant) {
      return UserText.code(constant);
    }
    return value instanceof Data data ? data.members : value.toString();
  }
}
