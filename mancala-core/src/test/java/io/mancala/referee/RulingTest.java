package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulingTest {

  private static final String ENDING = "[Start \"0,0,0,0,0,1:22/2,0,0,0,0,3:20/S\"]\n";

  private static Ruling rule(String text) {
    return Ruling.on(Transcript.parse(text));
  }

  @Test
  void theFirstIllegalMoveIsNamedWithItsPlaceClauseAndTheLegalMoves() {
    Ruling ruling = rule("S3\n  S3 S9");
    assertEquals(
        "Illegal move 2, \"S3\" at line 2, column 3: South's pit 3 is empty (G2, rule 3 of the"
            + " 4-seed sheet). Legal moves: S1 S2 S4 S5 S6.",
        ruling.toString());
    assertEquals(
        List.of(Ruling.Status.ILLEGAL_MOVE, false, 1),
        List.of(ruling.status(), ruling.isUpheld(), ruling.game().moveCount()));
  }

  @Test
  void aGameThatIsRightUnderOtherRulesSaysWhich() {
    assertTrue(
        rule("S6 N1 S2 N3 S6")
            .toString()
            .contains("legal if capture=occupied, as Wikipedia plays it"));
    assertEquals("kalah:seeds=6", rule("S1 S2 N1").alternatives().get(0).ruleset().id());
    // A board that was written out had four seeds in each pit, whatever the rules.
    assertEquals(
        List.of(), rule("[Start \"4,4,4,4,4,4:0/4,4,4,4,4,4:0/S\"] S1 S2 N1").alternatives());
    assertEquals("kalah:pie=on", rule("S1 swap").alternatives().get(0).ruleset().id());
    assertTrue(
        rule(ENDING + "6 28-20").toString().contains("claim is right if leftovers=finisher"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              3 6 | UNFINISHED
              3 6 0-1 | RESIGNED
              3 6 ½-½ | AGREED_DRAW
              [Termination "Time forfeit"] 3 1-0 | LOST_ON_TIME
              [Termination "time"] 3 1/2-1/2 | DECIDED_OTHERWISE
          [Termination "abandoned"] 3 1-0 | DECIDED_OTHERWISE
          [Termination "normal"] 3 1-0 | WRONG_CLAIM
              3 6 29-19 | WRONG_CLAIM
              [Final "4,4,0,5,5,5:1/4,4,4,4,4,4:0/s"] 3 | UNFINISHED
              [Final "4,4,0,5,5,5:1/4,4,4,4,4,4:0/N"] 3 | WRONG_CLAIM
              @ 6 | FINISHED
              @ 6 0-1 | FINISHED
              @ 6 23-25 | FINISHED
              @ 6 1-0 | WRONG_CLAIM
              @ 6 23-20 | WRONG_CLAIM
              @ [Final "0,0,0,0,0,0:23/2,0,0,0,0,3:20/-"] 6 | FINISHED
              @ [Final "0,0,0,0,0,0:23/3,0,0,0,0,2:20/-"] 6 | WRONG_CLAIM
              @ [Notation "array"] [Final "0,0,0,0,0,0,23,3,0,0,0,0,2,20"] 5 | WRONG_CLAIM
              @ [Notation "array"] [Final "0,0,0,0,0,0,23,2,0,0,0,0,3,20"] 5 | FINISHED
              @ 6 1 | ILLEGAL_MOVE
          """)
  void theEndingAndTheClaimsAreJudged(String text, Ruling.Status status) {
    assertEquals(status, rule(text.replace("@", ENDING)).status());
  }

  @Test
  void aMalformedClaimIsAnErrorAndNotAWrongClaim() {
    Samples.assertRefused(
        NotationException.class, "position \"1,2:3/4\"", () -> rule("[Final \"1,2:3/4\"] 3"));
  }

  @Test
  void comparingFindsTheFirstMoveThatDiffersWithBothBoardsAndClauses() {
    Comparison parting =
        Comparison.of(Transcript.parse("S6 N1 S2 N3"), Rulesets.kalahStandard()).orElseThrow();
    assertEquals(
        List.of(3, "K6a", "K6b", 2, 1),
        List.of(
            parting.moveNumber(),
            parting.first().clause().id(),
            parting.second().clause().id(),
            parting.first().position().store(Side.SOUTH),
            parting.second().position().store(Side.SOUTH)));
    Comparison ending =
        Comparison.of(
                Transcript.parse("[Start \"0,0,0,0,0,2:22/0,0,0,0,0,3:21/S\"] 6 6"),
                Rulesets.parse("kalah:end=mover"))
            .orElseThrow();
    assertEquals(
        "1 K9a K9b",
        ending.moveNumber()
            + " "
            + ending.first().clause().id()
            + " "
            + ending.second().clause().id());
    Comparison swap =
        Comparison.of(Transcript.parse("1 swap"), Rulesets.parse("kalah:pie=on")).orElseThrow();
    assertEquals(
        "2 G2 K12",
        swap.moveNumber() + " " + swap.first().clause().id() + " " + swap.second().clause().id());
    assertEquals(
        0, Comparison.of(Transcript.parse("3"), Rulesets.boqi()).orElseThrow().moveNumber());
    assertEquals(
        Optional.empty(), Comparison.of(Transcript.parse("3 6"), Rulesets.kalahStandard()));
  }

  @Test
  void identifyingSortsOptionsIntoFittingRuledOutAndUntested() {
    Identification found =
        Identification.of(Transcript.parse("[Final \"4,0,5,5,5,1:1/0,6,6,5,5,5:0/N\"] S6 N1 S2"));
    assertEquals(
        "capture: any value fits, but not with every choice of the others; always only with"
            + " circuit=on",
        found.findings().get(0).toString());
    assertEquals(
        List.of("capture", "relay", "circuit"),
        found.findings().stream()
            .filter(Identification.Finding::isTested)
            .map(Identification.Finding::option)
            .toList());
    assertEquals(
        List.of(6048, "kalah-standard"),
        List.of(found.rulesets().size(), found.rulesets().get(0).id()));
  }

  @Test
  void theRulesThatPlayedAGameAlwaysFitIt() {
    List<KalahRules> all = Samples.allOptions();
    for (int i = 0; i < all.size(); i += 347) {
      Game game = Samples.randomGame(all.get(i).start(), i, 1000);
      Transcript bare =
          Transcript.parse(
              game.toString(),
              ReadOptions.defaults().withFinalPosition(game.position().toString()));
      assertTrue(Identification.of(bare).rulesets().contains(all.get(i)));
    }
  }

  @Test
  void onlyAGameWithASheetHasItsNumbers() {
    assertEquals(OptionalInt.of(3), Citation.of(Rulesets.kalah(), Clause.PICK).sheetRule());
    assertEquals(OptionalInt.empty(), Citation.of(Rulesets.oware(), Clause.PICK).sheetRule());
  }
}
