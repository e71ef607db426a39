package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.cells.Cells;
import io.mancala.text.UserText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves by cell number, and a position as the list of its cells. */
public class ArrayDialect implements Dialect, BoardForm {
  static final Pattern NUMBER = Pattern.compile("\\d++");

  /** The number of South's pit 1. */
  private final int firstCell;

  /** Numbers the cells from this one. */
  public ArrayDialect(int firstCell) {
    this.firstCell = firstCell;
  }

  @Override
  public Pattern move() {
    return NUMBER;
  }

  @Override
  public Meaning read(Matcher match, Ruleset rules, Separator separator) {

    int cell = UserText.number(match.group()) - firstCell;
    return cell < northsFirst(rules)
        ? Meaning.of(Side.SOUTH, cell + 1, rules)
        : Meaning.of(Side.NORTH, cell + 1 - northsFirst(rules), rules);
  }

  /** Returns how far North's pit 1 is from South's. */
  int northsFirst(Ruleset rules) {
    return rules.pits() + 1;
  }

  @Override
  public @Nullable NotationException misjoined(
      Meaning move, Separator separator, @Nullable Meaning before) {
    boolean sameTurn =
        move.turn == Meaning.Turn.SAME_PLAYER
            && before != null
            && (move.side == null || move.side == before.side);
    return separator != Separator.DASH || sameTurn
        ? null
        : new NotationException(
            NotationException.Code.NOT_A_MOVE,
            "has a misplaced dash: only bins notation has it, between one player's moves");
  }

  @Override
  public String write(Move move) {
    int row = move.side() == Side.NORTH ? northsFirst(move.before().rules()) : 0;
    return Integer.toString(firstCell + row + Move.pitNumber(move.pit()) - 1);
  }

  @Override
  public boolean isResult(Result word, Ruleset rules, boolean tagged, boolean afterMove) {
    return Dialect.exceeds(word, 2 * rules.pits() + 1);
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    return Setup.of(rules, cells(rules, text));
  }

  /** Reads a list, perhaps in brackets, with a count for each pit and store. */
  static int[] cells(Ruleset rules, String text) {
    int[] cells = BoardForm.numbers(unwrapped(text));
    if (cells.length != Cells.turn(rules.pits())) {
      throw new NotationException(
          String.format(
              "it has %s pits and stores, but %s has %s",
              cells.length, rules.id(), Cells.turn(rules.pits())));
    }
    return cells;
  }

  static String unwrapped(String list) {
    return UserText.fold(list).replaceAll("^[<\\[(]|[>\\])]$", "");
  }

  @Override
  public String write(Position position) {
    return BoardForm.join(position.counts());
  }
}
