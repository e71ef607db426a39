package io.mancala.rules;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Wording;
import io.mancala.notation.Notation;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseRulesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          both stores are sown | stores=both | 1,1,6:0/1,0,0:0/S | 3 | 2,1,0:1/2,1,1:1/N
          a last seed in the opponent's store passes the turn | stores=both | 0,1,5:0/1,0,0:0/S | 3 | 0,1,0:1/2,1,1:1/N
          a relay ends in a store | relay=on | 1,1,0:0/1,0,1:0/S | 1 | 0,0,1:1/1,0,1:0/S
          a relay ends in a capture | relay=on | 1,0,4:0/1,1,1:0/S | 3 | 2,0,0:4/2,0,0:0/N
          a capture earns a move | again=capture | 1,0,2:0/1,4,0:0/S | 1 | 0,0,2:5/1,0,0:0/S
          a capture of nothing earns none | again=capture,capture=opposite | 1,0,2:0/1,0,4:0/S | 1 | 0,1,2:0/1,0,4:0/N
          no move is earned | again=never | 1,0,1:0/1,4,0:0/S | 3 | 1,0,0:1/1,4,0:0/N
          the first move earns none | seeds=3,opening=single | 3,3,3:0/3,3,3:0/S | 1 | 0,4,4:1/3,3,3:0/N
          another board is no opening | seeds=4,opening=single | 3,3,3:0/3,3,3:0/S | 1 | 0,4,4:1/3,3,3:0/S
          an empty row is passed over | end=all | 1,1,0:0/0,0,0:0/S | 1 | 0,2,0:0/0,0,0:0/S
          even with a move earned | end=all | 0,0,1:0/1,1,0:0/S | 3 | 0,0,0:1/1,1,0:0/N
          the last seed ends it | end=all | 0,0,1:0/0,0,0:3/S | 3 | 0,0,0:1/0,0,0:3/-
          """)
  void eachOptionPlaysAsDescribed(
      String rule, String options, String before, String moves, String after) {
    Game game =
        Notation.NATIVE.readMoves(Samples.position("kalah:pits=3," + options, before), moves);
    assertEquals(after, game.position().toString());
  }

  @Test
  void aPlayerWhoIsPassedOverCannotBeSetUpToMove() {
    assertRefused(
        NotationException.class,
        "passed over",
        () -> Samples.position("kalah:pits=2,end=all", "0,0:1/1,0:0/S"));
    assertRefused(
        NotationException.class,
        "has not ended",
        () -> Samples.position("kalah:pits=2,end=all", "0,0:1/1,0:0/-"));
  }

  @Test
  void aNewPresetNamesOnlyRulesThatTheFirstReleaseCouldNotWrite() {
    assertEquals(
        "kalah-standard:pits=7,seeds=7,pie=on", Rulesets.parse("manchester:opening=free").id());
    assertEquals(
        "kalah-standard:pits=7,seeds=7", Rulesets.parse("sungka:end=either,relay=off").id());
    assertEquals(
        "boqi:pits=7,seeds=7,capture=occupied,pie=on",
        Rulesets.parse("manchester:opening=free,manners=on").id());
    assertEquals(
        "sungka:end=either", Rulesets.parse("kalah-standard:pits=7,seeds=7,relay=on").id());
    assertEquals("kalah:capture=none,relay=on", Rulesets.parse("kalah:relay=on,capture=none").id());
  }

  @Test
  void theOptionTableDescribesEveryChoice() {
    for (RuleOption option : RuleOption.values()) {
      assertEquals(option.defaultChoice(), Rulesets.kalah().get(option));
      for (String choice : option.choices()) {
        KalahRules rules = Rulesets.boqi().with(option, choice);
        assertEquals(
            List.of(choice, rules),
            List.of(rules.get(option), Rulesets.parse("boqi:" + option + "=" + choice)));
        String words =
            option.label(Wording.english())
                + option.label(choice, Wording.english())
                + option.playedBy(choice, Wording.english());
        assertFalse(words.contains("{"), words);
      }
    }
    assertEquals(
        "[kalah, boqi, kalah-standard, kgp, sungka, manchester, avalanche, oware, ouri,"
            + " togyzkumalak, bestemshe, mangala, congkak, o-an-quan, pallanguzhi, ayoayo, nam-nam,"
            + " bohnenspiel]",
        Rulesets.presets().toString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stores=both",
        "relay=on",
        "again=capture",
        "again=never",
        "end=all",
        "opening=single"
      })
  void theRefereeFindsTheOptionThatMakesAGameLegal(String option) {
    Ruleset rules = Rulesets.parse("kalah:" + option);
    Ruling ruling =
        LongStream.range(0, 200)
            .mapToObj(
                seed ->
                    Ruling.on(
                        Transcript.parse(Samples.randomGame(rules.start(), seed, 500).toString())))
            .filter(each -> each.alternatives().size() == 1)
            .findFirst()
            .orElseThrow();
    assertTrue(ruling.toString().contains("legal if " + option), ruling.toString());
  }
}
