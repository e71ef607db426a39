package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Step;
import io.mancala.rules.Rulesets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PlayOK's Togyzkumalak: starting pit, landing pit, then the mover's new total or {@code X}. */
final class PlayOkDialect implements Dialect {
  private static final Pattern EFFECT = Pattern.compile("\\(\\d{1,5}\\)|[xX]");
  private static final Pattern MOVE = Pattern.compile("(\\d)(\\d(?:" + EFFECT + ")?)(?!\\d)");

  @Override
  public Pattern move() {
    return MOVE;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    return Meaning.numbered(null, match.group(1)).with(match.group(2));
  }

  @Override
  public String write(Move move) {
    return move.pit() + tail(move);
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return Dialect.numbered(previous, round);
  }

  @Override
  public Pattern effect() {
    return EFFECT;
  }

  @Override
  public @Nullable String corrected(String effect, Move move) {
    return tail(move).equalsIgnoreCase(effect) ? null : tail(move);
  }

  private static String tail(Move move) {
    Cell landing = move.landing().orElse(Cell.storeOf(move.side()));
    String mark = "";
    for (Step step : move.steps()) {
      if (step.kind() == Step.Kind.MARK) {
        mark = "X";
      } else if (step.kind() == Step.Kind.CAPTURE
          && step.cell().equals(landing)
          && step.seeds() % 2 == 0) {
        mark = "(" + (move.before().store(move.side()) + move.captured()) + ")";
      }
    }
    return landing.pit() + mark;
  }

  @Override
  public int mostPits() {
    return 9;
  }

  @Override
  public boolean isShownBy(Map<String, String> tags) {
    return "playok".equalsIgnoreCase(tags.get("Site"));
  }

  @Override
  public Ruleset usualRules(@Nullable String start) {
    return Rulesets.togyzkumalak();
  }
}
