package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.NotationException;
import io.mancala.Samples;
import io.mancala.notation.Fault;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rulings on what people really write: other games, other names, and games that stop early. */
class OtherGamesTest {
  private static final String STOPPED =
      "[Rules \"oware\"] [Start \"0,0,0,0,1,2:22/1,0,0,0,0,0:22/S\"] ";

  private static Ruling rule(String text) {
    return Ruling.on(Transcript.parse(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "[Termination \"agreement\"]", "[Final \"0,0,0,0,0,0:25/0,0,0,0,0,0:23/-\"]"})
  void owarePlayersMayStopAndKeepTheirRows(String tag) {
    Ruling ruling = rule(STOPPED + tag + " S5 25-23");
    assertTrue(ruling.isUpheld(), ruling.toString());
    assertEquals(
        "The players stopped, and each kept their row: South wins, 25-23.", ruling.message());
  }

  @Test
  void butOnlyWithTheScoreThatTheRowsGiveAndOnlyInOware() {
    assertEquals(Ruling.Status.WRONG_CLAIM, rule(STOPPED + "S5 26-22").status());
    assertEquals(Ruling.Status.WRONG_CLAIM, rule("S1 24-24").status());
    assertEquals(Ruling.Status.AGREED_DRAW, rule("[Rules \"oware\"] S1 24-24").status());
  }

  @Test
  void aGameWithNoRulesNamedIsToldWhichGameItIs() {
    Ruling claim = rule("[Final \"4,4,4,1,5,5:1/4,4,4,4,4,4:0/S\"] S4");
    assertEquals(List.of("The claim is right for a game of mangala."), claim.notes());
    for (String id : List.of("mangala", "oware", "avalanche")) {
      Ruling whole = rule(Samples.randomGame(Rulesets.parse(id).start(), 1, 1000).toString());
      assertTrue(
          whole.notes().contains("The game is legal as a game of " + id + "."), whole.toString());
      assertTrue(whole.alternatives().stream().allMatch(variant -> variant.distance() == 1));
    }
    NotationException sheet =
        assertThrows(NotationException.class, () -> rule("1. 87 87 2. 22 99 3. 23 12 4. 68X"));
    assertTrue(sheet.reason().contains("togyzkumalak"), sheet.reason());
  }

  @Test
  void aShortSlipIsNotTakenForAnotherGame() {
    assertFalse(rule("S3 N1").toString().contains("oware"));
  }

  @Test
  void identifyingLeadsWithTheNearestRules() {
    String report =
        Identification.of(Transcript.parse("[Final \"4,0,5,5,5,1:1/0,6,6,5,5,5:0/N\"] S6 N1 S2"))
            .toString();
    assertTrue(
        report.startsWith("The nearest rules that fit are kalah-standard: capture=occupied"),
        report);
    assertTrue(
        report.contains("capture: may be occupied, opposite, none; always only with circuit=on"),
        report);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5,5,5,5,5:0/5,5,5,5,5:0/S | 1. 32+ | ''
          5,5,5,5,5:0/5,5,5,5,5:0/S | 1. 32 + | ''
          5,5,5,5,5:0/5,5,5,5,5:0/S | 1. 15+ | the move captures 0 seeds, so it is written 15
          5,5,5,5,5:0/5,5,5,5,5:0/S | 1. 32# | the move does not end the game, so it is written 32(6)
          1,2,7,0,1:24/2,1,2,3,3:4/S | 1. 34# | ''
          1,2,7,0,1:24/2,1,2,3,3:4/S | 1. 34+# | ''
          """)
  void bestemshesMarksAreChecked(String start, String moves, String fault) {
    Ruling ruling = rule("[Rules \"bestemshe\"] [Start \"" + start + "\"] " + moves);
    assertEquals(fault, ruling.fault().map(Fault::message).orElse(""));
  }
}
