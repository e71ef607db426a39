package io.mancala;

import io.mancala.cells.Cells;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rules of one mancala game: a few methods over the {@link Board}, the compact int array behind
 * every position.
 *
 * <p>Players need only {@link #start()}. To write a game of your own, implement the abstract
 * methods and run {@code RulesetContract.check} in a test. An implementation is immutable and safe
 * across threads, and two rulesets that play alike are {@code equals} and have one {@link #id()}.
 * Stores never shrink unless the {@link #traits()} say so, except by the {@link Move#SWAP}, whose
 * availability is kept in the {@link #extraState()}. To give a game options, extend {@code
 * ConfigurableRules}.
 */
public interface Ruleset {
  /** The most pits a side may have. */
  int MAX_PITS = Cells.MAX_PITS;

  /** The most seeds a position may hold, stores included. */
  int MAX_SEEDS = 32_000;

  /** Returns the name under which records store these rules. It must never change meaning. */
  String id();

  /** Returns the number of pits a side, with any end square: 1 to {@link #MAX_PITS}. */
  int pits();

  /** Returns the number of seeds in each pit at the start. */
  int seeds();

  /** Returns the written rules, options applied, apart from {@link Clause#general()}. */
  List<Clause> clauses();

  /**
   * Plays a legal move for {@link Board#toMove()}. The turn passes afterwards unless this calls
   * {@link Board#moveAgain}. Called by the library; players call {@link Game#play(int)}. A move
   * that has not ended after two million steps is stopped with a {@link LimitExceededException}.
   */
  void play(Board board, int pit);

  /**
   * Calls {@link Board#end}, then makes any final sweep, if the game is over with {@link
   * Board#toMove()} to move. It must do so when that player has no legal move. Called by the
   * library after every move and on every position that is set up.
   */
  void endIfOver(Board board);

  /**
   * Returns a mask with bit p set if pit p may be played in this unfinished game; by default, the
   * mover's non-empty pits, in each direction that the game has.
   */
  default int legalMoves(Board board) {
    int pits = board.occupiedPits(board.toMove());
    return board.form.goesBothWays ? pits | pits << Move.clockwise(0) : pits;
  }

  /** Returns the clause by which {@link #legalMoves} leaves out a pit that has seeds. */
  default Clause restriction(Board board, int pit) {
    return Clause.PICK;
  }

  /**
   * Returns the clause, if any, by which the second occurrence of a position ends the game, each
   * row going to its owner. For any other ending of that kind, override {@link #historyEnding}.
   */
  default Optional<Clause> repetition() {
    return Optional.empty();
  }

  /** Returns the ending, if any, that depends on earlier moves; by default, the repetition. */
  default Optional<HistoryEnding> historyEnding() {
    return repetition()
        .map(clause -> (board, occurrences, idle) -> occurrences > 0 ? clause : null);
  }

  /** Returns the facts about play that these rules declare; by default, none. */
  default Traits traits() {
    return Traits.NONE;
  }

  /** Returns how the board looks; by default, two plain rows. */
  default Layout layout() {
    return Layout.of(pits());
  }

  /** Returns how one round leads to the next, if the game is played in rounds. */
  default Optional<Rounds> rounds() {
    return Optional.empty();
  }

  /**
   * Refuses a board that someone has set up, if the game cannot be played from it.
   *
   * @throws NotationException with the cause
   */
  default void checkSetUp(Board board) {}

  /**
   * Returns what these rules remember beyond the seeds and the turn; by default, the {@link Marks}
   * of the layout.
   */
  default ExtraState extraState() {
    return new Marks(layout());
  }

  /** Returns whether a player may take a move back. Boqi's table manners say no. */
  default boolean allowsTakeBacks() {
    return true;
  }

  /** Returns whether an app may show the number of seeds in a pit. Boqi's table manners say no. */
  default boolean allowsCounting() {
    return true;
  }

  /**
   * Returns a faster board for this position, if there is one. Bots call {@link
   * SearchBoard#of(Position)}.
   *
   * @throws IllegalArgumentException if the position is under other rules
   */
  default Optional<SearchBoard> tunedBoard(Position position) {
    if (!position.rules().equals(this)) {
      throw new IllegalArgumentException(
          "the position is under " + position.rules().id() + ", not " + id());
    }
    return Optional.empty();
  }

  /** Returns the name to show a player: the wording's {@code game.ID}, or else the id. */
  default String displayName(Wording wording) {
    return wording.sayOr("game." + id(), id());
  }

  /** Returns a clause's number on the game's printed rule sheet, if it has one. */
  default OptionalInt sheetRule(Clause clause) {
    return OptionalInt.empty();
  }

  /** Returns how a ruling cites a clause; by default, by its id. */
  default String cite(Clause clause, Wording wording) {
    return clause.id();
  }

  /** Returns the starting position, South to move. */
  default Position start() {
    return PositionSetup.start(this);
  }
}
