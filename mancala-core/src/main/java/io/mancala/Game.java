package io.mancala;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A starting position and the moves played from it. Immutable and safe across threads: {@link
 * #play} returns a new game that shares this one's history, so to redo, keep the game you had.
 *
 * <pre>{@code
 * Game game = Game.from(Rulesets.kalah().start()).play(3).play(6);
 * }</pre>
 *
 * <p>It is serializable if its rules are, as the shipped ones are.
 */
@SuppressWarnings("serial") // A saved form is written in its place.
public final class Game implements Serializable {
  private final transient History history;
  private final boolean study;

  private Game(History history, boolean study) {
    this.history = history;
    this.study = study;
  }

  /** Starts a game from any position. */
  public static Game from(Position start) {
    return new Game(new History(start), false);
  }

  /** Returns the rules. */
  public Ruleset rules() {
    return position().rules();
  }

  /** Returns the current position. */
  public Position position() {
    return history.position;
  }

  /**
   * Returns the position after this many moves; 0 is the start. Looking back is allowed under any
   * rules.
   *
   * @throws IndexOutOfBoundsException unless that is 0 to {@link #moveCount()}
   */
  public Position positionAt(int moves) {
    if (moves < 0 || moves > history.length) {
      throw new IndexOutOfBoundsException(
          "no position after " + moves + " moves: the game has " + history.length);
    }
    return history.ancestor(moves).position;
  }

  /** Returns the number of moves played. */
  public int moveCount() {
    return history.length;
  }

  /** Returns the moves played, oldest first. */
  public List<Move> moves() {
    return history.movesSince(0);
  }

  /** Returns the number of opening moves that this game and another have in common. */
  public int sharedMoves(Game other) {
    return history.shared(other.history);
  }

  /** Returns the latest move, if any has been played. */
  public Optional<Move> lastMove() {
    return Optional.ofNullable(history.last);
  }

  /**
   * Returns the player to move.
   *
   * @throws IllegalStateException if the game is over
   */
  public Side toMove() {
    return position().toMove();
  }

  /** Returns the legal moves in ascending order; none once the game is over. */
  public List<Integer> legalMoves() {
    return position().legalMoves();
  }

  /** Returns whether the player to move may play this pit. Never throws. */
  public boolean isLegal(int pit) {
    return position().isLegal(pit);
  }

  /** Returns why the player to move may not play this pit; empty if they may. Never throws. */
  public Optional<Refusal> refusal(int pit) {
    return position().refusal(pit);
  }

  /** Returns why this side may not play this pit now; empty if it may. */
  public Optional<Refusal> refusal(Side side, int pit) {
    return position().refusal(side, pit);
  }

  /**
   * Returns what a move would do, an ending by repetition included.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Move preview(int pit) {
    return history.preview(pit);
  }

  /**
   * Returns the game after the player to move plays a pit, 1..n, or the {@link Move#SWAP}.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Game play(int pit) {
    return new Game(history.play(pit), study);
  }

  /**
   * Returns the game after a side plays a pit.
   *
   * @throws IllegalMoveException if it is not that side's turn or the move is not legal
   */
  public Game play(Side side, int pit) {
    if (!position().isToMove(side)) {
      throw position().illegal(side, pit);
    }
    return play(pit);
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return position().isOver();
  }

  /** Returns the scores and the reason for the ending; empty while the game goes on. */
  public Optional<Outcome> outcome() {
    return position().outcome();
  }

  /**
   * Returns the counts as players leave them. When a majority ends the game they stop before the
   * rows are gathered, unless the rules say {@link Trait#ALWAYS_GATHERS}.
   */
  public int[] countsAsLeft() {
    boolean stops =
        outcome().filter(end -> end.reason() == Outcome.Reason.MAJORITY).isPresent()
            && !rules().traits().has(Trait.ALWAYS_GATHERS);
    return lastMove()
        .filter(last -> stops)
        .map(Move::countsBeforeSweep)
        .orElse(position().counts());
  }

  /** Returns where the next round starts, if this is a finished round and its series goes on. */
  public Optional<Position> nextRound() {
    return rules()
        .rounds()
        .filter(rounds -> isOver())
        .flatMap(rounds -> rounds.next(positionAt(0), position()));
  }

  /** Returns the result of the series, if this is a finished round that ends one. */
  public Optional<Result> seriesResult() {
    return rules()
        .rounds()
        .filter(rounds -> isOver() && !nextRound().isPresent())
        .map(rounds -> rounds.result(position()));
  }

  /** Returns this game with take-backs allowed whatever the table manners say, from now on. */
  public Game forStudy() {
    return new Game(history, true);
  }

  /** Returns whether there is a move to take back and the rules allow it. */
  public boolean canUndo() {
    return history.length > 0 && (study || rules().allowsTakeBacks());
  }

  /**
   * Returns the game without its last move.
   *
   * @throws TakeBackException unless {@link #canUndo()}
   */
  public Game undo() {
    if (!canUndo()) {
      throw new TakeBackException(
          history.length == 0
              ? "there is no move to take back"
              : rules().id() + " allows no take-backs; call forStudy() to set that aside");
    }
    return new Game(history.previous, study);
  }

  /**
   * Returns the game without the last mover's whole run of moves.
   *
   * @throws TakeBackException unless {@link #canUndo()}
   */
  public Game undoTurn() {
    History node = undo().history;
    while (node.last != null && node.last.earnsExtraMove()) {
      node = node.previous;
    }
    return new Game(node, study);
  }

  /** Returns whether a side has a move to take back and the rules allow it. */
  public boolean canUndoTo(Side side) {
    return canUndo() && moves().stream().anyMatch(move -> move.side() == side);
  }

  /**
   * Returns the game as it was before a side's last move: the undo of a person who plays a bot.
   *
   * @throws TakeBackException unless {@link #canUndoTo} that side
   */
  public Game undoTo(Side side) {
    Game game = undo();
    while (!game.position().isToMove(side)) {
      game = game.undo();
    }
    return game;
  }

  /** Games are equal when their starts and moves are; {@link #forStudy()} makes no difference. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game that
        && position().equals(that.position())
        && history.isSameLine(that.history);
  }

  @Override
  public int hashCode() {
    return Objects.hash(position(), history.length);
  }

  /** Returns the moves, such as {@code S3 S6 N2}. */
  @Override
  public String toString() {
    return moves().stream().map(Move::toString).collect(Collectors.joining(" "));
  }

  History history() {
    return history;
  }

  private Object writeReplace() {
    return new Saved(positionAt(0), moves().stream().mapToInt(Move::pit).toArray(), study);
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("a game is read from its saved form");
  }

  /** A game as it is serialized. Reading it plays the moves again. */
  private static final class Saved implements Serializable {
    private static final long serialVersionUID = 1;

    private final Position start;
    private final int[] pits;
    private final boolean study;

    Saved(Position start, int[] pits, boolean study) {
      this.start = start;
      this.pits = pits;
      this.study = study;
    }

    private Object readResolve() {
      Game game = study ? from(start).forStudy() : from(start);
      for (int pit : pits) {
        game = game.play(pit);
      }
      return game;
    }
  }
}
