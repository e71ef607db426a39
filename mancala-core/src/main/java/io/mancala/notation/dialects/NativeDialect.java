package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code S3 S6}, or {@code 3 6}. */
class NativeDialect implements Dialect {
  private static final Pattern MOVE = Pattern.compile("(?i)(?:(s)(?:outh)?|(n)(?:orth)?)?(\\d++)");

  @Override
  public Pattern move() {
    return MOVE;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    Side side = match.group(1) != null ? Side.SOUTH : match.group(2) != null ? Side.NORTH : null;
    return Meaning.numbered(side, match.group(3));
  }

  @Override
  public @Nullable NotationException misjoined(
      Meaning move, Separator separator, @Nullable Meaning before) {
    return separator != Separator.DASH || move.side != null
        ? null
        : new NotationException(
            NotationException.Code.AMBIGUOUS,
            "has a dash, which is ambiguous: it joins a turn in bins notation and changes player in"
                + " irving; name the notation, or use spaces");
  }

  @Override
  public String write(Move move) {
    return (move.side() == Side.SOUTH ? "S" : "N") + Move.pitNumber(move.pit());
  }

  @Override
  public boolean isResult(Result word, Ruleset rules, boolean tagged, boolean afterMove) {
    return Dialect.exceeds(word, rules.pits());
  }
}
