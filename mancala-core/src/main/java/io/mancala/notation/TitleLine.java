package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a title from a first line of moves, even one with a slip in it. */
final class TitleLine {
  private static final Pattern STARTS_LIKE_A_MOVE =
      Pattern.compile("(?i)[sn]\\d.*|\\d{1,2}[.)]\\d*|\\d{1,2}(-\\d{1,2})++|\\d\\d(\\(\\d+\\)|x)");

  private TitleLine() {}

  /** Throws if the line could be either, so that moves are never dropped unseen. */
  static boolean isTitle(String line, ReadOptions options) {
    List<String> words = words(line);
    if (words.isEmpty()
        || STARTS_LIKE_A_MOVE.matcher(words.get(0)).matches()
        || areMoves(words.subList(0, 1), options, true)
        || areMoves(words.subList(0, Math.min(2, words.size())), options, false)) {
      return false;
    }
    List<String> afterLabel =
        line.contains(":") ? words(line.substring(line.indexOf(':') + 1)) : List.of();
    int fewestWords = words.get(0).matches("(?i).\\d\\d?|\\d\\d?.|moves:?") ? 2 : 3;
    if ((words.size() >= fewestWords && areMoves(words.subList(1, words.size()), options, true))
        || (afterLabel.size() >= 2 && areMoves(afterLabel.subList(0, 2), options, true))) {
      throw new NotationException(
          UserText.quote(line)
              + " could be a title or moves; put the title on a line of its own, or in {braces}");
    }
    return true;
  }

  private static List<String> words(String line) {
    List<String> words =
        new ArrayList<>(
            Arrays.asList(line.replaceAll("\\{[^{}]*\\}?", " ").split("[ ,;\"|]+", -1)));
    words.removeIf(String::isEmpty);
    return words;
  }

  private static boolean areMoves(List<String> words, ReadOptions options, boolean onBoard) {
    MoveLexer lexer = Draft.guessLexer(options);
    try {
      for (String word : words) {
        if (lexer.result(word, "") != null) {
          return true;
        }
        lexer.accept(word, 1, 1);
      }
    } catch (NotationException e) {
      return false;
    }
    return !lexer.moves.isEmpty()
        && lexer.moves.stream()
            .allMatch(
                move ->
                    lexer.isOnBoard(move) || (!onBoard && Character.isDigit(move.text.charAt(0))));
  }
}
