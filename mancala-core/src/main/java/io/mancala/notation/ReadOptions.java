package io.mancala.notation;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.notation.dialects.Syntax;
import io.mancala.notation.dialects.Tags;
import io.mancala.notation.reading.Given;
import io.mancala.rules.Rulesets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the caller knows about the records to be read. Each setting fills in for a missing tag; a
 * tag that contradicts it is an error. With neither, a game is {@code kalah} from its usual start,
 * in native notation. Immutable and safe across threads.
 */
public final class ReadOptions extends ValueObject {
  private static final ReadOptions DEFAULTS = new ReadOptions(new Given(Notation.SYNTAXES));

  final Given given;

  private ReadOptions(Given given) {
    super(given.stated(), given.resolver);
    this.given = given;
  }

  private ReadOptions with(Consumer<Given> change) {
    Given changed = given.copy();
    change.accept(changed);
    return new ReadOptions(changed);
  }

  /** Returns options that leave everything to the tags. */
  public static ReadOptions defaults() {
    return DEFAULTS;
  }

  /** Says which rules the games are played under; these may be a user's own. */
  public ReadOptions withRules(Ruleset rules) {
    return with(changed -> changed.rules = Objects.requireNonNull(rules));
  }

  /**
   * Says which rules the games are played under by their id, as a {@code Rules} tag does.
   *
   * @throws NotationException if the id is unknown, or other rules are given already
   */
  public ReadOptions withRulesNamed(String id) {
    Ruleset rules = given.resolve(id);
    if (given.rules != null && !given.rules.equals(rules)) {
      throw Given.contradiction(id, given.rules);
    }
    return withRules(rules);
  }

  /** Says how the moves are written. */
  public ReadOptions withNotation(Notation notation) {
    return with(changed -> changed.syntax = notation.syntax);
  }

  /**
   * Gives the starting position, native or in the games' notation, to be read under their rules.
   */
  public ReadOptions withStart(String position) {
    return withTag(Tags.START, position);
  }

  /** Gives the starting position, and with it the rules. */
  ReadOptions withStart(Position position) {
    return withRules(position.rules()).with(changed -> changed.start = position);
  }

  /** Says who moves first: from the usual start, or from a position whose text does not say. */
  public ReadOptions withToMove(Side side) {
    return with(changed -> changed.toMove = Objects.requireNonNull(side));
  }

  /**
   * Gives a claimed result: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or a score such as {@code
   * 29-19}, South first.
   */
  public ReadOptions withResult(String result) {
    return withTag(Tags.RESULT, result);
  }

  /** Gives a claimed final position, native or in the games' notation. */
  public ReadOptions withFinalPosition(String position) {
    return withTag(Tags.FINAL, position);
  }

  /**
   * Refuses any game whose moves are not followed by a result or {@code *}. A record that {@link
   * GameRecord#write()} gave is always held to that, so that one cut short is never misread.
   */
  public ReadOptions strict() {
    return with(changed -> changed.strict = true);
  }

  /**
   * Sets what turns a {@code Rules} tag into rules. For ids it does not know, it should call {@link
   * Rulesets#parse}.
   */
  public ReadOptions withResolver(Function<String, Ruleset> resolver) {
    return with(changed -> changed.resolver = Objects.requireNonNull(resolver));
  }

  /**
   * Reads a board, native or in these options' notation, without asking whether it is a position.
   *
   * @throws MancalaException if the text is malformed, or contradicts the side given to move
   */
  public Setup readBoard(String text) {
    Syntax syntax = given.syntax != null ? given.syntax : Syntax.NATIVE;
    Ruleset named = given.rules != null ? given.rules : syntax.dialect.usualRules(text);
    Setup board = syntax.setup(syntax.rules(named, text), text, given.toMove);
    if (given.toMove != null && board.toMove().orElse(given.toMove) != given.toMove) {
      throw Given.contradiction(text, "side to move, " + given.toMove);
    }
    return board;
  }

  private ReadOptions withTag(String tag, String value) {
    return with(changed -> changed.tags.put(tag, Objects.requireNonNull(value)));
  }

  /** Returns the settings that are given. */
  @Override
  public String toString() {
    return given.stated().toString();
  }
}
