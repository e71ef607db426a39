package io.mancala.notation;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as other programs and people write them, and as we write them for those. */
class OtherFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X",
        "1. 87 87 2. 22 99 3. 23 12 4. 68x",
        "87 87 22 99 23 12 68\u0445",
        "1) 87 87\n2) 22 99(22)\n3) 23 12\n4) 68"
      })
  void aScoreSheetNeedsNoNotationAndNoTotals(String sheet) {
    assertEquals(
        "S8 N8 S2 N9 S2 N1 S6",
        GameRecord.parse(sheet, ReadOptions.defaults().withRules(Rulesets.togyzkumalak()))
            .game()
            .toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Notation "openspiel"] 3 6 | kalah-standard | S3 S6
          [Notation "openspiel"] [Rules "kalah"] 3 6 | kalah | S3 S6
          [Notation "kgp"] 1 | kgp | S1
          [Notation "houses"] 3 7 | oware | S3 N1
          [Notation "houses0"] 2 6 | oware | S3 N1
          [Site "https://playstrategy.org/x"] [Variant "Oware"] c1f2 | oware:repetition=fed | S3
          [Site "https://playstrategy.org/x"] [Variant "Togyzqumalaq"] [SetUp "1"] h1c2 | togyzkumalak | S8
          [Site "https://playstrategy.org/x"] [Variant "Bestemshe"] a1e1 | bestemshe | S1
          [Rules "awale"] 3 | oware | S3
          [Event "C:\\"] S3 {oops :-\\} S6 {fine} N2 ?? | kalah | S3 S6 N2
          """)
  void aFileBringsItsProgramsRules(String text, String rules, String moves) {
    Game game = GameRecord.parse(text).game();
    assertEquals(List.of(rules, moves), List.of(game.rules().id(), game.toString()));
  }

  @Test
  void aControlCharacterDoesNotSplitAGame() {
    assertEquals(
        "boqi", GameRecord.parse("[Rules \"boqi\"]\0\n[South \"A\"]\n\n3 2").game().rules().id());
  }

  @Test
  void aGameThatIsLegalInAnotherNotationIsToldSo() {
    Ruling ruling = Ruling.on(Transcript.parse("[Rules \"oware\"] 3 7 1 12"));
    assertTrue(ruling.notes().get(0).contains("houses"), ruling::toString);
  }

  @Test
  void aNameOfSeveralGamesOffersThem() {
    assertRefused(
        NotationException.class,
        "kalah-standard (it is banked only",
        () -> Rulesets.parse("Mancala"));
    assertRefused(NotationException.class, "congkak:end=all", () -> Rulesets.parse("dakon"));
  }

  @Provide
  Arbitrary<Game> theirGames() {
    return Combinators.combine(
            Generators.positions(
                    Arbitraries.of("oware:repetition=fed", "togyzkumalak", "bestemshe")
                        .map(Rulesets::parse))
                .filter(
                    start ->
                        start.store(Side.SOUTH) + start.store(Side.NORTH)
                            != start.rules().start().seedsInPlay()),
            Arbitraries.longs())
        .as((start, seed) -> Samples.randomGame(start, seed, 200));
  }

  @Property(seed = "1", tries = 100)
  void aWholeFileKeepsItsStartAndItsMoves(@ForAll("theirGames") Game game) {
    GameRecord record = GameRecord.of(game).withComment(1, "a } b \\");
    for (Notation notation : List.of(Notation.PLAYSTRATEGY, Notation.LETTERS, Notation.ARRAY)) {
      assertEquals(game, GameRecord.parse(notation.writeGame(record)).game());
    }
  }

  @Test
  void aGameThatTheProgramDoesNotPlayIsRefused() {
    assertRefused(
        NotationException.class,
        "cannot hold a game of kalah",
        () -> Notation.OGN.writeGame(GameRecord.parse("1")));
    GameRecord slam =
        GameRecord.parse(
            "[Rules \"oware:slam=taken\"] [Start \"1,0,0,0,0,1:22/1,0,0,0,0,0:23/S\"] 6");
    assertRefused(NotationException.class, "goes otherwise", () -> Notation.OGN.writeGame(slam));
  }

  /** The site shows the rows of a finished game, so it cannot be given this board as a start. */
  @Test
  void aStartWhoseStoresHoldAllTheUsualSeedsIsRefusedForPlayStrategy() {
    GameRecord record =
        GameRecord.parse("[Rules \"oware\"] [Start \"4,4,4,4,4,4:24/4,4,4,4,4,4:24/S\"] 6");
    assertRefused(
        NotationException.class, "goes otherwise", () -> Notation.PLAYSTRATEGY.writeGame(record));
  }

  @Test
  void aualesScoreAtAMajorityIsNotGathered() {
    String file =
        Notation.OGN.writeGame(
            GameRecord.parse("[FEN \"2-2-1-2-0-1-0-2-0-1-0-3-17-17-N\"] 1. f+8 17-25"));
    assertTrue(file.endsWith("1. f+8 17-25\n"), file);
  }

  @ParameterizedTest
  @CsvSource({
    "Abandoned, *",
    "Rules infraction, 1-0",
    "Time forfeit, 1/2-1/2",
    "Normal, 0-1",
    "Unterminated, *"
  })
  void playStrategysFileComesBackAsItWas(String ending, String result) {
    String file =
        "[Site \"playstrategy.org\"]\n[P1 \"a\"]\n[P2 \"b\"]\n[Result \"%s\"]\n[Variant \"Oware\"]\n[Termination \"%s\"]\n\n1. c1f2 f2a2 2. a1e1 %s\n"
            .formatted(result, ending, result);
    assertEquals(file, Notation.PLAYSTRATEGY.writeGame(GameRecord.parse(file)));
  }

  @ParameterizedTest
  @CsvSource({
    "abapa, oware",
    "Wari, oware",
    "warri, oware",
    "awari, oware",
    "Oware Abapa, oware",
    "ТОҒЫЗҚҰМАЛАҚ, togyzkumalak",
    "тогызкумалак, togyzkumalak"
  })
  void aGameIsKnownByItsOtherNames(String name, String id) {
    assertEquals(id, Rulesets.parse(name).id());
  }

  @ParameterizedTest
  @CsvSource({
    "owari, oware",
    "bokqi, boqi",
    "togizkumalak, togyzkumalak",
    "kalah-standart, kalah-standard"
  })
  void aMisspeltGameGetsTheNearestName(String name, String id) {
    assertRefused(NotationException.class, "did you mean " + id + "?", () -> Rulesets.parse(name));
  }

  @Test
  void aDrawMayHaveDecimalCommas() {
    assertEquals(Result.DRAW, Transcript.parse("S3 S6 0,5-0,5").result());
    assertEquals(Result.DRAW, Transcript.parse("[Result \"0,5-0,5\"] S3 S6\n0,5-0,5\n").result());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Circuit: Lagos Open",
        "Relay: Kano v Abuja",
        "Capture: a lesson",
        "Again: the final"
      })
  void aTitleThatOnlyStartsLikeASettingIsATitle(String title) {
    Transcript game = Transcript.parse(title + "\n3 6 2");
    assertEquals(List.of(title, List.of()), List.of(game.tags().get("Title"), game.notes()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Circuit: on", "seeds=6", "slam = taken", "Rules: boqi", "First: North"})
  void oneThatParsesAsASettingIsRefused(String title) {
    NotationException e =
        assertThrows(NotationException.class, () -> Transcript.parse(title + "\n3 6 2"));
    assertEquals(NotationException.Code.AMBIGUOUS, e.code());
  }

  @Test
  void rulesThatCannotBeReadAreNoted() {
    assertEquals(1, Transcript.parse("Rules: my own\n3 6 2").notes().size());
  }

  @ParameterizedTest
  @CsvSource({
    "End: all stars, 0",
    "Pie: on the house, 0",
    "Relay: yes, 1",
    "Leftovers: finsher, 1"
  })
  void aTitleThatIsNearlyASettingIsReadAndNotedIfItIsOneWord(String title, int notes) {
    Transcript game = Transcript.parse(title + "\nS1");
    assertEquals(List.of(title, notes), List.of(game.tags().get("Title"), game.notes().size()));
  }

  @Test
  void lettersThatChangePlacesStillFindTheGame() {
    assertRefused(NotationException.class, "did you mean kalah?", () -> Rulesets.parse("kalha"));
  }
}
