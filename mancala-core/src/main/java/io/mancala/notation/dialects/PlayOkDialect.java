package io.mancala.notation.dialects;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Step;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * PlayOK's Togyzkumalak: starting pit, landing pit, then the mover's new total or {@code X}. Score
 * sheets leave those out. Bestemshe players mark a capture with {@code +} and the last move with
 * {@code #}.
 */
public final class PlayOkDialect implements Dialect {
  /** The mark is often typed as a Cyrillic letter, or a multiplication sign. */
  static final String MARK = "[xX\u0445\u0425\u00d7]";

  private static final Pattern EFFECT = Pattern.compile("\\(\\d{1,5}\\)|[+#]|" + MARK);
  private static final Pattern MOVE = Pattern.compile("(\\d)(\\d(?:" + EFFECT + "){0,3})(?!\\d)");
  private static final Pattern FIRST_MOVE =
      Pattern.compile("\\W*(?:\\d+[.):]+ *|1\\s+)?[1-9]{2}(?![\\d.):/-])");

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
    return Move.pitNumber(move.pit()) + tail(move);
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return Dialect.numbered(previous, round);
  }

  @Override
  public Pattern effect() {
    return EFFECT;
  }

  /** What is written must be true, and what is left out is not demanded. */
  @Override
  public @Nullable String corrected(String effect, Move move) {
    String tail = tail(move);
    String written = effect.replaceAll(MARK, "X");
    boolean holds =
        written.charAt(0) == tail.charAt(0)
            && (!written.contains("X") || tail.contains("X"))
            && (!written.contains("+") || move.captured() > 0)
            && (!written.contains("#") || move.after().isOver())
            && (!written.contains("(") || written.contains(total(move)));
    return holds ? null : tail;
  }

  private static String total(Move move) {
    return "(" + (move.before().store(move.side()) + move.captured()) + ")";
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
        mark = total(move);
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
  public boolean isShownBy(String moves, Ruleset rules) {
    return games().contains(rules) && FIRST_MOVE.matcher(moves).lookingAt();
  }

  @Override
  public List<Ruleset> games() {
    return List.of(Rulesets.togyzkumalak(), Rulesets.parse("bestemshe"));
  }

  @Override
  public boolean namesLanding() {
    return true;
  }
}
