package io.mancala.solver.search;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTableTest {
  /** So many positions give about ten pairs with the same 32-bit hash. */
  @ParameterizedTest
  @ValueSource(strings = {"kalah:pits=5", "kalah:pits=5,majority=on"})
  void theTableNeverTakesOnePositionForAnother(String id) {
    Ruleset rules = Rulesets.parse(id);
    PositionTable table = new PositionTable(rules, 1 << 20);
    Random random = new Random(1);
    for (int i = 0; i < 1_000_000; i++) {
      int[] counts = random.ints(12, 1, 30).toArray();
      Position position = Position.of(rules, Side.SOUTH, counts);
      Bounds stored = table.lookUp(position);
      assertTrue(stored.lower < stored.upper, position::toString);
      table.remember(position, new Bounds(position.margin(), position.margin()));
    }
  }
}
