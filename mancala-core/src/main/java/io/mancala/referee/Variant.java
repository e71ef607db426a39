package io.mancala.referee;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rules that differ from a game's own by some published options. Immutable and safe across threads.
 */
public final class Variant extends ValueObject implements Message {
  private final Ruleset rules;
  private final List<GameOption> changes;

  private Variant(Ruleset base, Ruleset rules) {
    super(base, rules);
    this.rules = rules;
    changes =
        Rulesets.options(base).stream()
            .filter(option -> !option.get(base).equals(option.get(rules)))
            .collect(Collectors.toList());
  }

  /** Returns a game's own rules with some choices made; nothing if those do not go together. */
  static Stream<Variant> of(Ruleset base, Map<GameOption, String> choices) {
    return Rulesets.with(base, choices)
        .map(rules -> Stream.of(new Variant(base, rules)))
        .orElseGet(Stream::empty);
  }

  /** Returns the rules with each common choice of some options, one at a time. */
  static Stream<Variant> oneAway(Ruleset base, Predicate<GameOption> wanted) {
    return Rulesets.options(base).stream()
        .filter(wanted)
        .flatMap(
            option ->
                option.commonChoices().stream()
                    .flatMap(choice -> of(base, Map.of(option, choice))));
  }

  /** Returns how many options are changed. */
  int distance() {
    return changes.size();
  }

  /** Orders variants by their number of changes, and then as the table of options does. */
  static int compare(Variant one, Variant other) {
    int order = one.changes.size() - other.changes.size();
    List<GameOption> options = Rulesets.options(one.rules);
    for (int i = 0; order == 0 && i < one.changes.size(); i++) {
      GameOption option = one.changes.get(i);
      order = options.indexOf(option) - options.indexOf(other.changes.get(i));
      if (order == 0) {
        List<String> choices = option.commonChoices();
        order = choices.indexOf(option.get(one.rules)) - choices.indexOf(option.get(other.rules));
      }
    }
    return order;
  }

  /**
   * Returns the variants of a game's rules, at most so many options away, that pass a test with the
   * fewest changes. Another usual number of seeds counts as one change.
   */
  static List<Variant> nearest(Transcript game, int mostChanges, Predicate<Game> test) {
    Ruleset base = game.rules();
    if (Candidates.options(base).isEmpty()) {
      return List.of();
    }
    List<Variant> found =
        Candidates.fitting(game, test).stream()
            .flatMap(choices -> of(base, choices))
            .sorted(Variant::compare)
            .collect(Collectors.toList());
    if (mostChanges > 1 && game.start().equals(base.start())) {
      oneAway(base, option -> !option.changesPlay())
          .filter(other -> other.rules.pits() == base.pits())
          .filter(other -> !Arrays.equals(other.rules.start().counts(), base.start().counts()))
          .filter(resized -> passes(game.replay(resized.rules), test))
          .forEach(found::add);
    }
    found.removeIf(variant -> variant.changes.isEmpty());
    int fewest = found.stream().mapToInt(Variant::distance).reduce(mostChanges, Math::min);
    found.removeIf(variant -> variant.changes.size() > fewest);
    return Collections.unmodifiableList(found);
  }

  /** Returns whether every move is legal, and the game then passes a test. */
  static boolean passes(Replay replay, Predicate<Game> test) {
    return !replay.fault().isPresent() && test.test(replay.game());
  }

  /**
   * Returns the rules, one option away, under which a move would lead to another board or turn, or
   * could not be played.
   */
  public static List<Variant> changing(Move move) {
    Position usual = move.before().play(move.pit());
    return List.of(
        oneAway(usual.rules(), GameOption::changesPlay)
            .filter(variant -> variant.before(move).isPresent())
            .filter(
                variant ->
                    !variant.played(move).map(own -> isAlike(own.after(), usual)).orElse(false))
            .toArray(Variant[]::new));
  }

  private Optional<Position> before(Move move) {
    return move.before().toSetup().withRules(rules).position();
  }

  /** Returns a move as these rules play it; empty if they do not allow it. */
  private Optional<Move> played(Move move) {
    return before(move)
        .filter(before -> before.isLegal(move.pit()))
        .map(before -> before.preview(move.pit()));
  }

  /** Returns whether these rules allow a move, but let it capture nothing. */
  boolean forbidsCapture(Move move) {
    return played(move).filter(own -> own.captured() == 0).isPresent();
  }

  /** Returns whether two positions have the same seeds and turn, whatever their rules. */
  static boolean isAlike(Position one, Position other) {
    return Arrays.equals(one.counts(), other.counts()) && hasSameScore(one, other);
  }

  private static boolean hasSameScore(Position one, Position other) {
    return Stream.of(Side.values())
        .allMatch(
            side ->
                one.store(side) == other.store(side) && one.isToMove(side) == other.isToMove(side));
  }

  /**
   * Says what would come of a move under these rules, which are among those {@link #changing} it.
   */
  public String tell(Move move, Wording wording) {
    Position after = played(move).map(Move::after).orElse(null);
    List<Object> slots =
        new ArrayList<>(List.of("variant", toString(wording), "rules", rules.id()));
    if (after == null) {
      return wording.say("reading.refused", slots.toArray());
    }
    if (after.isOver()) {
      slots.addAll(List.of("outcome", after.outcome().get()));
      return wording.say("reading.over", slots.toArray());
    }
    slots.addAll(
        List.of(
            "south",
            after.store(Side.SOUTH),
            "north",
            after.store(Side.NORTH),
            "side",
            after.toMove()));
    return wording.say(
        hasSameScore(after, move.after()) ? "reading.pits" : "reading.stores", slots.toArray());
  }

  /** Returns the rules, of any game. */
  public Ruleset ruleset() {
    return rules;
  }

  /** Returns the changes and who plays so: {@code capture=occupied, as Wikipedia plays it}. */
  @Override
  public String toString(Wording wording) {
    return changes.stream()
        .map(
            option ->
                wording.say(
                    "variant.change",
                    "option",
                    option,
                    "value",
                    option.get(rules),
                    "label",
                    option.label(wording),
                    "choice",
                    option.label(option.get(rules), wording),
                    "by",
                    option.playedBy(option.get(rules), wording)))
        .reduce((first, rest) -> wording.say("variant.and", "first", first, "rest", rest))
        .orElse("");
  }
}
