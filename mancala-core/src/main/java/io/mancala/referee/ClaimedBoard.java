package io.mancala.referee;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Layout;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A position that someone claims. It is well formed, but need not be possible: it may be unswept,
 * say.
 */
final class ClaimedBoard {
  private static final Pattern SHAPE =
      Pattern.compile("([\\d,]+):(\\d+)/([\\d,]+):(\\d+)/([sn-])(?:/([^/]+))?");

  /** As {@link Position#counts()}. */
  final int[] counts;

  /** Null for a game that is over. */
  private final @Nullable Side toMove;

  private final String extraState;

  ClaimedBoard(Ruleset rules, String written) {
    String text =
        UserText.fold(written).replace(" ", "").replace(';', ',').toLowerCase(Locale.ROOT);
    Matcher parts = SHAPE.matcher(text);
    if (!parts.matches() || parts.group(1).split(",", -1).length != rules.pits()) {
      throw malformed(rules, written);
    }
    counts =
        Arrays.stream(text.substring(0, parts.end(4)).split("[,:/]", -1))
            .mapToInt(UserText::number)
            .toArray();
    toMove =
        parts.group(5).equals("-") ? null : parts.group(5).equals("s") ? Side.SOUTH : Side.NORTH;
    extraState = Objects.toString(parts.group(6), "");
    if (counts.length != Layout.turn(rules.pits())
        || Arrays.stream(counts).anyMatch(count -> count < 0)) {
      throw malformed(rules, written);
    }
  }

  boolean hasTurnOf(Position position) {
    return toMove == null ? position.isOver() : position.isToMove(toMove);
  }

  boolean matches(Position position) {
    try {
      return Arrays.equals(counts, position.counts())
          && hasTurnOf(position)
          && position.withExtraState(extraState).equals(position);
    } catch (NotationException impossible) {
      return false;
    }
  }

  private static NotationException malformed(Ruleset rules, String written) {
    return new NotationException(
        NotationException.Code.BAD_POSITION,
        "the claimed position "
            + UserText.quote(written)
            + " is not written like "
            + rules.start());
  }
}
