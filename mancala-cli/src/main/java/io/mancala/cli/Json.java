package io.mancala.cli;

import io.mancala.Clause;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.referee.Citation;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One JSON object on one line, in ASCII, its members in the order put. */
final class Json {
  private final StringJoiner members = new StringJoiner(",", "{", "}");

  /**
   * Numbers, booleans, null, collections and objects are written as such; anything else as its
   * text.
   */
  Json put(String name, @Nullable Object value) {
    members.add(write(name) + ":" + write(value));
    return this;
  }

  /** Adds the members that describe a position. */
  Json putPosition(Position position) {
    return put("position", position)
        .put("over", position.isOver())
        .put("south", position.store(Side.SOUTH))
        .put("north", position.store(Side.NORTH));
  }

  /** Adds a clause's id, and its number on the game's rule sheet. */
  Json putClause(Ruleset rules, Clause clause) {
    OptionalInt number = Citation.of(rules, clause).sheetRule();
    return put("clause", clause.id())
        .put("sheetRule", number.isPresent() ? number.getAsInt() : null);
  }

  /** Adds the code and place of a fault in some text. */
  Json putPlace(MancalaException fault) {
    return fault instanceof NotationException e
        ? put("code", code(e.code())).put("line", e.line()).put("column", e.column())
        : this;
  }

  /** Returns an enum constant as codes are spelled: {@code empty-pit}. */
  static String code(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String write(@Nullable Object value) {
    if (value == null
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Json) {
      return String.valueOf(value);
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
    }
    if (value instanceof Map<?, ?> map) {
      Json object = new Json();
      map.forEach((name, item) -> object.put(String.valueOf(name), item));
      return object.toString();
    }
    StringBuilder text = new StringBuilder("\"");
    value
        .toString()
        .chars()
        .forEach(
            c ->
                text.append(
                    c == '"' || c == '\\'
                        ? "\\" + (char) c
                        : c == '\n'
                            ? "\\n"
                            : c < ' ' || c > '~'
                                ? String.format(Locale.ROOT, "\\u%04x", c)
                                : String.valueOf((char) c)));
    return text.append('"').toString();
  }

  @Override
  public String toString() {
    return members.toString();
  }
}
