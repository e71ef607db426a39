package io.mancala.referee;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.internal.text.UserText;
import io.mancala.notation.Fault;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The referee's judgement of a written game. Immutable and safe across threads. */
public final class Ruling {
  /** How the game stands. */
  public enum Status {
    /** Played to its end. */
    FINISHED,
    /** Legal so far, with no result. */
    UNFINISHED,
    /** Won on an unfinished board, and not said to be on time. */
    RESIGNED,
    /** Lost on the clock, on an unfinished board. */
    LOST_ON_TIME,
    /** Drawn on an unfinished board. */
    AGREED_DRAW,
    /** Decided on an unfinished board in another way, such as forfeit or adjudication. */
    DECIDED_OTHERWISE,
    /** A move breaks the rules. */
    ILLEGAL_MOVE,
    /** The moves are legal, but do not lead to the claimed result or final position. */
    WRONG_CLAIM
  }

  private final Replay replay;
  private final Status status;
  private final String message;
  private final List<Variant> variants;

  private Ruling(Transcript transcript) {
    Claims claims = new Claims(transcript);
    replay = transcript.replay();
    status = replay.fault().isPresent() ? Status.ILLEGAL_MOVE : claims.status(replay.game());
    message = word(status, replay, claims);
    if (status == Status.ILLEGAL_MOVE || status == Status.WRONG_CLAIM) {
      // Rules under which a finished game merely goes on do not make its claimed winner right.
      boolean mustFinish = status == Status.WRONG_CLAIM && !claims.hasBoard();
      variants =
          Variant.nearest(
              transcript,
              Integer.MAX_VALUE,
              game -> claims.hold(game) && (!mustFinish || game.isOver()));
    } else if ((status == Status.RESIGNED || status == Status.AGREED_DRAW)
        && !claims.endedOffTheBoard()) {
      variants = Variant.nearest(transcript, 1, game -> claims.status(game) == Status.FINISHED);
    } else {
      variants = List.of();
    }
  }

  /**
   * Judges a game: its moves, then what its {@code Result} and {@code Final} tags claim.
   *
   * @throws MancalaException if the claimed final position is malformed
   */
  public static Ruling on(Transcript transcript) {
    return new Ruling(transcript);
  }

  /** Returns how the game stands. */
  public Status status() {
    return status;
  }

  /** Returns whether every move is legal and every claim true. */
  public boolean isUpheld() {
    return status != Status.ILLEGAL_MOVE && status != Status.WRONG_CLAIM;
  }

  /**
   * Returns the game as far as it is legal. Its legal moves are those that were open in place of
   * the fault.
   */
  public Game game() {
    return replay.game();
  }

  /** Returns the first illegal move, if there is one. */
  public Optional<Fault> fault() {
    return replay.fault();
  }

  /** Returns the judgement in English. */
  public String message() {
    return message;
  }

  /**
   * Returns the nearest Kalah variants under which a game that is not upheld would be. For a result
   * on an unfinished board, they are those under which the board itself gives that result.
   */
  public List<Variant> variants() {
    return variants;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ruling that
        && replay.equals(that.replay)
        && status == that.status
        && message.equals(that.message)
        && variants.equals(that.variants);
  }

  @Override
  public int hashCode() {
    return Objects.hash(replay, status, message, variants);
  }

  /** Returns the message, and a line for each variant. */
  @Override
  public String toString() {
    String lead =
        status == Status.ILLEGAL_MOVE
            ? "\nThe game is legal if "
            : status == Status.WRONG_CLAIM
                ? "\nThe claim is right if "
                : "\nThe game ends there if ";
    return message
        + variants.stream()
            .map(variant -> lead + variant + " (" + variant.rules().id() + ").")
            .collect(Collectors.joining());
  }

  private static String word(Status status, Replay replay, Claims claims) {
    Game game = replay.game();
    String winner = claims.winner().map(side -> side + " wins").orElse("Drawn");
    return switch (status) {
      case FINISHED ->
          game.outcome()
              .map(
                  outcome ->
                      outcome
                          + ", because "
                          + outcome.clause().summary()
                          + " ("
                          + outcome.clause().id()
                          + ").")
              .get();
      case UNFINISHED ->
          "Unfinished after "
              + UserText.plural(game.moveCount(), "move")
              + "; "
              + game.toMove()
              + " to move.";
      case RESIGNED ->
          winner
              + (claims.endedOffTheBoard() ? " by resignation" : " by resignation or on time")
              + "; the board is unfinished.";
      case LOST_ON_TIME -> winner + " on time; the board is unfinished.";
      case AGREED_DRAW -> "Drawn by agreement; the board is unfinished.";
      case DECIDED_OTHERWISE ->
          winner + " off the board, which is unfinished; see the Termination tag.";
      case WRONG_CLAIM -> "Wrong claim: " + claims.objection(game) + ".";
      case ILLEGAL_MOVE ->
          "Illegal "
              + replay.fault().get()
              + "."
              + (game.isOver()
                  ? ""
                  : " Legal moves: "
                      + game.legalMoves().stream()
                          .map(pit -> game.preview(pit).toString())
                          .collect(Collectors.joining(" "))
                      + ".");
    };
  }
}
