package io.mancala.notation;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.rules.Rulesets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the caller knows about the records to be read. Each setting fills in for a missing tag; a
 * tag that contradicts it is an error. With neither, a game is {@code kalah} from its usual start,
 * in native notation. Immutable and safe across threads.
 */
public final class ReadOptions {
  private static final ReadOptions DEFAULTS =
      new ReadOptions(null, null, null, Map.of(), Rulesets::parse);

  final @Nullable Ruleset rules;
  final @Nullable Notation notation;
  final @Nullable Position start;
  final Map<String, String> tags;
  final Function<String, Ruleset> resolver;

  private ReadOptions(
      @Nullable Ruleset rules,
      @Nullable Notation notation,
      @Nullable Position start,
      Map<String, String> tags,
      Function<String, Ruleset> resolver) {
    this.rules = rules;
    this.notation = notation;
    this.start = start;
    this.tags = tags;
    this.resolver = resolver;
  }

  /** Returns options that leave everything to the tags. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Says which rules the games are played under; these may be a user's own. */
  public ReadOptions withRules(Ruleset rules) {
    return new ReadOptions(Objects.requireNonNull(rules), notation, start, tags, resolver);
  }

  /** Says how the moves are written. */
  public ReadOptions withNotation(Notation notation) {
    return new ReadOptions(rules, Objects.requireNonNull(notation), start, tags, resolver);
  }

  /** Gives the starting position, as native text to be read under each game's rules. */
  public ReadOptions withStart(String position) {
    return with(Tags.START, position);
  }

  /** Gives the starting position, and with it the rules. */
  public ReadOptions withStart(Position position) {
    return new ReadOptions(position.rules(), notation, position, tags, resolver);
  }

  /**
   * Gives a claimed result: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or a score such as {@code
   * 29-19}, South first.
   */
  public ReadOptions withResult(String result) {
    return with(Tags.RESULT, result);
  }

  /** Gives a claimed final position, native or in the games' notation. */
  public ReadOptions withFinalPosition(String position) {
    return with(Tags.FINAL, position);
  }

  /**
   * Sets what turns a {@code Rules} tag into rules. For ids it does not know, it should call {@link
   * Rulesets#parse}.
   */
  public ReadOptions withResolver(Function<String, Ruleset> resolver) {
    return new ReadOptions(rules, notation, start, tags, Objects.requireNonNull(resolver));
  }

  private ReadOptions with(String tag, String value) {
    Map<String, String> more = new HashMap<>(tags);
    more.put(tag, Objects.requireNonNull(value));
    return new ReadOptions(rules, notation, tag.equals(Tags.START) ? null : start, more, resolver);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReadOptions that
        && Objects.equals(rules, that.rules)
        && notation == that.notation
        && Objects.equals(start, that.start)
        && tags.equals(that.tags)
        && resolver.equals(that.resolver);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rules, notation, start, tags, resolver);
  }

  /** Returns the settings that are given. */
  @Override
  public String toString() {
    return Stream.of(rules, notation, start, tags)
        .filter(Objects::nonNull)
        .collect(Collectors.toList())
        .toString();
  }
}
