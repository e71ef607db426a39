package io.mancala.notation;

import io.mancala.Result;
import io.mancala.notation.dialects.Tags;
import io.mancala.notation.reading.FreeText;
import io.mancala.text.UserText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Why a recorded game is over. */
public enum Termination {
  /** It was played to its end. */
  BOARD("normal", "normal"),
  /** A player resigned. */
  RESIGNATION(
      "resignation", "resign|(.* )?(resign(s|ed|ation)|by resign)( (at|on|after|in|by) .*)?"),
  /** A player ran out of time. */
  TIME(
      "time",
      "(on )?time|time ?out|time forfeit|out ?of ?time|clock|flag(ged|"
          + " fall)?|.*\\b((won|wins?|lost|loses|loss|forfeit(s|ed)?) (on|by) time|ran out of"
          + " time)"),
  /** The players agreed a draw. */
  AGREEMENT("agreement", "(.* )?agree(d|ment)?( (a )?draw)?"),
  /** Something else, which the {@code Termination} tag may tell. */
  OTHER("other", ".*\\b(no|not|never|without|refused|\\w+n t)\\b.*"),
  /** The record has a result on an unfinished board, and does not say why. */
  UNSTATED("", "");

  /** What we write in the tag. */
  final String word;

  private final String phrases;

  Termination(String word, String phrases) {
    this.word = word;
    this.phrases = phrases;
  }

  /**
   * Reads a record's tag by its whole words. What matches no kind or more than one, or does not fit
   * the result, is {@link #OTHER}.
   */
  static Termination read(Map<String, String> tags, Result result) {
    String tag = tags.getOrDefault(Tags.TERMINATION, "");
    String words =
        UserText.fold(tag).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]++", " ").trim();
    List<Termination> kinds =
        words.length() > 200
            ? List.of()
            : Arrays.stream(values())
                .filter(kind -> words.matches(kind.phrases))
                .collect(Collectors.toList());
    return kinds.size() == 1
            && kinds.get(0).fits(result)
            && !new FreeText(0, tag).deniesWinner(result)
        ? kinds.get(0)
        : OTHER;
  }

  private boolean fits(Result result) {
    return switch (this) {
      case RESIGNATION, TIME -> !result.verdict().equals(Result.DRAW);
      case AGREEMENT -> !result.winner().isPresent();
      default -> true;
    };
  }
}
