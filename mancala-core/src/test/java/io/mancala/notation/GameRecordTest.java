package io.mancala.notation;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.IllegalMoveException;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Refusal;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRecordTest {
  private final GameRecord record = GameRecord.of(Samples.game("boqi", "S1 S2 N3"));

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
        Arbitraries.strings().all().ofMaxLength(20),
        Arbitraries.strings()
            .withChars("\"\\{}[]｛｝＂“”\n\r\t nu0041'\uD83D\uDE00\u0000")
            .ofMaxLength(20));
  }

  @Property(seed = "1", tries = 1000)
  void namesAndCommentsOfAnyTextRoundTrip(
      @ForAll("texts") String name, @ForAll("texts") String comment) {
    GameRecord full =
        record
            .withTag("South", name)
            .withComment(0, comment)
            .withComment(3, name)
            .withComment(3, comment);
    byte[] saved = full.write().getBytes(StandardCharsets.UTF_8);
    assertEquals(
        full,
        RecordReader.of(new ByteArrayInputStream(saved), ReadOptions.defaults()).only().toRecord());
    assertEquals(List.of(name, comment), full.comments(3));
  }

  @Test
  void tagsThatTheGameDecidesCannotBeSet() {
    assertRefused(NotationException.class, "cannot be set", () -> record.withTag("rules", "oware"));
    assertRefused(NotationException.class, "not a tag name", () -> record.withTag("a\"]", "x"));
    assertRefused(NotationException.class, "not a result", () -> record.withTag("Result", "won"));
    assertThrows(IndexOutOfBoundsException.class, () -> record.withComment(4, "late"));
  }

  @Test
  void goingBackKeepsTheNamesAndTheSharedComments() {
    GameRecord earlier =
        record
            .withTag("North", "N")
            .withComment(1, "kept")
            .withComment(3, "dropped")
            .resignedBy(Side.SOUTH)
            .withGame(Samples.game("boqi", "S1 S2"));
    assertEquals(Map.of("North", "N", "Result", "*"), earlier.tags());
    assertEquals(
        List.of(List.of("kept"), List.of()), List.of(earlier.comments(1), earlier.comments(3)));
  }

  @Test
  void aResultNeverVanishesOrChangesUnasked() {
    GameRecord resigned = record.resignedBy(Side.SOUTH);
    GameRecord finished = GameRecord.of(Samples.randomGame(Rulesets.kalah().start(), 1, 500));
    assertEquals(
        List.of(false, Optional.empty(), Optional.empty()),
        List.of(record.isOver(), record.winner(), record.termination()));
    assertEquals(
        List.of(Optional.of(Side.NORTH), Optional.of(Termination.RESIGNATION)),
        List.of(resigned.winner(), resigned.termination()));
    assertEquals(
        List.of(Optional.of(Side.SOUTH), Optional.of(Termination.BOARD)),
        List.of(finished.winner(), finished.termination()));
    Game further = record.game().play(record.game().legalMoves().get(0));
    assertRefused(MancalaException.class, "already over", () -> resigned.withGame(further));
    for (GameRecord over : List.of(resigned, finished)) {
      assertRefused(MancalaException.class, "already over", () -> over.resignedBy(Side.NORTH));
      assertRefused(MancalaException.class, "already over", () -> over.lostOnTimeBy(Side.NORTH));
      assertRefused(MancalaException.class, "already over", over::agreedDrawn);
    }
    assertEquals(record.withGame(further), resigned.withTag("Result", "*").withGame(further));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [Termination "resignation"] 3 0-1     | North wins by resignation;
          [Termination "time"] 3 1-0            | South wins on time;
          [Termination "agreement"] 3 1/2-1/2   | Drawn by agreement;
          [Termination "agreement"] 3 1-0       | The record gives South the win;
          [Termination "resignation"] 3 1/2-1/2 | The record gives a draw;
          [Termination "time"] 3 1/2-1/2        | The record gives a draw;
          3 0-1                                 | The record gives North the win;
          3 1/2-1/2                             | The record gives a draw;
          [Rules "kalah:pits=1,seeds=1"] 1      | Draw 1-1.
          3                                     | goes on
          """)
  void theEndingSaysNoMoreThanTheRecordDoes(String text, String start) {
    String ending = GameRecord.parse(text).ending(Wording.english()).orElse("goes on");
    assertTrue(ending.startsWith(start), ending);
  }

  @Test
  void aLaterFormatIsRefusedPlainly() {
    assertRefused(
        NotationException.class,
        "reads format 1",
        () -> GameRecord.parse("[MancalaFormat \"2\"] S3"));
  }

  @Test
  void whatCouldNotBeReadBackIsNotWritten() {
    assertRefused(
        LimitExceededException.class,
        "limited",
        record.withComment(0, "x".repeat(GameRecord.MAX_LENGTH))::write);
  }

  @Test
  void aServerPlaysOnARecordUntilItIsOver() {
    GameRecord record = GameRecord.parse("[Event \"Cup\"] 3").play(Side.SOUTH, 6);
    assertEquals(GameRecord.parse("[Event \"Cup\"] 3 6"), record);
    assertEquals(List.of(1, 2, 3, 4, 5, 6), record.legalMoves());
    assertEquals(
        Refusal.Reason.NOT_YOUR_TURN, record.refusal(Side.SOUTH, 1).orElseThrow().reason());
    GameRecord resigned = record.resignedBy(Side.NORTH);
    assertEquals(List.of(), resigned.legalMoves());
    Refusal refusal = resigned.refusal(Side.NORTH, 1).orElseThrow();
    assertEquals(Refusal.Reason.GAME_OVER, refusal.reason());
    assertEquals(
        refusal,
        assertThrows(IllegalMoveException.class, () -> resigned.play(Side.NORTH, 1)).refusal());
    for (String other : List.of("S3 S5", "S3 S5 N1", "S1")) {
      assertRefused(
          MancalaException.class,
          "already over",
          () -> resigned.withGame(Samples.game("kalah", other)));
    }
    assertEquals(record, resigned.withoutTag("result"));
    assertEquals(GameRecord.parse("3 6"), record.withoutTag("Event").withoutTag("Site"));
    assertRefused(NotationException.class, "comes from the game", () -> record.withoutTag("Rules"));
  }

  @Property(seed = "1", tries = 20)
  void aRecordOfOursThatIsCutShortIsNeverReadAsAShorterGame(@ForAll long seed) {
    GameRecord whole =
        GameRecord.of(Samples.randomGame(Rulesets.boqi().start(), seed, 12))
            .withComment(2, "a b")
            .resignedBy(Side.NORTH);
    String text = whole.write().trim();
    for (int end = text.indexOf('\n'); end < text.length(); end++) {
      String part = text.substring(0, end);
      NotationException e = assertThrows(NotationException.class, () -> GameRecord.parse(part));
      assertEquals(NotationException.Code.CUT_SHORT, e.code(), part);
    }
  }

  @Test
  void playingOnARecordSharesItsPastAndItsComments() {
    Game game = Samples.game("kalah", "S3 S6 N2");
    assertEquals(2, game.sharedMoves(Samples.game("kalah", "S3 S6 N3")));
    assertEquals(3, game.sharedMoves(game.play(1)));
    assertEquals(0, game.sharedMoves(Samples.game("kalah:capture=none", "S3 S6 N2")));
    GameRecord record =
        GameRecord.of(game).withComment(3, "b").withComment(1, "a").withComment(3, "c");
    assertEquals(List.of("b", "c"), record.play(Side.NORTH, 1).comments(3));
    GameRecord back = record.withGame(game.undo());
    assertEquals(List.of(List.of("a"), List.of()), List.of(back.comments(1), back.comments(3)));
  }

  @Test
  void aClaimedBoardIsConvertedEvenIfItsSideWouldBePassedOver() {
    GameRecord record =
        GameRecord.parse(
            "[Rules \"sungka\"] [Final \"0 | 7 7 7 7 7 7 7 / 0 0 0 0 0 0 0 | 49\"] S1");
    assertEquals("0,0,0,0,0,0,0:49/7,7,7,7,7,7,7:0/N", record.tags().get("Final"));
  }

  @Test
  void onePitOwareThatMightNeverEndIsRefusedButItsRecordsStillOpen() {
    String id = "oware:pits=1,repetition=fed";
    assertThrows(NotationException.class, () -> Rulesets.parse(id));
    assertEquals(
        "S1 N1",
        GameRecord.parse("[MancalaFormat \"1\"] [Rules \"" + id + "\"] S1 N1 *").game().toString());
  }
}
