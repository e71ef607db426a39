package io.mancala.rules;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the shipped rulesets share: a checked board size, and an id that is their identity. */
@SuppressWarnings("serial") // The id is written in its place.
abstract class ShippedRules implements Ruleset, Serializable {
  private final int pits;
  private final int seeds;

  ShippedRules(int pits, int seeds) {
    this.pits = RuleOption.PITS.checked(pits);
    this.seeds = RuleOption.SEEDS.checked(seeds);
  }

  @Override
  public int pits() {
    return pits;
  }

  @Override
  public int seeds() {
    return seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ShippedRules that
        && getClass() == that.getClass()
        && pits == that.pits
        && seeds == that.seeds;
  }

  @Override
  public int hashCode() {
    return id().hashCode();
  }

  @Override
  public String toString() {
    return id();
  }

  @Override
  public Optional<SearchBoard> tunedBoard(Position position) {
    Optional<SearchBoard> none = Ruleset.super.tunedBoard(position);
    SearchBoard board = board(position);
    return board == null ? none : Optional.of(board);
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
      return Rulesets.parse(id);
    }
  }

  /** Returns the tuned board, if any, of a position that plays as these rules do. */
  abstract @Nullable SearchBoard board(Position root);

  /** Returns the id of a game whose only options are the size of its board. */
  String sizedId(String name) {
    return RulesetIds.write(
        name, KalahRules.KALAH, KalahRules.KALAH.withPits(pits).withSeeds(seeds));
  }

  Clause setUpClause(String id) {
    return Clause.worded(id, "pits", pits, "seeds", seeds);
  }

  static boolean hasMajority(Board board) {
    return 2 * largerStore(board) > board.totalSeeds();
  }

  static int largerStore(Board board) {
    return Math.max(board.seeds(board.store(Side.SOUTH)), board.seeds(board.store(Side.NORTH)));
  }
}
