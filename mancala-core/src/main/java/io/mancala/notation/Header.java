package io.mancala.notation;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.internal.text.ResultText;
import io.mancala.internal.text.UserText;
import io.mancala.rules.Rulesets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's tags reconciled with the caller's {@link ReadOptions}. */
final class Header {
  final Notation notation;
  final Position start;

  /** The tags that a record keeps, in the order given. */
  final Map<String, String> tags = new LinkedHashMap<>();

  private final Map<String, Tag> written;
  private final ReadOptions options;

  Header(Map<String, Tag> written, ReadOptions options) {
    this.written = written;
    this.options = options;
    written.values().stream()
        .filter(tag -> !Tags.DERIVED.contains(tag.name))
        .forEach(tag -> tags.put(tag.name, tag.value));
    read(Tags.FORMAT, Header::checkVersion);
    if (written.containsKey("FEN")
        && !written.containsKey(Tags.FORMAT)
        && !written.containsKey(Tags.START)
        && !options.tags.containsKey(Tags.START)) {
      read(
          "FEN",
          fen -> {
            throw new NotationException(
                "it is not read; give the starting position in a Start tag");
          });
    }
    if (options.rules == null && !written.containsKey(Tags.RULES)) {
      written.keySet().stream()
          .filter(name -> name.matches("(?i)rule|ruleset|variant"))
          .forEach(
              name ->
                  read(
                      name,
                      text -> {
                        throw new NotationException(
                            "it is not read; name the rules in a Rules tag, or give them with the"
                                + " call");
                      }));
    }
    Notation named = agreed(Tags.NOTATION, Notation::parse, options.notation);
    Ruleset given = options.rules;
    Ruleset tagged =
        agreed(
            Tags.RULES,
            id -> given != null && given.id().equals(id) ? given : options.resolver.apply(id),
            given);
    Ruleset rules =
        tagged != null
            ? tagged
            : named == Notation.PLAYOK ? Rulesets.togyzkumalak() : Rulesets.kalah();
    notation = named != null ? named : isPlayOkExport(rules) ? Notation.PLAYOK : Notation.NATIVE;
    notation.requireFits(rules);
    Function<String, Position> parser = text -> Position.parse(rules, text);
    Position position =
        options.start != null
            ? agreed(Tags.START, parser, options.start.withRules(rules))
            : agreedText(Tags.START, parser);
    start = position != null ? position : rules.start();
    String end = agreedText(Tags.FINAL, text -> UserText.fold(text).replace(", ", ","));
    if (end != null) {
      tags.putIfAbsent(Tags.FINAL, end);
    }
    read(Tags.RESULT, value -> tags.put(Tags.RESULT, Tags.result(value)));
    String result = options.tags.get(Tags.RESULT);
    if (result != null) {
      addResult(Tags.result(result));
    }
  }

  String result() {
    return tags.getOrDefault(Tags.RESULT, ResultText.UNKNOWN);
  }

  void addResult(String result) {
    String merged = ResultText.merge(result(), result);
    if (merged == null) {
      throw new NotationException(
          "the result is given both as "
              + result()
              + " and as "
              + result
              + "; remove one to have the other judged");
    }
    tags.put(Tags.RESULT, merged);
  }

  private boolean isPlayOkExport(Ruleset rules) {
    return !written.containsKey(Tags.FORMAT)
        && "playok".equalsIgnoreCase(tags.get("Site"))
        && rules.equals(Rulesets.togyzkumalak());
  }

  private static String checkVersion(String version) {
    if (!UserText.fold(version).equals(Tags.VERSION)) {
      throw new NotationException(
          "this release reads format " + Tags.VERSION + ", not " + UserText.quote(version));
    }
    return version;
  }

  private <T> @Nullable T agreedText(String name, Function<String, T> parser) {
    String given = options.tags.get(name);
    return agreed(name, parser, given == null ? null : parser.apply(given));
  }

  private <T> @Nullable T agreed(String name, Function<String, T> parser, @Nullable T given) {
    T tagged =
        read(
            name,
            text -> {
              T value = parser.apply(text);
              if (given != null && !given.equals(value)) {
                throw new NotationException(
                    "it says " + UserText.quote(text) + ", which contradicts the given " + given);
              }
              return value;
            });
    return tagged != null ? tagged : given;
  }

  /** Parses a tag if it is there, naming it in any error. */
  private <T> @Nullable T read(String name, Function<String, T> parser) {
    Tag tag = written.get(name);
    try {
      return tag == null ? null : parser.apply(tag.value);
    } catch (MancalaException e) {
      throw new NotationException(
          "line " + Objects.requireNonNull(tag).line + ", " + name + " tag: " + e.getMessage());
    }
  }
}
