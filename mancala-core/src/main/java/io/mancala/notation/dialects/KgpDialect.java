package io.mancala.notation.dialects;

import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The Kalah Game Protocol's: a move is a pit, and a board is {@code <size, both stores, both
 * rows>}. Its server shows each agent the board as South, to move.
 */
public final class KgpDialect extends NativeDialect implements BoardForm {

  @Override
  public String write(Move move) {
    return Integer.toString(Move.pitNumber(move.pit()));
  }

  @Override
  public Side usualMover() {
    return Side.SOUTH;
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    int[] numbers = BoardForm.numbers(ArrayDialect.unwrapped(text));
    int pits = numbers[0];
    if (numbers.length != 3 + 2L * pits) {
      throw new NotationException(
          String.format(
              "the first number is the board's size, so %s should follow it, not %s",
              2 + 2L * pits, numbers.length - 1));
    }
    if (pits != rules.pits()) {
      throw new NotationException(
          String.format(
              "the first number is the board's size, and %s has %s pits",
              rules.id(), rules.pits()));
    }
    return BoardForm.of(
        rules, Arrays.copyOfRange(numbers, 3, numbers.length), numbers[1], numbers[2]);
  }

  /** The protocol's game has no one size, so a board gives its own. */
  @Override
  public Ruleset rules(Ruleset named, String text) {
    if (!named.equals(Rulesets.kgp())) {
      return named;
    }
    int[] numbers = BoardForm.numbers(ArrayDialect.unwrapped(text));
    int pits = numbers.length == 3 + 2L * numbers[0] ? numbers[0] : named.pits();
    return sized(pits, Arrays.stream(numbers).skip(1).asLongStream().sum());
  }

  private static Ruleset sized(int pits, long total) {
    KalahRules rules = Rulesets.kgp().withPits(pits);
    long each = total / (2L * pits);
    return total % (2L * pits) == 0 && each >= 1 && each <= RuleOption.SEEDS.choices().size()
        ? rules.withSeeds((int) each)
        : rules;
  }

  @Override
  public Ruleset usualRules(@Nullable String board) {
    if (board == null || !UserText.isPositionText(board)) {
      return Rulesets.kgp();
    }
    // Our own text gives the size too.
    int[] counts =
        Arrays.stream(UserText.fold(board).split("[,;:/]", -1))
            .mapToInt(count -> UserText.number(count.trim()))
            .filter(count -> count >= 0)
            .toArray();
    return sized(
        Math.max(1, Math.min(Ruleset.MAX_PITS, counts.length / 2 - 1)),
        Arrays.stream(counts).asLongStream().sum());
  }

  @Override
  public String write(Position position) {
    return String.format(
        "<%s,%s,%s>",
        position.rules().pits(), BoardForm.stores(position, ","), BoardForm.pits(position, ","));
  }
}
