package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Wording;
import io.mancala.notation.Termination;
import io.mancala.notation.Transcript;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a record says about its own ending, in its Result, Termination and Final tags. */
final class Claims {
  final Termination termination;
  final Result result;
  final @Nullable Setup board;
  private final Transcript transcript;

  /** A malformed claim is an error at once, whether or not the moves get as far as needing it. */
  Claims(Transcript transcript) {
    this.transcript = transcript;
    termination = transcript.termination();
    result = transcript.result();
    board = transcript.finalBoard().orElse(null);
  }

  /** Returns the status of a game whose moves are all legal. */
  Ruling.Status status(Game game) {
    if (!boardHolds(game) || !resultHolds(game)) {
      return Ruling.Status.WRONG_CLAIM;
    }
    if (game.isOver()) {
      return Ruling.Status.FINISHED;
    }
    if (!result.isKnown()) {
      return Ruling.Status.UNFINISHED;
    }
    return switch (termination) {
      case UNSTATED ->
          !result.winner().isPresent()
              ? Ruling.Status.AGREED_DRAW
              : isStopped(game) ? Ruling.Status.DECIDED_OTHERWISE : Ruling.Status.RESIGNED;
      case RESIGNATION -> Ruling.Status.RESIGNED;
      case TIME -> Ruling.Status.LOST_ON_TIME;
      case AGREEMENT -> Ruling.Status.AGREED_DRAW;
      case BOARD, OTHER -> Ruling.Status.DECIDED_OTHERWISE;
    };
  }

  boolean hold(Game game) {
    return status(game) != Ruling.Status.WRONG_CLAIM;
  }

  /** Says what is wrong, given that something is. */
  List<Message> objections(Game game) {
    List<Message> objections = new ArrayList<>();
    if (!boardHolds(game)) {
      String claim = UserText.quote(transcript.tags().getOrDefault("Final", ""));
      String actual = transcript.finalNotation().writePosition(game.position());
      objections.add(Message.of("ruling.wrong-board", "claim", claim, "position", actual));
    }
    if (!resultHolds(game)) {
      Result score = Result.inStores(game.position().counts());
      Outcome outcome = game.outcome().orElse(null);
      objections.add(
          outcome == null
              ? Message.of("ruling.not-over", "claim", result, "score", score)
              : Message.of(
                  "ruling.wrong-result", "claim", result, "score", score, "outcome", outcome));
      if (result.isScore()) {
        Result reversed = Result.score(seeds(result, Side.NORTH), seeds(result, Side.SOUTH));
        int sum = seeds(result, Side.SOUTH) + seeds(result, Side.NORTH);
        int total = Arrays.stream(game.position().counts()).sum();
        if (!reversed.equals(result) && scores(game).contains(reversed)) {
          objections.add(Message.of("ruling.score-reversed"));
        } else if (sum != total && sum != total - game.position().seedsInPlay()) {
          objections.add(Message.of("ruling.score-sum", "sum", sum, "total", total));
        }
      }
    }
    return objections;
  }

  private static int seeds(Result score, Side side) {
    return score.seeds(side).getAsInt();
  }

  /** Says which of two true scores is claimed, where a game has two; else nothing. */
  String whichScore(Game game, Wording wording) {
    Result before = Result.inStores(game.countsAsLeft());
    Result after = Result.inStores(game.position().counts());
    if (!result.isScore() || before.equals(after)) {
      return "";
    }
    String key = result.equals(before) ? "ruling.before-gathering" : "ruling.after-gathering";
    return " " + wording.say(key, "before", before, "after", after);
  }

  /** Returns the scores that players could give for a game as it stands. */
  private static List<Result> scores(Game game) {
    return Stream.of(game.position().counts(), game.countsAsLeft(), ifStopped(game))
        .map(Result::inStores)
        .collect(Collectors.toList());
  }

  /** Returns the counts once each player has kept their row, if the rules let them stop so. */
  private static int[] ifStopped(Game game) {
    Ruleset rules = game.rules();
    int[] counts = game.position().counts();
    if (game.isOver() || !rules.traits().has(Trait.MAY_STOP_EARLY)) {
      return counts;
    }
    int[] gathered = new int[counts.length];
    for (int at = 0; at < counts.length; at++) {
      gathered[Cell.storeOf(Cell.at(at, rules).side()).index(rules)] += counts[at];
    }
    return gathered;
  }

  /** Returns whether the score is that of players who stopped, and each kept their row. */
  boolean isStopped(Game game) {
    Result score = Result.inStores(ifStopped(game));
    boolean isShown = board != null && board.isMarkedOver() && result.isKnown();
    return !game.isOver()
        && game.rules().traits().has(Trait.MAY_STOP_EARLY)
        && termination != Termination.BOARD
        && (result.equals(score) || (isShown && score.implies(result)));
  }

  boolean resultHolds(Game game) {
    if (!result.isScore()) {
      return game.isOver()
          ? Result.by(game.position().margin()).implies(result)
          : !result.isKnown() || termination != Termination.BOARD;
    }
    boolean hasEnded =
        game.isOver() || (termination != Termination.BOARD && termination != Termination.UNSTATED);
    return isStopped(game) || (hasEnded && scores(game).contains(result));
  }

  /** The board as the last move leaves it is true, before the rows are gathered or after. */
  boolean boardHolds(Game game) {
    Position end = game.position();
    if (board == null || Arrays.equals(board.counts(), end.counts())) {
      return board == null || board.describes(end);
    }
    if (isStopped(game)) {
      return Arrays.equals(board.counts(), ifStopped(game));
    }
    return game.lastMove()
        .map(last -> Arrays.equals(board.counts(), last.countsBeforeSweep()))
        .orElseGet(() -> end.isOver() && sweepsTo(board, end));
  }

  /** Returns whether the board holds, and has any sweep that the rules insist on. */
  boolean boardIsComplete(Game game) {
    int[] counts = Objects.requireNonNull(board).counts();
    return boardHolds(game)
        && (Arrays.equals(counts, game.position().counts())
            || Arrays.equals(counts, game.countsAsLeft()));
  }

  private static boolean sweepsTo(Setup board, Position end) {
    Setup same = board.withRules(end.rules());
    return Arrays.stream(board.counts()).asLongStream().sum() == Arrays.stream(end.counts()).sum()
        && Stream.of(Side.values())
            .anyMatch(side -> same.withToMove(side).position().equals(Optional.of(end)));
  }
}
