package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Side;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Capitals for South's pits and small letters for North's, perhaps with the seeds taken: {@code
 * F+2}.
 */
public class LettersDialect implements Dialect {
  private static final Pattern EFFECT = Pattern.compile("\\+\\d{1,5}");
  private static final Pattern MOVE = Pattern.compile("([A-Pa-p])(" + EFFECT + ")?");

  @Override
  public Pattern move() {
    return MOVE;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    char letter = match.group(1).charAt(0);
    return Meaning.of(
            letter < 'a' ? Side.SOUTH : Side.NORTH, Character.toLowerCase(letter) - 'a' + 1, rules)
        .with(match.group(2));
  }

  @Override
  public String write(Move move) {
    return Character.toString(
        (char) ((move.side() == Side.NORTH ? 'a' : 'A') + Move.pitNumber(move.pit()) - 1));
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return previous == null || (previous.earnsExtraMove() && move.pit() != Move.SWAP) ? "" : " ";
  }

  @Override
  public Pattern effect() {
    return EFFECT;
  }

  /** After the last move, Aualé counts in what the mover gathers. */
  @Override
  public @Nullable String corrected(String effect, Move move) {
    int gained = move.after().store(move.side()) - move.before().store(move.side());
    String captured = "+" + move.captured();
    return effect.equals(captured) || (move.after().isOver() && effect.equals("+" + gained))
        ? null
        : captured;
  }
}
