package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * OpenSpiel's. In its Kalah, cell 0 is North's store and an action is a cell. In its Oware an
 * action is a pit from 0, and a board is {@code player | scores | pits}.
 */
public final class OpenSpielDialect extends ArrayDialect {
  private static final BoardForm OWARE = new OwareBoard();

  /** Numbers South's pits from 1, as cell 0 is North's store. */
  public OpenSpielDialect() {
    super(1);
  }

  private static boolean isOware(Ruleset rules) {
    return Rulesets.usual(rules).equals(Rulesets.oware());
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {
    Meaning cell = super.read(match, rules, separator);
    return isOware(rules) ? Meaning.of(null, UserText.number(match.group()) + 1, rules) : cell;
  }

  @Override
  public String write(Move move) {
    return isOware(move.before().rules())
        ? Integer.toString(Move.pitNumber(move.pit()) - 1)
        : super.write(move);
  }

  @Override
  public Ruleset usualRules(@Nullable String start) {
    return start != null && start.contains("|") ? Rulesets.oware() : Rulesets.kalahStandard();
  }

  @Override
  public BoardForm boards(Ruleset rules) {
    return isOware(rules) ? OWARE : this;
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    return Setup.of(rules, rotated(cells(rules, text), 1));
  }

  @Override
  public String write(Position position) {
    return BoardForm.join(rotated(position.counts(), -1));
  }

  private static int[] rotated(int[] cells, int by) {
    return IntStream.range(0, cells.length)
        .map(i -> cells[Math.floorMod(i + by, cells.length)])
        .toArray();
  }

  private static final class OwareBoard implements BoardForm {
    @Override
    public Setup read(Ruleset rules, String text) {
      String[] parts = UserText.fold(text).split("\\|", -1);
      if (parts.length != 3
          || !parts[0].trim().matches("[01]")
          || BoardForm.numbers(parts[1]).length != 2) {
        throw new NotationException(
            "expected player | scores | pits, as in " + write(rules.start()));
      }
      int[] scores = BoardForm.numbers(parts[1]);
      return BoardForm.of(rules, BoardForm.numbers(parts[2]), scores[0], scores[1])
          .withToMove(parts[0].trim().equals("0") ? Side.SOUTH : Side.NORTH);
    }

    @Override
    public String write(Position position) {
      String player = position.isToMove(Side.NORTH) ? "1" : "0";
      return player
          + " | "
          + BoardForm.stores(position, " ")
          + " | "
          + BoardForm.pits(position, " ");
    }
  }
}
