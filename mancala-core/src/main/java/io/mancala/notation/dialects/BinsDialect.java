package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.Ruleset;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Wikipedia's: cells from 1, with a dash between the moves of one turn. */
public final class BinsDialect extends ArrayDialect {
  /** Numbers the cells from 1. */
  public BinsDialect() {
    super(1);
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    Meaning cell = super.read(match, rules, separator);
    return separator == Separator.DASH ? cell.in(Meaning.Turn.SAME_PLAYER) : cell;
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return previous == null ? "" : previous.earnsExtraMove() ? "-" : " ";
  }
}
