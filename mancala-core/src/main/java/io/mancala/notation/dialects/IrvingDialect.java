package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.text.UserText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** That of Irving, Donkers and Uiterwijk: pits from 0, with a dash where the player changes. */
public final class IrvingDialect implements Dialect {
  private static final Pattern DIGIT = Pattern.compile("\\d");

  @Override
  public Pattern move() {
    return DIGIT;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    return Meaning.of(null, UserText.number(match.group()) + 1, rules)
        .in(
            switch (separator) {
              case DASH -> Meaning.Turn.OTHER_PLAYER;
              case NOTHING -> Meaning.Turn.SAME_PLAYER;
              case SPACE -> Meaning.Turn.UNSTATED;
            });
  }

  @Override
  public String write(Move move) {
    return Integer.toString(Move.pitNumber(move.pit()) - 1);
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return previous == null || previous.earnsExtraMove() ? "" : "-";
  }

  @Override
  public boolean isResult(Result word, Ruleset rules, boolean tagged, boolean afterMove) {
    if (afterMove && !tagged && !word.isScore()) {
      throw new NotationException(
          NotationException.Code.AMBIGUOUS,
          "could be the result or two moves; put the result in a Result tag, or join the moves with"
              + " dashes");
    }
    return tagged;
  }

  @Override
  public int mostPits() {
    return 10;
  }
}
