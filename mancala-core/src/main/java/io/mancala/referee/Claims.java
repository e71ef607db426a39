package io.mancala.referee;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.Wording;
import io.mancala.internal.text.ResultText;
import io.mancala.internal.text.UserText;
import io.mancala.notation.Termination;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a record says about its own ending, in its Result, Termination and Final tags. */
final class Claims {
  final Termination termination;
  private final Transcript transcript;
  private final String result;
  private final @Nullable String board;

  Claims(Transcript transcript) {
    this.transcript = transcript;
    result = transcript.tags().getOrDefault("Result", ResultText.UNKNOWN);
    termination = transcript.termination();
    board = transcript.tags().get("Final");
    // A malformed claim is an error at once, whether or not the moves get as far as needing it.
    boardHolds(Game.from(transcript.start()));
  }

  /** Returns the status of a game whose moves are all legal. */
  Ruling.Status status(Game game) {
    if (!boardHolds(game) || !resultHolds(game)) {
      return Ruling.Status.WRONG_CLAIM;
    }
    if (game.isOver()) {
      return Ruling.Status.FINISHED;
    }
    if (result.equals(ResultText.UNKNOWN)) {
      return Ruling.Status.UNFINISHED;
    }
    boolean won = winner().isPresent();
    return switch (termination) {
      case UNSTATED -> won ? Ruling.Status.RESIGNED : Ruling.Status.AGREED_DRAW;
      case RESIGNATION -> won ? Ruling.Status.RESIGNED : Ruling.Status.DECIDED_OTHERWISE;
      case TIME -> won ? Ruling.Status.LOST_ON_TIME : Ruling.Status.DECIDED_OTHERWISE;
      case AGREEMENT -> won ? Ruling.Status.DECIDED_OTHERWISE : Ruling.Status.AGREED_DRAW;
      case BOARD, OTHER -> Ruling.Status.DECIDED_OTHERWISE;
    };
  }

  boolean hasBoard() {
    return board != null;
  }

  boolean hold(Game game) {
    return status(game) != Ruling.Status.WRONG_CLAIM;
  }

  /** Returns who won by the record's own word. */
  Optional<Side> winner() {
    String verdict = ResultText.verdict(result);
    return verdict.equals(ResultText.SOUTH_WINS)
        ? Optional.of(Side.SOUTH)
        : verdict.equals(ResultText.NORTH_WINS) ? Optional.of(Side.NORTH) : Optional.empty();
  }

  /** Says what is wrong, given that something is. */
  String objection(Game game, Wording wording) {
    if (!boardHolds(game)) {
      return wording.say(
          "ruling.wrong-board",
          "claim",
          UserText.quote(String.valueOf(board)),
          "position",
          game.position());
    }
    return wording.say(
        game.isOver() ? "ruling.wrong-result" : "ruling.not-over",
        "claim",
        result,
        "score",
        score(game.position().counts()),
        "outcome",
        game.outcome().map(outcome -> outcome.toString(wording)).orElse(""));
  }

  /** Says which of two true scores is claimed, where a game has two; else nothing. */
  String whichScore(Game game, Wording wording) {
    String before = score(ungathered(game));
    String after = score(game.position().counts());
    if (!ResultText.isScore(result) || before.equals(after)) {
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
        !(game.rules() instanceof KalahRules)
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

  private boolean resultHolds(Game game) {
    if (result.equals(ResultText.UNKNOWN)) {
      return true;
    }
    if (!ResultText.isScore(result)) {
      return game.isOver()
          ? result.equals(ResultText.of(game.position().margin(), 0))
          : termination != Termination.BOARD;
    }
    return (game.isOver()
            || (termination != Termination.BOARD && termination != Termination.UNSTATED))
        && (result.equals(score(game.position().counts()))
            || result.equals(score(ungathered(game))));
  }

  private boolean boardHolds(Game game) {
    Position end = game.position();
    if (board == null) {
      return true;
    }
    if (UserText.isPositionText(board)) {
      ClaimedBoard claimed = new ClaimedBoard(end.rules(), board);
      return claimed.matches(end)
          || (!Arrays.equals(claimed.counts, end.counts())
              && Arrays.equals(claimed.counts, ungathered(game)));
    }
    NotationException malformed = null;
    int read = 0;
    for (Side side : Side.values()) {
      try {
        Position claimed = transcript.notation().readPosition(end.rules(), board, side);
        read++;
        if (Arrays.equals(claimed.counts(), end.counts())
            && (end.isOver() ? claimed.isOver() : claimed.isToMove(end.toMove()))) {
          return true;
        }
      } catch (NotationException e) {
        // Under some rules only one side can be to move on a board.
        malformed = e;
      }
    }
    if (read == 0) {
      throw Objects.requireNonNull(malformed);
    }
    return false;
  }

  private static String score(int[] counts) {
    return counts[counts.length / 2 - 1] + "-" + counts[counts.length - 1];
  }
}
