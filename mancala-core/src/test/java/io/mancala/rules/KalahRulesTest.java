package io.mancala.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.notation.Notation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KalahRulesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          opposite leaves the last seed | capture=opposite | 1,0,2:0/1,4,0:0/S | 1 | 0,1,2:4/1,0,0:0/N
          opposite takes nothing from an empty pit | capture=opposite | 1,0,2:0/1,0,4:0/S | 1 | 0,1,2:0/1,0,4:0/N
          none never captures | capture=none | 1,0,2:0/1,4,0:0/S | 1 | 0,1,2:0/1,4,0:0/N
          the finisher takes the leftovers | leftovers=finisher | 0,0,1:2/2,0,3:1/S | 3 | 0,0,0:8/0,0,0:1/-
          a row emptied by capture finishes too | leftovers=finisher | 1,0,2:0/0,4,0:0/S | 1 | 0,0,0:5/0,0,0:2/-
          nobody takes the leftovers | leftovers=nobody | 0,0,1:2/2,0,3:1/S | 3 | 0,0,0:3/2,0,3:1/-
          an empty row may be refilled | end=mover | 0,0,2:2/0,0,3:1/S | 3 3 | 1,1,0:3/1,0,0:2/S
          an extra move with no seeds ends it | end=mover | 0,0,1:2/0,0,3:1/S | 3 | 0,0,0:3/0,0,0:4/-
          more than half ends the game | majority=on | 1,0,1:4/1,1,0:0/S | 3 | 0,0,0:6/0,0,0:2/-
          exactly half does not | majority=on | 1,0,1:3/1,1,0:1/S | 3 | 1,0,0:4/1,1,0:1/S
          the empty row is tested first | majority=on,leftovers=finisher | 0,0,1:4/1,1,1:0/S | 3 | 0,0,0:8/0,0,0:0/-
          a majority gives each row to its owner | majority=on,leftovers=nobody | 1,0,1:4/1,1,0:0/S | 3 | 0,0,0:6/0,0,0:2/-
          a lap skips the starting pit | lap=skip | 7,0,0:0/1,0,0:0/S | 1 | 0,2,1:1/2,1,1:0/N
          the swap exchanges rows and stores | pie=on | 4,4,4:0/4,4,4:0/S/swap | 1 swap | 5,4,4:0/0,5,5:1/S
          the swap lasts through South's turn | pie=on | 3,3,3:0/3,3,3:0/S/swap | 1 2 | 0,0,5:2/4,4,3:0/N/swap
          the swap lapses when North moves | pie=on | 4,4,4:0/4,4,4:0/N/swap | 1 | 5,4,4:0/0,5,5:1/S
          the swap lapses with the game | pie=on | 0,0,1:0/4,4,4:0/S/swap | 3 | 0,0,0:1/0,0,0:12/-
          a mirrored swap lapses with the game | pie=on | 4,4,4:0/0,0,1:0/N/swap-south | 3 | 0,0,0:12/0,0,0:1/-
          """)
  void eachOptionPlaysAsDescribed(
      String rule, String options, String before, String moves, String after) {
    String rules = "kalah:pits=3," + options;
    assertEquals(
        after,
        Notation.NATIVE.readMoves(Samples.position(rules, before), moves).position().toString());
  }

  @Test
  void onlyNorthMaySwapAndOnlyOnce() {
    Game game = Samples.game("kalah:pie=on", "");
    assertEquals("4,4,4,4,4,4:0/4,4,4,4,4,4:0/S/swap", game.position().toString());
    assertFalse(game.isLegal(Move.SWAP));
    assertEquals(List.of(0, 1, 2, 3, 4, 5, 6), game.play(1).legalMoves());
    assertEquals(Optional.empty(), game.play(1).preview(Move.SWAP).landing());
    assertEquals("S1 swap S1", game.play(1).play(Move.SWAP).play(1).toString());
    assertFalse(game.play(1).play(Move.SWAP).play(1).isLegal(Move.SWAP));
    Samples.assertRefused(
        NotationException.class,
        "expected swap",
        () -> Samples.position("kalah:pits=1,pie=on", "1:0/1:0/S/pie"));
  }

  @Test
  void equalRulesAreEqualHoweverTheyWereSpelled() {
    Samples.assertValue(
        Rulesets.kgp(),
        Rulesets.parse(" KALAH : Majority=ON; seeds=08, pits=８,capture=occupied,lap=sow"),
        Rulesets.kalah(),
        Rulesets.kgp().withManners(true));
    assertEquals(
        Samples.allOptions().size(),
        Samples.allOptions().stream().map(Ruleset::toString).distinct().count());
    assertEquals("kalah:seeds=6", Rulesets.parse("boqi:manners=off").id());
    assertEquals(Rulesets.oware(), Rulesets.parse("oware:seeds=4,pits=6"));
    assertEquals("avalanche:pits=16,seeds=999", Rulesets.parse("avalanche:seeds=999,pits=16").id());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chess | unknown game
          kalah: | expected option=value
          kalah:pits=0 | pits must be 1 to 16
          kalah:pits=17 | pits must be 1 to 16
          oware:seeds=0 | seeds must be 1 to 999
          kalah:seeds=1000 | seeds must be 1 to 999
          kalah:seeds=four | whole number
          kalah:capture=maybe | one of always, occupied, opposite, none
          kalah:pie=yes | on or off
          kalah:colour=red | unknown option "colour"
          kalah:pits=4,pits=4 | given twice
          oware:pie=on | the options are [pits, seeds
          togyzkumalak:pits=9 | takes no options
          """)
  void aBadIdIsRefusedWithItsCause(String id, String cause) {
    Samples.assertRefused(NotationException.class, cause, () -> Rulesets.parse(id));
  }

  @Test
  void anIdsLengthIsLimited() {
    assertEquals(Rulesets.kalah(), Rulesets.parse("kalah" + " ".repeat(507)));
    Samples.assertRefused(
        NotationException.class, "512", () -> Rulesets.parse("kalah" + " ".repeat(508)));
  }

  @Test
  void theClausesHaveTheOptionsApplied() {
    assertEquals("K1 K2 K3 K4a K5 K6a K7 K8 K9a K10a K13", ids(Rulesets.boqi()));
    assertEquals(
        "K1 K2 K3 K4b K5 K6d K9b K10c K11 K12",
        ids(Rulesets.parse("kgp:capture=none,lap=skip,end=mover,leftovers=nobody,pie=on")));
    assertTrue(
        Rulesets.kgp().withSeeds(1).clauses().get(0).text().contains("8 pits with 1 seed in each"));
  }

  private static String ids(Ruleset rules) {
    return rules.clauses().stream().map(Clause::id).collect(Collectors.joining(" "));
  }

  @Test
  void theConstantsAreKalahsRowsOfTheTable() {
    assertEquals(
        Rulesets.options(Rulesets.kalah()),
        Stream.of(RuleOption.values()).map(option -> option.row).toList());
  }
}
