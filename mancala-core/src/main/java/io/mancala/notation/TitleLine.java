package io.mancala.notation;

import io.mancala.NotationException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a title from a first line of moves, even one with a slip in it. */
final class TitleLine {
  private static final Pattern SIDED_START = Pattern.compile("(?i)[sn]\\d.*");

  private TitleLine() {}

  static boolean isTitle(String line, ReadOptions options) {
    List<String> words =
        new ArrayList<>(
            Arrays.asList(line.replaceAll("\\{[^{}]*\\}?", " ").split("[ ,;\"|]+", -1)));
    words.removeIf(String::isEmpty);
    if (words.isEmpty() || SIDED_START.matcher(words.get(0)).matches()) {
      return false;
    }
    boolean beginsWithMove =
        areMoves(words.subList(0, 1), options, true)
            || areMoves(words.subList(0, Math.min(2, words.size())), options, false);
    boolean onlyTheFirstIsWrong =
        words.size() > 2 && areMoves(words.subList(1, words.size()), options, true);
    return !beginsWithMove
        && !onlyTheFirstIsWrong
        && !words.get(0).matches("\\d{1,2}[.)]\\d*|\\d{1,2}(-\\d{1,2})+|\\d\\d(\\(\\d+\\)|[xX])");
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
