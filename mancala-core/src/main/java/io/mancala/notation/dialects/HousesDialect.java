package io.mancala.notation.dialects;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.rules.Rulesets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Only the pits are numbered, South's and then North's. A position is the pits, then both stores.
 */
public final class HousesDialect extends ArrayDialect {
  /** Numbers the houses from this one. */
  public HousesDialect(int firstHouse) {
    super(firstHouse);
  }

  @Override
  int northsFirst(Ruleset rules) {
    return rules.pits();
  }

  @Override
  public Ruleset usualRules(@Nullable String start) {
    return Rulesets.oware();
  }

  @Override
  public Setup read(Ruleset rules, String text) {
    return board(rules, text);
  }

  static Setup board(Ruleset rules, String text) {
    int[] cells = cells(rules, text);
    int pits = 2 * rules.pits();
    return BoardForm.of(rules, Arrays.copyOf(cells, pits), cells[pits], cells[pits + 1]);
  }

  @Override
  public String write(Position position) {
    return write(position, ",");
  }

  static String write(Position position, String separator) {
    return BoardForm.pits(position, separator) + separator + BoardForm.stores(position, separator);
  }
}
