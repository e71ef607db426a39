package io.mancala.notation;

import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Side;
import io.mancala.internal.text.ResultText;
import io.mancala.internal.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the words of one game's move text into {@link WrittenMove}s. */
final class MoveLexer {
  private static final Pattern MOVE_NUMBER =
      Pattern.compile("\\d{1,6}+(?:\\.++|\\)|:(?!\\d))|\\.++");
  private static final Pattern SWAP = Pattern.compile("(?i)([sn])?swap");
  private static final Pattern SIDED = Pattern.compile("(?i)(?:(s)(?:outh)?|(n)(?:orth)?)?(\\d++)");
  private static final Pattern SIDE_ALONE = Pattern.compile("(?i)(?:s|n|south|north):?");
  private static final Pattern NUMBER = Pattern.compile("\\d++");
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern LETTER = Pattern.compile("([A-Pa-p])(\\+\\d{1,5})?");
  private static final Pattern PLAYOK =
      Pattern.compile("(\\d)(\\d(?:\\(\\d{1,5}\\)|[xX])?)(?!\\d)");
  private static final Pattern DETACHED_EFFECT = Pattern.compile("\\+\\d{1,5}|\\(\\d{1,5}\\)|[xX]");

  final List<WrittenMove> moves = new ArrayList<>();
  private final Notation notation;
  private final int pits;
  private boolean dash;
  private boolean numbered;
  private String pendingSide = "";
  private @Nullable String pendingNumber;
  private int line;
  private int column;

  MoveLexer(Notation notation, int pits) {
    this.notation = notation;
    this.pits = pits;
  }

  /** Returns the result that a word states, or null if it is not one. */
  @Nullable String result(String word, String resultTag) {
    char first = word.charAt(0);
    String result =
        word.length() <= 11 && (first == '*' || first == '½' || Character.isDigit(first))
            ? ResultText.normalise(word)
            : null;
    if (result == null || result.equals(ResultText.UNKNOWN) || result.equals(ResultText.DRAW)) {
      return result;
    }
    if (notation == Notation.IRVING) {
      if (result.equals(word) && word.equals(resultTag)) {
        return result;
      }
      if (moves.isEmpty() || dash || !word.equals(result) || ResultText.isScore(result)) {
        return null;
      }
      throw new NotationException(
          UserText.quote(word)
              + " could be the result or two moves; put the result in a Result tag, or join the"
              + " moves with dashes");
    }
    int highestMove =
        notation.firstCell() >= 0
            ? 2 * pits + 1
            : notation == Notation.NATIVE || notation == Notation.KGP ? pits : 0;
    return !ResultText.isScore(result) || ResultText.larger(result) > highestMove ? result : null;
  }

  /** Reads one folded word, which may hold a move number and several moves. */
  void accept(String written, int atLine, int atColumn) {
    String word = pendingSide + written;
    line = atLine;
    column = atColumn - pendingSide.length();
    pendingSide = "";
    if (attachEffect(word)) {
      return;
    }
    int at = skipMoveNumber(word);
    if (notation == Notation.NATIVE
        && SIDE_ALONE.matcher(word).region(at, word.length()).matches()) {
      pendingSide = word.substring(at, at + 1);
      return;
    }
    boolean adjacent = false;
    while (at < word.length()) {
      char c = word.charAt(at);
      if (c == '-' && !dash && !moves.isEmpty()) {
        dash = true;
        at++;
      } else if (adjacent && (c == '!' || c == '?' || (c == '.' && at == word.length() - 1))) {
        at++;
      } else {
        at = readMove(word, at, adjacent);
        adjacent = true;
      }
    }
  }

  /** Checks what can only be judged once all the words are in. */
  void finish(boolean hasResult) {
    if (!pendingSide.isEmpty()) {
      throw new NotationException(UserText.quote(pendingSide) + " names a side but no pit");
    }
    if (pendingNumber != null
        && !hasResult
        && (moves.isEmpty() || !hasLetter(moves.get(moves.size() - 1)))) {
      throw numberWithoutMove(pendingNumber);
    }
    if (notation == Notation.NATIVE && hasUnmarkedMoveNumbers()) {
      throw new NotationException(
          "the bare numbers 1, 2, ... between the moves could be pits or move numbers; write move"
              + " numbers as 1. 2. or give every move its side");
    }
  }

  boolean isOnBoard(WrittenMove move) {
    return move.pit >= 0 && move.pit <= pits;
  }

  private boolean attachEffect(String word) {
    boolean wanted =
        word.startsWith("+") ? notation == Notation.LETTERS : notation == Notation.PLAYOK;
    if (!wanted
        || moves.isEmpty()
        || !DETACHED_EFFECT.matcher(word).matches()
        || moves.get(moves.size() - 1).effect.length() > 1) {
      return false;
    }
    moves.add(moves.remove(moves.size() - 1).followedBy(word));
    return true;
  }

  private int skipMoveNumber(String word) {
    Matcher number = MOVE_NUMBER.matcher(word);
    if (!number.lookingAt()) {
      return 0;
    }
    if (word.charAt(0) != '.') {
      if (pendingNumber != null) {
        throw numberWithoutMove(pendingNumber);
      }
      boolean gluedToAPit =
          number.end() < word.length() && Character.isDigit(word.charAt(number.end()));
      if (gluedToAPit && !numbered && !word.startsWith("1.") && !word.startsWith("1)")) {
        throw new NotationException(
            UserText.quote(word)
                + " could be a move number and a pit, or two pits; put a space in it");
      }
      numbered = true;
      pendingNumber = number.group();
    }
    return number.end();
  }

  private int readMove(String word, int at, boolean adjacent) {
    Matcher match = SWAP.matcher(word).region(at, word.length());
    WrittenMove.Turn turn = turn(adjacent);
    if (match.lookingAt()) {
      String letter = match.group(1);
      return add(
          match,
          letter == null ? null : letter.equalsIgnoreCase("s") ? Side.SOUTH : Side.NORTH,
          turn,
          Move.SWAP,
          "");
    }
    if (!match.usePattern(pattern()).region(at, word.length()).lookingAt()) {
      throw notAMove(word);
    }
    switch (notation) {
      case NATIVE, KGP -> {
        boolean sided = notation == Notation.NATIVE && match.start(3) > at;
        if (dash && !sided) {
          throw new NotationException(
              "the dash in "
                  + UserText.quote(word)
                  + " is ambiguous: it joins a turn in bins notation and changes player in irving;"
                  + " name the notation, or use spaces");
        }
        Side side = !sided ? null : match.group(1) != null ? Side.SOUTH : Side.NORTH;
        return add(
            match,
            side,
            turn,
            pit(UserText.number(match.group(notation == Notation.NATIVE ? 3 : 0))),
            "");
      }
      case IRVING -> {
        return add(match, null, turn, onBoard(UserText.number(match.group()) + 1), "");
      }
      case LETTERS -> {
        char letter = word.charAt(at);
        return add(
            match,
            letter < 'a' ? Side.SOUTH : Side.NORTH,
            turn,
            onBoard(Character.toLowerCase(letter) - 'a' + 1),
            Objects.toString(match.group(2), ""));
      }
      case PLAYOK -> {
        return add(match, null, turn, pit(UserText.number(match.group(1))), match.group(2));
      }
      default -> {
        return addCell(match, word);
      }
    }
  }

  private int addCell(Matcher match, String word) {
    int cell = UserText.number(match.group()) - notation.firstCell();
    Side side = cell <= pits ? Side.SOUTH : Side.NORTH;
    int pit = onBoard(cell <= pits ? cell + 1 : cell - pits);
    if (dash
        && (notation != Notation.BINS
            || (pit != WrittenMove.NO_PIT && side != moves.get(moves.size() - 1).side))) {
      throw new NotationException(
          "the dash in "
              + UserText.quote(word)
              + " is misplaced: only bins notation has it, between one player's moves");
    }
    return add(match, pit == WrittenMove.NO_PIT ? null : side, WrittenMove.Turn.UNSTATED, pit, "");
  }

  private int add(
      Matcher match, @Nullable Side side, WrittenMove.Turn turn, int pit, String effect) {
    if (moves.size() == GameRecord.MAX_MOVES) {
      throw new LimitExceededException(
          "line " + line + ": a game is limited to " + GameRecord.MAX_MOVES + " moves");
    }
    moves.add(
        new WrittenMove(match.group(), line, column + match.start(), side, turn, pit, effect));
    dash = false;
    pendingNumber = null;
    return match.end();
  }

  private Pattern pattern() {
    return switch (notation) {
      case NATIVE -> SIDED;
      case IRVING -> DIGIT;
      case LETTERS -> LETTER;
      case PLAYOK -> PLAYOK;
      case ARRAY, BINS, OPENSPIEL, KGP -> NUMBER;
    };
  }

  private WrittenMove.Turn turn(boolean adjacent) {
    if (notation != Notation.IRVING) {
      return WrittenMove.Turn.UNSTATED;
    }
    return dash
        ? WrittenMove.Turn.OTHER_PLAYER
        : adjacent ? WrittenMove.Turn.SAME_PLAYER : WrittenMove.Turn.UNSTATED;
  }

  /** In text, 0 is not the swap. */
  private static int pit(int number) {
    return number == 0 ? WrittenMove.NO_PIT : number;
  }

  private int onBoard(int pit) {
    return pit >= 1 && pit <= pits ? pit : WrittenMove.NO_PIT;
  }

  /** Recognises {@code 1 S3 2 S6}: counting numbers, each followed by moves that have sides. */
  private boolean hasUnmarkedMoveNumbers() {
    int numbers = 0;
    for (int i = 0; i < moves.size(); i++) {
      if (hasLetter(moves.get(i))) {
        if (i == 0) {
          return false;
        }
      } else if (moves.get(i).pit != ++numbers
          || i + 1 == moves.size()
          || !hasLetter(moves.get(i + 1))) {
        return false;
      }
    }
    return numbers > 1;
  }

  private static boolean hasLetter(WrittenMove move) {
    return Character.isLetter(move.text.charAt(0));
  }

  private NotationException notAMove(String word) {
    boolean looksLikePlayOk =
        notation != Notation.PLAYOK && word.matches("\\d\\d(\\(\\d+\\)|[xX])");
    return new NotationException(
        UserText.quote(word)
            + " is not a move in "
            + notation
            + " notation"
            + (looksLikePlayOk
                ? "; it looks like playok"
                : notation == Notation.NATIVE
                    ? "; write S3, N3 or 3, and put remarks in {braces}"
                    : ""));
  }

  private static NotationException numberWithoutMove(String number) {
    return new NotationException(
        UserText.quote(number)
            + " looks like a move number, but no move follows it; if it is a pit, leave out the"
            + " mark after it");
  }
}
