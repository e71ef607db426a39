package io.mancala.referee;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.internal.Typed;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A position that someone claims. It is well formed, but need not be possible: it may be unswept,
 * say.
 */
final class ClaimedBoard {
  private static final Pattern SHAPE =
      Pattern.compile("([\\d,]++):(\\d++)/([\\d,]++):(\\d++)/([sn-])(/[^/]++)?");

  /** South's pits and store, then North's. */
  final int[] counts;

  /** S, N or -, in lower case. */
  final String turn;

  private final String text;

  ClaimedBoard(Ruleset rules, String written) {
    text = plain(written);
    Matcher parts = SHAPE.matcher(text);
    if (!parts.matches() || parts.group(1).split(",", -1).length != rules.pits()) {
      throw malformed(rules, written);
    }
    counts =
        Arrays.stream(text.substring(0, parts.end(4)).split("[,:/]", -1))
            .mapToInt(Typed::number)
            .toArray();
    turn = parts.group(5);
    if (counts.length != 2 * rules.pits() + 2
        || Arrays.stream(counts).anyMatch(count -> count < 0)) {
      throw malformed(rules, written);
    }
  }

  static ClaimedBoard of(Position position) {
    return new ClaimedBoard(position.rules(), position.toString());
  }

  boolean matches(Position position) {
    ClaimedBoard actual = of(position);
    return Arrays.equals(counts, actual.counts)
        && turn.equals(actual.turn)
        && (extra().equals(actual.extra()) || parsesTo(position));
  }

  private String extra() {
    return text.substring(text.indexOf('/', text.indexOf('/') + 1) + 2);
  }

  private boolean parsesTo(Position position) {
    try {
      return Position.parse(position.rules(), text).equals(position);
    } catch (MancalaException impossible) {
      return false;
    }
  }

  private static String plain(String text) {
    return Typed.fold(text).replace(" ", "").replace(';', ',').toLowerCase(Locale.ROOT);
  }

  private static NotationException malformed(Ruleset rules, String written) {
    return new NotationException(
        "the claimed position " + Typed.quote(written) + " is not written like " + rules.start());
  }
}
