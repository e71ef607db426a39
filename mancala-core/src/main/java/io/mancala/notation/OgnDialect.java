package io.mancala.notation;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Setup;
import io.mancala.internal.text.UserText;
import io.mancala.rules.Rulesets;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Aualé's Oware files: numbered letters, and a board of both rows, both stores and the side to
 * move, joined by dashes.
 */
final class OgnDialect extends LettersDialect implements BoardForm {
  private static final Pattern BOARD = Pattern.compile("(?i)([\\d-]+)-([sn])");

  @Override
  public String write(Move move) {
    return super.write(move) + (move.captured() > 0 ? "+" + move.captured() : "");
  }

  @Override
  public String before(@Nullable Move previous, Move move, int round) {
    return Dialect.numbered(previous, round);
  }

  @Override
  public boolean isShownBy(Map<String, String> tags) {
    return "Oware Abapa".equalsIgnoreCase(tags.get(Tags.VARIANT))
        || BOARD.matcher(tags.getOrDefault(Tags.FEN, "")).matches();
  }

  @Override
  public Ruleset usualRules(@Nullable String start) {
    return Rulesets.oware();
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    Matcher board = BOARD.matcher(UserText.fold(text));
    if (!board.matches()) {
      throw new NotationException(
          "expected the pits, the stores and S or N, as in " + write(rules.start()));
    }
    int[] cells = ArrayDialect.cells(rules, board.group(1).replace('-', ','));
    int pits = rules.pits();
    return BoardForm.of(
        rules,
        board.group(2).equalsIgnoreCase("s") ? 0 : 1,
        Arrays.copyOf(cells, pits),
        cells[2 * pits],
        Arrays.copyOfRange(cells, pits, 2 * pits),
        cells[2 * pits + 1]);
  }

  @Override
  public String write(Position position) {
    return String.join(
        "-",
        BoardForm.join("-", BoardForm.row(position, Side.SOUTH)),
        BoardForm.join("-", BoardForm.row(position, Side.NORTH)),
        BoardForm.join("-", position.store(Side.SOUTH), position.store(Side.NORTH)),
        position.isToMove(Side.NORTH) ? "N" : "S");
  }
}
