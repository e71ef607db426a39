package io.mancala.referee;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.Wording;
import io.mancala.internal.Layout;
import io.mancala.internal.Lent;
import io.mancala.internal.Message;
import io.mancala.internal.Result;
import io.mancala.internal.Setup;
import io.mancala.internal.Trait;
import io.mancala.internal.Traits;
import io.mancala.internal.text.UserText;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Termination;
import io.mancala.notation.Transcript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a record says about its own ending, in its Result, Termination and Final tags. */
final class Claims {
  static final Lent.Reader<ReadOptions, Transcript, Game, Position> READER =
      Lent.reader(ReadOptions.defaults());

  final Termination termination;
  final Result result;
  final @Nullable Setup board;
  private final Transcript transcript;

  /** A malformed claim is an error at once, whether or not the moves get as far as needing it. */
  Claims(Transcript transcript) {
    this.transcript = transcript;
    termination = transcript.termination();
    result = READER.result(transcript);
    board = READER.finalBoard(transcript);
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
      case UNSTATED -> winner().isPresent() ? Ruling.Status.RESIGNED : Ruling.Status.AGREED_DRAW;
      case RESIGNATION -> Ruling.Status.RESIGNED;
      case TIME -> Ruling.Status.LOST_ON_TIME;
      case AGREEMENT -> Ruling.Status.AGREED_DRAW;
      case BOARD, OTHER -> Ruling.Status.DECIDED_OTHERWISE;
    };
  }

  boolean hold(Game game) {
    return status(game) != Ruling.Status.WRONG_CLAIM;
  }

  /** Returns who won by the record's own word. */
  Optional<Side> winner() {
    return result.winner(Side.SOUTH, Side.NORTH);
  }

  /** Says what is wrong, given that something is. */
  List<Message> objections(Game game) {
    List<Message> objections = new ArrayList<>();
    if (!boardHolds(game)) {
      objections.add(
          new Message(
              "ruling.wrong-board",
              "claim",
              UserText.quote(transcript.tags().getOrDefault("Final", "")),
              "position",
              READER.quote(transcript, game.position())));
    }
    if (!resultHolds(game)) {
      Result score = score(game.position().counts());
      objections.add(
          new Message(
              game.isOver() ? "ruling.wrong-result" : "ruling.not-over",
              "claim",
              result,
              "score",
              score,
              "outcome",
              game.outcome().map(Object.class::cast).orElse("")));
      Result reversed = Result.score(/* south= */ result.north, /* north= */ result.south);
      int sum = result.south + result.north;
      int total = Arrays.stream(game.position().counts()).sum();
      if (result.isScore()
          && !reversed.equals(result)
          && (reversed.equals(score) || reversed.equals(score(ungathered(game))))) {
        objections.add(new Message("ruling.score-reversed"));
      } else if (result.isScore() && sum != total && sum != score.south + score.north) {
        objections.add(new Message("ruling.score-sum", "sum", sum, "total", total));
      }
    }
    return objections;
  }

  /** Says which of two true scores is claimed, where a game has two; else nothing. */
  String whichScore(Game game, Wording wording) {
    Result before = score(ungathered(game));
    Result after = score(game.position().counts());
    if (!result.isScore() || before.equals(after)) {
      return "";
    }
    return " "
        + wording.say(
            result.equals(before) ? "ruling.before-gathering" : "ruling.after-gathering",
            "before",
            before,
            "after",
            after);
  }

  /**
   * Returns the counts at which other programs stop. At a majority in Oware or Togyzkumalak, that
   * is before the rows are gathered.
   */
  private static int[] ungathered(Game game) {
    boolean stopsEarly =
        !Traits.of(game.rules()).has(Trait.KALAH)
            && game.moveCount() > 0
            && game.outcome()
                .filter(outcome -> outcome.reason() == Outcome.Reason.MAJORITY)
                .isPresent();
    return stopsEarly ? beforeSweep(game.lastMove().get()) : game.position().counts();
  }

  static int[] beforeSweep(Move move) {
    return countsAfter(move, step -> step.kind() != Step.Kind.SWEEP);
  }

  /** Returns the counts after a move's steps, up to the first that is not wanted. */
  static int[] countsAfter(Move move, Predicate<Step> wanted) {
    StepFrame last = null;
    for (StepFrame frame : move.frames()) {
      if (!wanted.test(frame.step())) {
        break;
      }
      last = frame;
    }
    return last == null ? move.before().counts() : last.counts();
  }

  boolean resultHolds(Game game) {
    if (!result.isScore()) {
      return game.isOver()
          ? Result.by(game.position().margin()).implies(result)
          : !result.isKnown() || termination != Termination.BOARD;
    }
    return (game.isOver()
            || (termination != Termination.BOARD && termination != Termination.UNSTATED))
        && (result.equals(score(game.position().counts()))
            || result.equals(score(ungathered(game))));
  }

  /** The board as the last move leaves it is true, before the rows are gathered or after. */
  boolean boardHolds(Game game) {
    Position end = game.position();
    if (board == null || Arrays.equals(board.counts, end.counts())) {
      return board == null || matches(board, end);
    }
    return game.lastMove()
        .map(last -> Arrays.equals(board.counts, beforeSweep(last)))
        .orElseGet(() -> end.isOver() && sweepsTo(board, end));
  }

  private static boolean sweepsTo(Setup board, Position end) {
    return Arrays.stream(board.counts).asLongStream().sum() == Arrays.stream(end.counts()).sum()
        && IntStream.of(0, 1)
            .anyMatch(
                side ->
                    end.equals(
                        new Setup(board.counts, side, board.extra, false).under(end).position));
  }

  /** Returns whether all that a board says is true of a position. */
  static boolean matches(Setup board, Position position) {
    int turn = position.isOver() ? Layout.OVER : position.isToMove(Side.SOUTH) ? 0 : 1;
    return Arrays.equals(board.counts, position.counts())
        && hasTurnOf(board, position)
        && (board.extra == null
            || position.equals(
                new Setup(board.counts, turn, board.extra, true).under(position).position)
            || (board.extra.isEmpty() && position.rules().extraState().cellsPerSide() == 0));
  }

  static boolean hasTurnOf(Setup board, Position position) {
    return position.isOver()
        ? board.turn == Layout.OVER || !board.marksEnding
        : board.turn == Setup.UNSTATED || board.turn == (position.isToMove(Side.SOUTH) ? 0 : 1);
  }

  private static Result score(int[] counts) {
    return Result.score(counts[counts.length / 2 - 1], counts[counts.length - 1]);
  }
}
