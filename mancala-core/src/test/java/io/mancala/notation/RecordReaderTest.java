package io.mancala.notation;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
  private static final ReadOptions DEFAULTS = ReadOptions.defaults();

  /** Returns each game's moves, or its error. */
  private static List<String> read(InputStream in, ReadOptions options) {
    RecordReader reader = RecordReader.of(in, options);
    List<String> games = new ArrayList<>();
    while (reader.hasNext()) {
      try {
        games.add(reader.next().toRecord().game().toString());
      } catch (NotationException | IllegalRecordException e) {
        games.add("! " + e.getMessage());
      }
    }
    return games;
  }

  private static List<String> read(String text) {
    return read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), DEFAULTS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 6 2",
        "s3,s6;n2",
        "1. S3 S6 2. N2",
        "1.3 6\n1... 2",
        "1) South 3\n2) S 6\n3) north 2",
        "S3S6N2.",
        "S3-S6 N2!",
        "\n\nS3\n\n\nS6\r\n\r\nN2\r",
        "\uFEFFS3\u00a0S6\u3000N2",
        "Ｓ３，Ｓ６、２",
        "Club night, board 2\nS3 S6 N2",
        "2026 final\n3 6 2",
        "4-seed game\n3 6 2",
        "South v North\n3 6 2",
        "Round 3\n[rules KALAH]\n3 6 2 *",
        "\"S3\",\"S6\",\"N2\"",
        "# note\nS3 {a [b] \\} c} S6\n% more\nN2",
        "[Rules “kalah”]\n\n[South \"A \"B\" C\" ]\n\n3 6 2 1-0 {resigned}\n\u001a"
      })
  void aRecordAsPeopleTypeItReadsLikeACleanOne(String text) {
    assertEquals(List.of("S3 S6 N2"), read(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void utf8IsReadWithOrWithoutAMark(String mark) {
    String text = mark + "[South \"é€\uFFFD🌰\"]\r\n" + " ".repeat(9000) + "S3\u00a0S6 {ü}";
    GameRecord record =
        RecordReader.of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), DEFAULTS)
            .only()
            .toRecord();
    assertEquals(
        "é€\uFFFD🌰 S3 S6 [ü]",
        record.tags().get("South") + " " + record.game() + " " + record.comments(2));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-16, 1, 1",
    "UTF-16LE, 1, 2",
    "UTF-16BE, 1, 1",
    "windows-1251, 2, 9",
    "GBK, 2, 9"
  })
  void otherBytesAreRefusedAtTheirPlace(String charset, int line, int column) {
    byte[] bytes = "[Rules \"boqi\"]\n[South \"Асель\"]\nS3".getBytes(Charset.forName(charset));
    NotationException e =
        assertThrows(
            NotationException.class,
            RecordReader.of(new ByteArrayInputStream(bytes), DEFAULTS)::next);
    assertEquals(List.of(line, column), List.of(e.line(), e.column()));
    assertTrue(e.reason().contains("not UTF-8"), e.reason());
  }

  @Test
  void aGameWithOtherBytesSpoilsOnlyItself() {
    byte[] bytes = "S1 {é} *\nS2 *".getBytes(StandardCharsets.ISO_8859_1);
    RecordReader reader = RecordReader.of(new ByteArrayInputStream(bytes), DEFAULTS);
    assertThrows(NotationException.class, reader::next);
    assertEquals("S2", reader.next().toString());
  }

  @Test
  void aSlipInTheFirstMoveIsNotTakenForATitle() {
    for (String text :
        List.of(
            "S3x S6\nN2",
            "X3 S6 N2\nN1",
            "x3 6\n2",
            "Moves: 3\n6",
            "Moves: 3 6 2 7\n4",
            "Game 1: S3 S6 oops\n2",
            "7 3\n6",
            "3-6\n9")) {
      assertTrue(read(text).get(0).startsWith("!"), text);
    }
    assertRefused(NotationException.class, "no game", () -> Transcript.parse("just some words"));
    assertRefused(
        NotationException.class,
        "not a move",
        () -> RecordReader.ofMoves("Title\n3", DEFAULTS).only());
    assertRefused(NotationException.class, "no game", () -> GameRecord.parse(""));
    assertEquals("Club night", Transcript.parse("Club night\n3").tags().get("Title"));
  }

  @Test
  void onlyAResultOrNewTagsEndAGame() {
    assertEquals(
        List.of("S3 S6", "S1", "S2", "", "", "S4"),
        read(
            "3\n\n"
                + "6 * 1\n"
                + "[Round \"2\"]\n"
                + "2 0-1\n\n"
                + "[Round \"3\"]\n\n"
                + "[Event \"e\"]\n"
                + "[Round \"4\"]\n"
                + "*\n"
                + "4"));
    assertRefused(NotationException.class, "expected one game", () -> Transcript.parse("3 * 4"));
  }

  @Test
  void oneBadGameDoesNotHideTheRest() {
    assertEquals(
        List.of(
            "! line 1, column 3: \"x\" is not a move in native notation; write S3, N3 or 3, and put"
                + " remarks in {braces}",
            "! line 2, column 1: Rules tag: rules \"kalah:pits=0\": pits must be 1 to 16, not 0",
            "! line 3, column 11: the comment is never closed with }",
            "! line 4, column 1: the tag is not closed on its line; write it as [Name \"value\"]",
            "! line 6, column 15: the Rules tag is given twice",
            "! line 7, column 20: the result is given both as 1-0 and as 0-1; remove one to have"
                + " the other judged",
            "S6"),
        read(
            "3 x 6 *\n"
                + "[Rules \"kalah:pits=0\"] 3\n"
                + "[A \"b\"] 3 {open\n"
                + "[A \"b\n"
                + "3 *\n"
                + "[Rules \"boqi\"][Rules \"kgp\"] 1 *\n"
                + "[Result \"1-0\"] 3 6 0-1\n"
                + "6"));
  }

  @Test
  void aFileOfThousandsIsStreamedEvenWhereGamesHaveNoMoves() {
    String tags = "[Site \"PlayOK\"]\n[Result \"1-0\"]\n\n";
    byte[] file =
        (tags + "1. 87(10) 1-0\n{time}\n\n" + tags + "1-0\n\n" + tags)
            .repeat(7000)
            .getBytes(StandardCharsets.UTF_8);
    List<String> games =
        read(new ByteArrayInputStream(file), DEFAULTS.withRules(Rulesets.togyzkumalak()));
    assertEquals(
        List.of(7000, 14_000, 21_000),
        List.of(
            Collections.frequency(games, "S8"), Collections.frequency(games, ""), games.size()));
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\n", "3 ", "x", "{", "{}", "1. ", "[", "\u0000", "é"})
  void endlessInputIsRefused(String unit) {
    byte[] bytes = unit.getBytes(StandardCharsets.UTF_8);
    InputStream endless =
        new InputStream() {
          private long at;

          @Override
          public int read() {
            return bytes[(int) (at++ % bytes.length)] & 0xFF;
          }
        };
    RecordReader reader = RecordReader.of(endless, DEFAULTS);
    assertRefused(LimitExceededException.class, "limited to", reader::hasNext);
    assertFalse(reader.hasNext());
  }

  @Test
  void tagsBeatDefaultsAndMayNotContradictWhatIsGiven() {
    assertEquals(Rulesets.boqi(), Transcript.parse("[Rules \"boqi\"] 1").rules());
    assertEquals(
        Rulesets.boqi(),
        Transcript.parse(
                "[Rules \"kalah:seeds=6,manners=on\"] 1", DEFAULTS.withRules(Rulesets.boqi()))
            .rules());
    assertRefused(
        NotationException.class,
        "contradicts",
        () -> Transcript.parse("[Rules \"boqi\"] 1", DEFAULTS.withRules(Rulesets.kalah())));
    assertRefused(
        NotationException.class,
        "contradicts",
        () ->
            Transcript.parse(
                "[Start \"1,1,1,1,1,1:0/1,1,1,1,1,1:0/N\"] 1",
                DEFAULTS.withStart(Rulesets.kalah().start().toString())));
    assertRefused(
        NotationException.class, "Rules tag", () -> Transcript.parse("[Ruleset \"boqi\"] 1"));
    assertRefused(NotationException.class, "Start tag", () -> Transcript.parse("[FEN \"4-4\"] 1"));
  }

  @Test
  void whatFollowsAResultGoesToTheRightGame() {
    assertEquals(List.of("S3 S6"), read("3 6 29-19 1-0"));
    RecordReader reader = RecordReader.ofMoves("3 * {own}\n\n# next\n1 *\n\n{last}", DEFAULTS);
    assertEquals(List.of("own"), reader.next().toRecord().comments(1));
    GameRecord second = reader.next().toRecord();
    assertEquals(
        List.of(List.of("next"), List.of("last")), List.of(second.comments(0), second.comments(1)));
  }

  @Test
  void theLegalPartOfAGameMakesNoClaimAboutItsEnding() {
    assertEquals(
        Map.of("South", "S", "Result", "*"),
        Transcript.parse("[South \"S\"] 3 3 29-19").legalPart().tags());
  }
}
