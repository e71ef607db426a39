package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.Termination;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input with a slip in it must not come out as a confident verdict. */
class DoubtfulInputTest {
  private static String check(String table) {
    return Samples.verdicts(table).toString();
  }

  @Test
  void aColumnOfRulesOrStartsUnderAnotherHeadingIsNotSkipped() {
    assertTrue(check("moves\truleset\tend\nS3\tboqi\tillegal").contains("head it rules"));
    assertTrue(check("from\tmoves\tend\n1,1:0/1,1:0/S\tS3\tillegal").contains("head it start"));
    assertFalse(check("name\tmoves\tend\ntoo far\tS7\tillegal").contains("head it"));
  }

  @ParameterizedTest
  @CsvSource({
    "North resigned, RESIGNATION",
    "South won by resignation, RESIGNATION",
    "South resigned, OTHER",
    "South lost on time, OTHER",
    "North offered to resign but played on, OTHER"
  })
  void aReasonIsBelievedOnlyIfItFitsSouthsWin(String reason, Termination kind) {
    assertEquals(
        kind, Transcript.parse("[Result \"1-0\"][Termination \"" + reason + "\"] 3").termination());
  }

  @Test
  void aWithdrawnResultTakesItsReasonWithIt() {
    GameRecord resigned = GameRecord.of(Samples.game("kalah", "3")).resignedBy(Side.NORTH);
    assertFalse(resigned.withTag("Result", "*").tags().containsKey("Termination"));
  }

  @Test
  void everyWayToSetUpTheStartAgreesOnWhoMaySwap() {
    Ruleset pie = Rulesets.kalah().withPie(true);
    assertEquals(pie.start(), Rulesets.kalah().start().withRules(pie));
    assertEquals(pie.start().mirrored(), pie.start().withToMove(Side.NORTH));
  }

  @Test
  void aDiagramUpsideDownIsRefused() {
    String swapped =
        Rulesets.kalah().start().diagram().replace('N', '#').replace('S', 'N').replace('#', 'S');
    assertThrows(
        NotationException.class,
        () -> Notation.TABLE.readPosition(Rulesets.kalah(), swapped, Side.SOUTH));
  }
}
