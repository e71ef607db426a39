package io.mancala.notation;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.text.ResultText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code S3 S6}, or {@code 3 6}. */
class NativeDialect implements Dialect {
  private static final Pattern MOVE = Pattern.compile("(?i)(?:(s)(?:outh)?|(n)(?:orth)?)?(\\d++)");

  @Override
  public Pattern move() {
    return MOVE;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Joint joint) {
    Side side = match.group(1) != null ? Side.SOUTH : match.group(2) != null ? Side.NORTH : null;
    if (joint == Joint.DASH && side == null) {
      throw new NotationException(
          NotationException.Code.AMBIGUOUS,
          "has a dash, which is ambiguous: it joins a turn in bins notation and changes player in"
              + " irving; name the notation, or use spaces");
    }
    return Meaning.numbered(side, match.group(3));
  }

  @Override
  public String write(Move move) {
    return move.toString();
  }

  @Override
  public boolean isResult(String word, Ruleset rules, String resultTag, boolean afterMove) {
    return ResultText.exceeds(word, rules.pits());
  }
}
