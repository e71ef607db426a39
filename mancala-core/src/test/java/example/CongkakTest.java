package example;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.referee.RulesetContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CongkakTest {
  private final Ruleset rules = new Congkak();

  @Test
  void keepsTheContract() {
    assertDoesNotThrow(() -> RulesetContract.check(rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0,0,0,0,1,2:0/0,0,1,0,0,0,0:0/S/burnt=0,1 | 7 | 0,0,0,0,0,1,0:1/0,1,1,0,0,0,0:0/N/burnt=0,1
          1,0,0,0,0,0,0:0/0,0,0,0,0,3,0:0/S | 1 | 0,1,0,0,0,0,0:0/0,0,0,0,0,3,0:0/N
          0,0,0,0,0,1,3:0/0,0,0,0,0,0,0:0/S/burnt=0,6 | 7 | 0,0,0,0,0,0,0:4/0,0,0,0,0,0,0:0/-/burnt=0,6
          """)
  void playsByItsRules(String before, int pit, String after) {
    Position reached = Position.parse(rules, before).play(pit);
    assertEquals(after, reached.toString());
  }

  @Test
  void refusesSeedsInABurntPit() {
    Samples.assertRefused(
        NotationException.class,
        "South has seeds in a burnt pit",
        () -> Position.parse(rules, "0,1,0,0,0,0,0:0/1,1,1,1,1,1,1:0/S/burnt=2,0"));
  }
}
