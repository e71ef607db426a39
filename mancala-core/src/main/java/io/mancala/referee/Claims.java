package io.mancala.referee;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.internal.text.ResultText;
import io.mancala.internal.text.UserText;
import io.mancala.notation.Notation;
import io.mancala.notation.Transcript;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a record says about its own ending, in its Result, Termination and Final tags. */
final class Claims {
  private final Transcript transcript;
  private final String result;
  private final String termination;
  private final @Nullable String board;

  Claims(Transcript transcript) {
    this.transcript = transcript;
    result = transcript.tags().getOrDefault("Result", ResultText.UNKNOWN);
    termination = transcript.tags().getOrDefault("Termination", "").toLowerCase(Locale.ROOT);
    board = transcript.tags().get("Final");
    // A malformed claim is an error at once, whether or not the moves get as far as needing it.
    boardHolds(transcript.start());
  }

  /** Returns the status of a game whose moves are all legal. */
  Ruling.Status status(Game game) {
    Position end = game.position();
    if (!boardHolds(end) || !resultHolds(end)) {
      return Ruling.Status.WRONG_CLAIM;
    }
    if (end.isOver()) {
      return Ruling.Status.FINISHED;
    }
    if (result.equals(ResultText.UNKNOWN)) {
      return Ruling.Status.UNFINISHED;
    }
    if (!winner().isPresent()) {
      return !endedOffTheBoard() || termination.contains("agree")
          ? Ruling.Status.AGREED_DRAW
          : Ruling.Status.DECIDED_OTHERWISE;
    }
    if (termination.contains("time")) {
      return Ruling.Status.LOST_ON_TIME;
    }
    return !endedOffTheBoard() || termination.contains("resign")
        ? Ruling.Status.RESIGNED
        : Ruling.Status.DECIDED_OTHERWISE;
  }

  boolean hasBoard() {
    return board != null;
  }

  boolean hold(Game game) {
    return status(game) != Ruling.Status.WRONG_CLAIM;
  }

  /** Returns whether the record says that the game ended off the board. */
  boolean endedOffTheBoard() {
    return !termination.isEmpty() && !termination.equals("normal");
  }

  /** Returns who won by the record's own word. */
  Optional<Side> winner() {
    String verdict = ResultText.verdict(result);
    return verdict.equals(ResultText.SOUTH_WINS)
        ? Optional.of(Side.SOUTH)
        : verdict.equals(ResultText.NORTH_WINS) ? Optional.of(Side.NORTH) : Optional.empty();
  }

  /** Says what is wrong, given that something is. */
  String objection(Game game) {
    Position end = game.position();
    if (!boardHolds(end)) {
      return "the claimed final position is "
          + UserText.quote(String.valueOf(board))
          + ", but the moves lead to "
          + end;
    }
    return "the claimed result is "
        + result
        + ", but "
        + game.outcome()
            .map(outcome -> "the game ends " + score(end) + ": " + outcome)
            .orElse("the game is not over; the stores stand at " + score(end));
  }

  private boolean resultHolds(Position end) {
    if (result.equals(ResultText.UNKNOWN)) {
      return true;
    }
    if (end.isOver()) {
      return result.equals(
          ResultText.isScore(result)
              ? score(end)
              : ResultText.of(end.store(Side.SOUTH), end.store(Side.NORTH)));
    }
    return ResultText.isScore(result)
        ? endedOffTheBoard() && result.equals(score(end))
        : !termination.equals("normal");
  }

  private boolean boardHolds(Position end) {
    if (board == null) {
      return true;
    }
    if (UserText.fold(board).contains("/")) {
      return new ClaimedBoard(end.rules(), board).matches(end);
    }
    Notation notation = transcript.notation();
    for (Side side : end.isOver() ? Side.values() : new Side[] {end.toMove()}) {
      Position claimed = notation.readPosition(end.rules(), board, side);
      if (notation.writePosition(claimed).equals(notation.writePosition(end))) {
        return true;
      }
    }
    return false;
  }

  private static String score(Position end) {
    return end.store(Side.SOUTH) + "-" + end.store(Side.NORTH);
  }
}
