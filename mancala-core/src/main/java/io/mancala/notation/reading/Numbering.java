package io.mancala.notation.reading;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.notation.dialects.Meaning;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells move numbers from moves, and refuses what cannot be told. */
final class Numbering {
  /** Numbers that were read as move numbers, but do not fit the count. */
  final List<WrittenMove> misfits = new ArrayList<>();

  private @Nullable WrittenMove latest;
  private int movesBeforeLatest;

  /**
   * Takes a number that is marked as one, as {@code 2.} is, and returns any fault.
   *
   * @param glued whether a digit follows the mark at once
   */
  @Nullable NotationException add(WrittenMove number, boolean glued, int movesSoFar) {
    int value = number.meaning.pit;
    int before = latest == null ? 0 : latest.meaning.pit;
    if (latest != null && movesSoFar == movesBeforeLatest) {
      return withoutMove(latest);
    }
    if (glued && latest == null && value != 1) {
      return MoveLexer.ambiguous(
          number.text, "could be a move number and a pit, or two pits; put a space in it");
    }
    boolean inSequence =
        latest == null ? value == 1 && movesSoFar == 0 : value == before + 1 || value == before;
    if (!inSequence && misfits.isEmpty()) {
      misfits.add(number);
    }
    latest = number;
    movesBeforeLatest = movesSoFar;
    return null;
  }

  /** Judges the bare numbers, once all the moves are in. */
  void finish(List<WrittenMove> moves, boolean hasResult) {
    if (latest != null && moves.size() == movesBeforeLatest) {
      if (!hasResult && (moves.isEmpty() || !hasLetter(moves.get(moves.size() - 1)))) {
        throw withoutMove(latest);
      }
      misfits.add(latest);
    }
    if (countsSidedMoves(moves)) {
      throw new NotationException(
              NotationException.Code.AMBIGUOUS,
              "the bare numbers 1, 2, ... between the moves could be pits or move numbers; write"
                  + " move numbers as 1. 2. or give every move its side")
          .at(moves.get(0).line, moves.get(0).column);
    }
  }

  /** Returns whether some of the moves could be move numbers with no mark. */
  boolean mayBeUnmarked(List<WrittenMove> moves) {
    return latest == null && (countsLines(moves) || countsEveryOther(moves));
  }

  /** Recognises {@code 1 S3 2 S6}: counting numbers, each followed by moves that have sides. */
  private static boolean countsSidedMoves(List<WrittenMove> moves) {
    int numbers = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (hasLetter(moves.get(i))
          ? i == 0
          : value(moves.get(i)) != ++numbers
              || i + 1 == moves.size()
              || !hasLetter(moves.get(i + 1))) {
        return false;
      }
    }
    return numbers > 1;
  }

  /** Recognises lines whose first numbers count up from 0 or 1, each with more after it. */
  private static boolean countsLines(List<WrittenMove> moves) {
    int lines = 0;
    for (int i = 0; i < moves.size(); i++) {
      WrittenMove move = moves.get(i);
      if (i == 0 || move.line != moves.get(i - 1).line) {
        boolean more = i + 1 < moves.size() && moves.get(i + 1).line == move.line;
        if (!counts(moves.get(0), move, lines++)
            || !(more || (lines > 2 && i + 1 == moves.size()))) {
          return false;
        }
      }
    }
    return lines > 1
        || (moves.size() == 2 && value(moves.get(0)) == 1 && moves.get(1).meaning.pit != Move.SWAP);
  }

  /** Recognises {@code 1 3 2 6 3 2}. */
  private static boolean countsEveryOther(List<WrittenMove> moves) {
    return moves.size() >= 6
        && IntStream.range(0, moves.size() / 2)
            .allMatch(i -> counts(moves.get(0), moves.get(2 * i), i));
  }

  private static boolean counts(WrittenMove first, WrittenMove move, int place) {
    return value(first) >= 0
        && value(first) <= 1
        && value(move) == value(first) + place
        && move.meaning.turn == Meaning.Turn.UNSTATED;
  }

  private static int value(WrittenMove move) {
    return UserText.number(UserText.fold(move.text));
  }

  private static boolean hasLetter(WrittenMove move) {
    return Character.isLetter(move.text.charAt(0));
  }

  private static NotationException withoutMove(WrittenMove number) {
    return MoveLexer.ambiguous(
            number.text,
            "looks like a move number, but no move follows it; if it is a pit, leave out the mark"
                + " after it")
        .at(number.line, number.column);
  }
}
