package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the shipped rulesets share: their identity and clauses follow from their {@link Settings}.
 */
@SuppressWarnings("serial") // The id is written in its place.
abstract class ShippedRules implements Ruleset, Serializable {

  final Settings settings;

  ShippedRules(Settings settings) {
    this.settings = settings;
  }

  /**
   * Returns an option's value. Ask only when the move depends on it: each question splits the
   * referee's walk through the options.
   */
  final int value(GameOption option) {
    return settings.chooser == null
        ? settings.value(option)
        : option.read(settings.chooser.apply(option));
  }

  /** Returns the clause of an option's value. */
  final Clause clause(GameOption option) {
    return option.clause(settings.value(option));
  }

  /** Returns the canonical id: the nearest preset, then the options that differ from it. */
  @Override
  public String id() {
    return RulesetIds.write(settings);
  }

  @Override
  public int pits() {
    return settings.pits;
  }

  @Override
  public int seeds() {
    return settings.seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShippedRules that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return id();
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    // The default refuses a position under other rules.
    Ruleset.super.tunedBoard(position);
    return Optional.ofNullable(board(position));
  }

  final Object writeReplace() {
    return new Saved(id());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("rules are read from their id");
  }

  /** Rules as they are serialized. */
  private static final class Saved implements Serializable {
    private static final long serialVersionUID = 1;

    private final String id;

    Saved(String id) {
      this.id = id;
    }

    private Object readResolve() {
      return Rulesets.parse(UserText.storedRules(id));
    }
  }

  /** Returns the tuned board, if any, of a position that plays as these rules do. */
  @Nullable SearchBoard board(Position root) {
    return null;
  }

  /** Returns a game's clause for setting up, some others, and those of its options, by number. */
  final List<Clause> clauses(String setUp, Clause... others) {
    return List.of(
        Stream.of(
                Stream.of(Clause.worded(setUp, "pits", pits(), "seeds", seeds())),
                Stream.of(others),
                settings.options.stream().flatMap(option -> option.listed(settings.value(option))))
            .flatMap(clauses -> clauses)
            .sorted(
                Comparator.comparingInt(
                    clause -> UserText.number(clause.id().replaceAll("\\D", ""))))
            .toArray(Clause[]::new));
  }

  static boolean hasMajority(Board board) {
    return 2 * largerStore(board) > board.totalSeeds();
  }

  static int largerStore(Board board) {
    return Math.max(board.seeds(board.store(Side.SOUTH)), board.seeds(board.store(Side.NORTH)));
  }

  @Override
  public String displayName(Wording wording) {
    Catalog.Preset nearest = Catalog.nearest(settings);
    String game = wording.say("game." + nearest.name);
    return nearest.rules.equals(this) ? game : wording.say("name.changed", "game", game);
  }
}
