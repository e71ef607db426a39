package io.mancala.notation;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Lent;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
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
      new ReadOptions(null, null, null, null, Map.of(), false, Rulesets::parse);

  static {
    Lent.lend(new LentReader());
  }

  final @Nullable Ruleset rules;
  final @Nullable Notation notation;
  final @Nullable Position start;
  final @Nullable Side toMove;
  final Map<String, String> tags;
  final boolean strict;
  private final Function<String, Ruleset> resolver;

  private ReadOptions(
      @Nullable Ruleset rules,
      @Nullable Notation notation,
      @Nullable Position start,
      @Nullable Side toMove,
      Map<String, String> tags,
      boolean strict,
      Function<String, Ruleset> resolver) {
    this.rules = rules;
    this.notation = notation;
    this.start = start;
    this.toMove = toMove;
    this.tags = tags;
    this.strict = strict;
    this.resolver = resolver;
  }

  /** Returns options that leave everything to the tags. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Says which rules the games are played under; these may be a user's own. */
  public ReadOptions withRules(Ruleset rules) {
    return new ReadOptions(
        Objects.requireNonNull(rules), notation, start, toMove, tags, strict, resolver);
  }

  /** Says how the moves are written. */
  public ReadOptions withNotation(Notation notation) {
    return new ReadOptions(
        rules, Objects.requireNonNull(notation), start, toMove, tags, strict, resolver);
  }

  /**
   * Gives the starting position, native or in the games' notation, to be read under their rules.
   */
  public ReadOptions withStart(String position) {
    return new ReadOptions(
        rules, notation, null, toMove, tagsWith(Tags.START, position), strict, resolver);
  }

  /** Gives the starting position, and with it the rules. */
  ReadOptions withStart(Position position) {
    return new ReadOptions(position.rules(), notation, position, toMove, tags, strict, resolver);
  }

  /** Says who moves first: from the usual start, or from a position whose text does not say. */
  public ReadOptions withToMove(Side side) {
    return new ReadOptions(
        rules, notation, start, Objects.requireNonNull(side), tags, strict, resolver);
  }

  /**
   * Gives a claimed result: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or a score such as {@code
   * 29-19}, South first.
   */
  public ReadOptions withResult(String result) {
    return new ReadOptions(
        rules, notation, start, toMove, tagsWith(Tags.RESULT, result), strict, resolver);
  }

  /** Gives a claimed final position, native or in the games' notation. */
  public ReadOptions withFinalPosition(String position) {
    return new ReadOptions(
        rules, notation, start, toMove, tagsWith(Tags.FINAL, position), strict, resolver);
  }

  /**
   * Refuses a game whose moves are not followed by a result or {@code *}. A record that {@link
   * GameRecord#write()} gave and that was then cut short is so never taken for a shorter game.
   */
  public ReadOptions strict() {
    return new ReadOptions(rules, notation, start, toMove, tags, true, resolver);
  }

  /**
   * Sets what turns a {@code Rules} tag into rules. For ids it does not know, it should call {@link
   * Rulesets#parse}.
   */
  public ReadOptions withResolver(Function<String, Ruleset> resolver) {
    return new ReadOptions(
        rules, notation, start, toMove, tags, strict, Objects.requireNonNull(resolver));
  }

  Ruleset resolve(String id) {
    return rules != null && rules.id().equals(id) ? rules : resolver.apply(id);
  }

  private Map<String, String> tagsWith(String tag, String value) {
    Map<String, String> more = new TreeMap<>(tags);
    more.put(tag, Objects.requireNonNull(value));
    return more;
  }

  private List<Object> settings() {
    return Stream.of(rules, notation, start, toMove, tags, strict ? "strict" : null)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReadOptions that
        && settings().equals(that.settings())
        && resolver.equals(that.resolver);
  }

  @Override
  public int hashCode() {
    return settings().hashCode();
  }

  /** Returns the settings that are given. */
  @Override
  public String toString() {
    return settings().toString();
  }
}
