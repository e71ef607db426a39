package io.mancala.referee;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms are those of each program's source: Aualé, OpenSpiel, PlayStrategy and KGP. */
class OtherFormatsTest {
  private static final String OGN =
      "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[FEN \"2-0-1-0-0-1-1-0-3-0-2-0-23-15-S\"]\n";

  private static Ruling rule(String text) {
    return Ruling.on(Transcript.parse(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          openspiel    # oware # 2 0 # 1 | 0 0 | 4 4 0 5 5 5 5 4 4 4 4 4
          ogn          # oware # 1. C a # 4-4-0-5-5-5-5-4-4-4-4-4-0-0-N
          playstrategy # oware # c1f2 f2a2 # 4S,4S,4S,4S,4S,5S/4S,4S,1,5S,5S,5S 0 0 N 1
          """)
  void eachOwareFormReadsAndWritesItsExample(
      String name, String rules, String moves, String position) {
    Notation notation = Notation.parse(name);
    Game game = Samples.game(rules, "S3 N1");
    assertEquals(
        List.of(moves, position),
        List.of(notation.writeMoves(game), notation.writePosition(game.positionAt(1))));
    assertEquals(game, notation.readMoves(game.positionAt(0), moves));
    assertEquals(game.positionAt(1), notation.readPosition(game.rules(), position));
  }

  @Test
  void bothScoresOfAMajorityAreTrueAndTheRulingSaysWhich() {
    assertTrue(rule(OGN + "1. F+2 25-15").message().contains("before the rows are gathered"));
    assertTrue(rule(OGN + "1. F+2 28-20").message().contains("after the rows are gathered"));
    assertEquals(List.of(), rule(OGN + "1. F+2 25-15").notes());
    assertEquals(Ruling.Status.WRONG_CLAIM, rule(OGN + "1. F+2 25-20").status());
    assertTrue(rule(OGN + "[Final \"2,0,1,0,0,0:25/0,0,3,0,2,0:15/N\"] F").isUpheld());
    assertEquals(
        Ruling.Status.FINISHED,
        rule("[Rules togyzkumalak][Start \"1,2,0,4,1,0,3,6,1:78/2,1,2,3,0,3,1,0,2:52/S\"] 8 82-52")
            .status());
    assertEquals(
        Ruling.Status.WRONG_CLAIM,
        rule("[Rules \"kalah:majority=on\"][Start \"2,0,0,3,0,1:24/1,0,4,0,2,0:11/S\"] 4 25-11")
            .status());
  }

  @Test
  void onlyTheLastCaptureMarkMayIncludeTheGathering() {
    String start = "[Variant \"Oware Abapa\"][FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]";
    assertEquals(Ruling.Status.FINISHED, rule(start + "F f A a B b C c D d E e+1 24-24").status());
    assertEquals(Ruling.Status.ILLEGAL_MOVE, rule(start + "F f+1").status());
  }

  @Test
  void playStrategyCallsAResignationNormal() {
    Transcript game =
        Transcript.parse(
            "[Site \"https://playstrategy.org/x\"][Variant \"Oware\"][Result \"1-0\"][Termination"
                + " \"Normal\"] 1. d1e2 1-0");
    assertEquals(Ruling.Status.RESIGNED, Ruling.on(game).status());
    assertEquals(Ruling.Status.RESIGNED, rule(game.toRecord().write()).status());
    assertTrue(rule("[Site playstrategy][Variant Oware] d1f2").message().contains("written d1e2"));
  }

  @Test
  void playStrategyBoardsHaveTuzdyksAndCountTheLastSeedsTwice() {
    String fen = "11S,1S,7S,t,6S,4S,2S,4S,3S/2S,6S,19S,t,1S,3S,1S,3S,3S 57 29 N 1";
    Position position = Transcript.parse("[FEN \"" + fen + "\"]").start();
    assertEquals("2,6,19,0,1,3,1,3,3:57/3,4,2,4,6,0,7,1,11:29/N/tuzdyk=S4,N6", position.toString());
    assertEquals(fen, Notation.PLAYSTRATEGY.writePosition(position));
    assertEquals(
        "0,0,0,0,0,0:25/0,0,0,0,0,0:23/-",
        Notation.PLAYSTRATEGY.readPosition(Rulesets.oware(), "6/2S,5 25 23 N 60").toString());
  }

  @Test
  void aKgpBoardGivesItsOwnSizeAndSouthMoves() {
    assertEquals(
        Rulesets.kgp().withPits(3).withSeeds(3).start(),
        Notation.KGP.readPosition(Rulesets.kgp(), "<3,0,0,3,3,3,3,3,3>"));
    assertEquals(
        "2,1,3:10/4,2,0:2/S",
        Notation.KGP.readPosition(Rulesets.kgp(), "<3,10,2,2,1,3,4,2,0>").toString());
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.games(
            Arbitraries.of(
                Rulesets.kalah(),
                Rulesets.boqi(),
                Rulesets.togyzkumalak(),
                Rulesets.kalah().withPits(1)))
        .filter(game -> !game.isOver());
  }

  @Property(seed = "1", tries = 100)
  void theBoardAsItLiesAndOurDiagramsPasteBackIn(@ForAll("games") Game game) {
    Position position = game.position();
    String table = Notation.TABLE.writePosition(position);
    for (String text :
        List.of(
            table,
            table.replace(" / ", "\n"),
            position.diagram(),
            position.diagram().replace('\n', ' '),
            position.diagramWithoutCounts())) {
      assertEquals(position, Notation.TABLE.readPosition(game.rules(), text, game.toMove()), text);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "4 4 5 5 5 5 | 0 / 4 4 0 5 5 0 | 2",
        "0 4 4 5 5 5 5 / 4 4 0 5 5 0 2",
        "0 | 4 4 5 5 5 / 4 4 0 5 5 0 | 2",
        "0,4,4,5,5,5,5,4,4,0,5,5,0,2"
      })
  void aBoardOfAnotherShapeIsNotGuessed(String text) {
    assertRefused(
        NotationException.class,
        "table position",
        () -> Notation.TABLE.readPosition(Rulesets.kalah(), text, Side.NORTH));
  }

  @ParameterizedTest
  @CsvSource({
    "resigned in time trouble,RESIGNED",
    "stopped at lunchtime,DECIDED_OTHERWISE",
    "stopped at lunch time,DECIDED_OTHERWISE",
    "South won on time,LOST_ON_TIME",
    "did not resign,DECIDED_OTHERWISE",
    "designation,DECIDED_OTHERWISE"
  })
  void aTerminationIsReadByWholeWords(String text, Ruling.Status status) {
    assertEquals(status, rule("[Termination \"" + text + "\"] 3 1-0").status());
  }

  @Test
  void northMayStart() {
    assertEquals(List.of("The game is legal if North starts."), rule("N3 N6 S2").notes());
    assertTrue(
        Ruling.on(Transcript.parse("N3 N6 S2", ReadOptions.defaults().withToMove(Side.NORTH)))
            .isUpheld());
  }

  @Test
  void aLoneSeedIsToldInPlainWordsWithTheSheetsNumber() {
    assertTrue(rule("S6 N1 S2 N3 S6").notes().get(0).contains("most programs do not"));
    Sentence capture = Sentence.explain(Samples.game("kalah", "6 1").preview(2)).get(2);
    assertTrue(capture.text().contains("the rule sheet allows it"), capture.text());
    assertEquals(
        "[K6a, rule 4 of the 4-seed sheet, K6a, rule 6 of the Boqi sheet, K6a]",
        Stream.of(Rulesets.kalah(), Rulesets.boqi(), Rulesets.kalah().withPits(4))
            .map(rules -> Citation.of(rules, capture.clause()))
            .toList()
            .toString());
  }
}
