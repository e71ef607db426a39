package io.mancala.notation.dialects;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one notation writes moves and positions. Implementations have no state. */
public interface Dialect {
  /** Returns the pattern of one move. The swap is read apart, alike in every notation. */
  Pattern move();

  /** Says what a match of {@link #move()} means. */
  Meaning read(Matcher match, Ruleset rules, Separator separator);

  /** Returns what is wrong with joining a move so to the one before it, or null. */
  default @Nullable NotationException misjoined(
      Meaning move, Separator separator, @Nullable Meaning before) {
    return null;
  }

  /** Writes a move other than the swap, without its direction. */
  String write(Move move);

  /**
   * Returns what stands before a move, given the one before it, if any, and the number of the round
   * that it opens, or 0.
   */
  default String before(@Nullable Move previous, Move move, int round) {
    return previous == null ? "" : " ";
  }

  /** Returns what stands before a move in a whole file. */
  default String beforeInFile(@Nullable Move previous, Move move, int round) {
    return before(previous, move, round);
  }

  /** Returns the pattern of an effect that may stand apart from its move, if there is one. */
  default @Nullable Pattern effect() {
    return null;
  }

  /** Returns how the effect written after a move should have read, or null if it is true. */
  default @Nullable String corrected(String effect, Move move) {
    return null;
  }

  /** Returns whether a word such as {@code 1-0} or {@code 29-19} is the result, and not moves. */
  default boolean isResult(Result word, Ruleset rules, boolean tagged, boolean afterMove) {
    return true;
  }

  /** Returns the most pits that it can name. */
  default int mostPits() {
    return Ruleset.MAX_PITS;
  }

  /**
   * Returns whether a game's tags, in a file that is not ours, show that it is in this notation.
   */
  default boolean isShownBy(Map<String, String> tags) {
    return false;
  }

  /**
   * Returns whether the start of a game's moves, with no notation named, shows that they are in
   * this one.
   */
  default boolean isShownBy(String moves, Ruleset rules) {
    return false;
  }

  /**
   * Returns the rules that its program plays under a name, where they are not ours of that name.
   */
  default Ruleset playing(Ruleset named) {
    return named;
  }

  /** Returns the games that it is made for; none if it can hold any. */
  default List<Ruleset> games() {
    return List.of();
  }

  /**
   * Returns its program's tags for a game, in order; null if that has no files of its own.
   *
   * @param ending our word for how the game ended, such as {@code time}; empty if it goes on
   */
  default @Nullable Map<String, String> tags(
      Game game, Map<String, String> tags, Result result, Optional<String> ending) {
    return null;
  }

  /** Returns whether its program calls a resignation or an agreed draw a normal ending. */
  default boolean callsResigningNormal() {
    return false;
  }

  /** Returns the rules of a game for which none are named, given its starting position if any. */
  default Ruleset usualRules(@Nullable String start) {
    return games().isEmpty() ? Rulesets.kalah() : games().get(0);
  }

  /** Returns the form of its positions; null if it uses the native one. */
  default @Nullable BoardForm boards(Ruleset rules) {
    return this instanceof BoardForm own ? own : null;
  }

  /** Returns whether a result could not be two numbers up to a limit, joined by a dash. */
  static boolean exceeds(Result word, int limit) {
    return !word.isScore()
        || Stream.of(Side.values()).anyMatch(side -> word.seeds(side).getAsInt() > limit);
  }

  /** Returns what comes {@link #before} a move in a notation that numbers its rounds. */
  static String numbered(@Nullable Move previous, int round) {
    return (previous == null ? "" : " ") + (round > 0 ? round + ". " : "");
  }

  /** Returns whether a move is written with the pit that it ends in. */
  default boolean namesLanding() {
    return false;
  }
}
