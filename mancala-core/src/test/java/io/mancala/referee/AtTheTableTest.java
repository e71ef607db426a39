package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Wording;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtTheTableTest {
  private static final ReadOptions TABLE = ReadOptions.defaults().withNotation(Notation.TABLE);

  @Test
  void aBoardAsItLiesIsGatheredByItsClause() {
    List<Standing> cases = Standing.of("18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22", TABLE);
    assertEquals(1, cases.size());
    Standing standing = cases.get(0);
    assertEquals("0,0,0,0,0,0:22/0,0,0,0,0,0:26/-", standing.position().toString());
    assertEquals(
        List.of("K9a", "K10a", "G3"),
        standing.sentences().stream().map(each -> each.clause().id()).toList());
    assertTrue(
        standing.otherReadings(Wording.english()).stream()
            .anyMatch(
                line -> line.contains("leftovers=finisher") && line.contains("South wins 30-18")));
  }

  @Test
  void whereTheTurnMattersThereIsACaseForEachSide() {
    List<Standing> cases =
        Standing.of(
            "18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22",
            TABLE.withRules(Rulesets.parse("kalah:end=mover")));
    assertEquals(
        List.of("South true", "North false"),
        cases.stream()
            .map(each -> each.assumes().orElseThrow() + " " + each.position().isOver())
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 1 | 0,5,4,5,5,5:0/4,4,4,4,4,4:0/N | South's pit 3 was skipped
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 1 | 0,5,6,5,4,4:0/4,4,4,4,4,4:0/N | South's pit 3 was sown twice
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 5 | 4,4,4,4,0,5:0/5,5,5,4,4,4:0/N | South's store was skipped
          kalah | 1,1,1,1,1,9:0/4,4,4,4,4,4:10/S | 6 | 2,1,1,1,1,0:1/5,5,5,5,5,5:11/N | North's store was sown, and should have been passed over
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 6 | 4,5,5,5,5,0:0/4,4,4,4,4,4:0/N | the seeds were sown clockwise
          kalah | 1,0,4,4,4,4:7/4,4,4,4,4,4:0/S | 1 | 0,1,4,4,4,4:7/4,4,4,4,4,4:0/N | the capture of North's pit 5 was missed
          kalah | 1,1,4,4,4,4:6/4,4,4,4,4,4:0/S | 1 | 0,0,4,4,4,4:12/4,4,4,4,0,4:0/N | the capture of North's pit 5 was not allowed, with South's pit 2 emptied too
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 2 | 4,1,5,5,5,4:0/4,4,4,4,4,4:0/N | a seed was left in South's pit 2, which should have been emptied
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 2 | 5,0,4,4,4,4:0/4,4,4,4,5,5:1/N | the seeds were sown clockwise, and no store was passed over
          kalah | 0,0,0,0,0,1:21/2,1,0,2,0,3:18/S | 6 | 0,0,0,0,0,0:30/0,0,0,0,0,0:18/- | the seeds left over were shared out in another way
          mangala | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 3 | 4,4,0,5,5,5:1/4,4,4,4,4,4:0/S | South's pit 3 was emptied, and a seed should have stayed there
          oware | 3,3,2,2,0,4:8/4,1,2,1,4,4:10/S | 6 | 3,3,2,2,0,0:8/5,2,3,2,4,4:10/N | the capture of North's pit 2, North's pit 3, North's pit 4 was missed
          kalah | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 1 | 0,5,5,5,4,4:0/4,4,4,4,4,4:0/N | the end has 1 seed fewer than the start
          kalah | 0,0,0,0,0,13:9/1,13,0,0,2,0:10/S | 6 | 1,1,1,1,1,1:9/3,14,1,1,3,1:10/N | South's store was skipped on every lap
          kalah:relay=on | 2,0,0,1,0,0:0/1,0,0,0,0,0:0/S | 1 | 0,0,1,0,1,1:0/1,0,0,0,0,0:0/N | South's pit 2 was skipped
          kalah | 1,1,3,0,9,9:4/0,1,6,0,2,9:3/S | 5 | 0,1,3,0,0,10:9/1,0,7,1,3,10:3/N | the capture of North's pit 2 was not allowed, with South's pit 1 emptied too
          togyzkumalak | 1,1,1,1,1,1,1,1,4:0/1,0,2,2,1,1,1,1,1:0/S/tuzdyk=N2 | 9 | 1,1,1,1,1,1,1,1,1:1/1,0,3,3,1,1,1,1,1:0/N/tuzdyk=N2 | North's pit 1 was skipped
                    avalanche | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 1 | 0,5,5,5,5,4:0/4,4,4,4,4,4:0/N | the sowing stopped at South's pit 5, and should have gone on from there
          sungka | 7,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0/S | 1 | 0,8,7,8,8,8,8:1/8,7,7,7,7,7,7:0/N | South's pit 3 was skipped, and then the sowing stopped at North's pit 1, and should have gone on
          oware | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 5 | 4,4,4,4,0,5:1/5,5,4,4,4,4:0/N | South's store was sown, and should have been passed over
          oware | 1,1,1,1,1,12:7/4,4,4,4,4,4:0/S | 6 | 2,2,2,2,2,1:7/5,5,5,5,5,5:0/N | South's pit 6 was sown, and should have been passed over
          """)
  void aSlipIsNamed(String rules, String before, String move, String after, String cause) {
    Ruling ruling =
        Ruling.on(
            Transcript.parse(
                "[Rules \"%s\"] [Start \"%s\"] [Final \"%s\"] %s"
                    .formatted(rules, before, after, move)));
    assertEquals(cause, ruling.mismatch().orElseThrow().causes(Wording.english()).get(0));
    assertEquals(List.of("Final"), ruling.falseTags());
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames()
        .filter(game -> game.rules().pits() <= 7 && game.positionAt(0).seedsInPlay() <= 60);
  }

  @Property(seed = "1", tries = 100)
  void theMoveBetweenTwoBoardsIsFound(@ForAll("games") Game game) {
    Move move = game.moves().get(0);
    List<Ruling> rulings =
        Standing.of(move.before().toString(), ReadOptions.defaults().withRules(game.rules()))
            .get(0)
            .rulingsTo(game.positionAt(1).toString());
    assertTrue(rulings.stream().allMatch(Ruling::isUpheld));
    assertTrue(rulings.stream().anyMatch(ruling -> ruling.game().moves().equals(List.of(move))));
  }

  @Test
  void soIsAWholeTurn() {
    Standing start = Standing.of("0 | 4 4 4 4 4 4 / 4 4 4 4 4 4 | 0", TABLE).get(0);
    assertEquals(
        "S3 S6", start.rulingsTo("0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 2").get(0).game().toString());
  }

  @Test
  void aScoreThatIsReversedOrDoesNotAddUpIsToldSo() {
    String game = "[Start \"0,0,0,0,0,1:20/0,0,3,0,0,0:24/S\"] 6 ";
    assertTrue(Ruling.on(Transcript.parse(game + "27-21")).message().contains("is reversed"));
    assertTrue(
        Ruling.on(Transcript.parse(game + "21-24"))
            .message()
            .contains("adds up to 45, but the game has 48"));
  }

  @Test
  void owaresOptionsAreOfferedAndIdentified() {
    Transcript slam =
        Transcript.parse("[Rules \"oware\"] [Start \"1,0,0,0,0,1:22/1,0,0,0,0,0:23/S\"] 6 25-23");
    assertEquals("oware:slam=taken", Ruling.on(slam).alternatives().get(0).ruleset().id());
    assertEquals(List.of("taken", "again"), Identification.of(slam).findings().get(0).fitting());
  }

  @Test
  void aMiscountedStoreDoesNotHideTheTurn() {
    List<Ruling> rulings =
        Standing.rulingsBetween(
            "4,4,4,4,4,4:0/1,4,4,4,4,4:3/S",
            "4,4,0,5,5,0:2/2,5,5,5,4,4:2/N",
            ReadOptions.defaults());
    assertEquals("S3 S6", rulings.get(0).game().toString());
  }

  @Test
  void owareStoppedEarlyMayGiveItsGatheredBoardWithAPlainResult() {
    String game =
        "[Rules \"oware\"] [Start \"0,0,0,0,1,2:22/1,0,0,0,0,0:22/S\"] [Final"
            + " \"0,0,0,0,0,0:25/0,0,0,0,0,0:23/-\"] S5 ";
    assertEquals(
        Ruling.Status.DECIDED_OTHERWISE, Ruling.on(Transcript.parse(game + "1-0")).status());
    assertEquals(Ruling.Status.WRONG_CLAIM, Ruling.on(Transcript.parse(game + "0-1")).status());
  }
}
