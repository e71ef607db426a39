package io.mancala.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.NotationException;
import io.mancala.Refusal;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that looks like a move, a position or a setting is set aside in silence. */
class TypedInputTest {
  private static Transcript read(String text) {
    return Transcript.parse(text.replace("\\n", "\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3; 6; 2",
        "3 ; 6 ; 2",
        "[3, 6, 2]",
        "[\n  \"S3\",\n  \"S6\",\n  \"N2\"\n]",
        "['S3', 'S6', 'N2']",
        "[[3, 6], [2]]",
        "[S3, S6, N2]",
        "[S3 S6 N2]",
        "pit 3, Pit6, hole 2",
        "South's pit 3\nSouth: pit 6\nNorth pit 2",
        "South: 3, 6\nNorth: 2",
        "1. White 3 6\n2. Black 2",
        "S: 3 6 N: 2",
        "South:3,6;North:2",
        "* 3\n* 6\n* 2",
        "Friday\n- S3\n- S6\n- N2",
        "• 3 6\n• 2\n*",
        "S3! S6 !? N2 $1",
        "S3$2 S6?! N2",
        "[Event \"x\"]\n1. S3 S6 (1... S5 {no )} N1 (N3) 1-0) N2",
        "[Event \"x\"]\n; a remark\n1. S3 S6 ; the usual start\nN2",
        "Final, 12 March 2026\n3 6 2",
        "12 March\n3 6 2",
        "3.6.2026 14:30\n3 6 2",
        "Round 3, board 2\n3 6 2",
        "Played with 48 seeds and 12 pits\n3 6 2",
        "Four seeds, six holes\n3 6 2",
        "[Event \"x\"]\n3 6 (5 (4 1) 2) 2",
        "3 6 2 {North won}",
        "3 6 2 {a Boqi player would not}",
        "[Table \"3\"] 3 6 2",
        "{3 was fun} 3 6 2",
        "South: 3 6\n2",
        "South:\n3 6 N2",
        "Kalah with 4 seeds\n3 6 2",
        "[Event \"Boqi club\"]\n3 6 2"
      })
  void anOrdinaryFileIsReadWithoutANote(String text) {
    assertEquals("S3 S6 N2", read(text).toRecord().game().toString());
    assertEquals(List.of(), read(text).notes());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1,3 | 2 | count on
          1,3\\n2,6\\n3,2 | 6 | count on
          0\t3\\n1\t6 | 4 | count on
          1 3 2 6 3 2 | 6 | count on
          1,3\\n2,6\\n3 | 5 | count on
          {4,4,4,4,4,4:0/4,4,4,4,4,4:0/S} 3 | 1 | setting
          [Opening "1 6"] 1 | 1 | setting
          3. 6 2 | 2 | move number
          1. S3 S6 3. N2 | 3 | move number
          [Event "x"]\\n1. S3 S6 ; 2\\nN1 | 4 | semicolon
          S3 ; 6 was best | 1 | comment
          S3\\n#6 2 | 1 | comment
          3 (6) 2 | 2 | variation
          {3 6 2}\\n1 | 1 | comment
          S3 S6; then N2\\nN1 | 3 | comment
          3 6 2\\n# Rules: boqi | 3 | setting
          3 6 {rules: boqi} 2 | 3 | setting
          {end=mover} 3 | 1 | setting
          [End "mover"] 3 | 1 | setting
          Six marbles each\\n1 | 1 | setting
          Awale at the club\\n1 | 1 | setting
          [Rules "kalah:pits=1,seeds=1"] 1 {North won} | 1 | did not end that way
          [Rules "kalah:pits=1,seeds=1"] 1 {final score 2-0} | 1 | did not end that way
          [Result "1-0"][Termination "South resigned"] 3 | 1 | another winner
          [Result "0-1"][Termination "South won on time"] 3 | 1 | another winner
          [Rules "kalah:opening=single"][Start "4,4,4,4,4,4:0/4,4,4,4,4,4:0/N"] 3 | 1 | only from South
          [Rules "kalah:pie=on"][Start "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N"] swap | 1 | /N/swap
          First move 3\\n6 | 1 | title
          Boqi at the club\\n1 | 1 | setting
          Played with 6 seeds\\n1 | 1 | setting
          North started\\n1 | 1 | setting
          '# Rules: boqi\\n1' | 1 | setting
          [Seeds "6"] 1 | 1 | setting
          [Game "Oware"] 1 | 1 | setting
          [Opening "3 6"] 1 | 1 | setting
          [Board "0,0,0,0,1,1:20/1,0,0,0,0,2:23/S"] 6 | 1 | setting
          [Rules "kalah"][Variant "house"] 6 | 1 | setting
          [4,4,4,4,4,4,0,4,4,4,4,4,4,0] | 14 | like a position
          [Start "1,1,1,1,1,1:0/1,1,1,1,1,1:0/S"] | 0 | 12 seeds
          """)
  void aFairGuessIsKeptAndNoted(String text, int moves, String note) {
    Transcript game = read(text);
    assertEquals(moves, game.moveCount());
    assertTrue(game.notes().toString().contains(note), game.notes().toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Opening: S3\\nS6 | AMBIGUOUS | 1 | 1 | title or moves
          Ann played pit 3 first\\n6 | AMBIGUOUS | 1 | 1 | title or moves
          Seeds: 6\\n1 | AMBIGUOUS | 1 | 1 | a setting
          end=all\\n1 | AMBIGUOUS | 1 | 1 | a setting
          Ann: 3\\n6 | AMBIGUOUS | 1 | 1 | title or moves
          (3 6)\\n2 | AMBIGUOUS | 1 | 1 | could be
          3→6→2\\n1 | AMBIGUOUS | 1 | 1 | title or moves
          Rules: boqi\\n1 | AMBIGUOUS | 1 | 1 | a setting
          Boqi\\n1 | AMBIGUOUS | 1 | 1 | a setting
          From 0,0,0,0,1,1:20/1,0,0,0,0,2:23/S\\n6 | AMBIGUOUS | 1 | 1 | a position
          [Event "x"]\\n(3 6) 2 | AMBIGUOUS | 2 | 1 | follows no move
          [3, 6]\\n[2, 1] | AMBIGUOUS | 2 | 1 | a list after
          [3, 6 | UNCLOSED | 1 | 1 | never closed
          3 (6 2 | UNCLOSED | 1 | 3 | never closed
          3; 6; x2; 4 | NOT_A_MOVE | 1 | 7 | "x2"
          S3 ? N2 | NOT_A_MOVE | 1 | 4 | "?"
          S3 S6\\nSouth wins | NOT_A_MOVE | 2 | 7 | "wins"
          S3 Ｘ６ | NOT_A_MOVE | 1 | 4 | "Ｘ６"
          South: N3 | AMBIGUOUS | 1 | 1 | title or moves
          South: 3\\nSouth: N3 | CONTRADICTION | 2 | 8 | "N3"
          [A "b"] [Rules "chess"] 3 | BAD_RULES | 1 | 9 | unknown game
          [Rules "kalah"][Variant "Oware"] 3 | CONTRADICTION | 1 | 16 | contradicts
          [Start "4,4"] 3 | BAD_POSITION | 1 | 1 | Start tag
          """)
  void whatCannotBeToldIsRefusedWithItsCodeAndPlace(
      String text, NotationException.Code code, int line, int column, String words) {
    NotationException e = assertThrows(NotationException.class, () -> read(text));
    assertEquals(
        List.of(code, line, column), List.of(e.code(), e.line(), e.column()), e.getMessage());
    assertTrue(e.reason().contains(words), e.getMessage());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,3\n2",
        "1 3 2",
        "S1 3\n1 6",
        "[Rules \"kalah:pits=2,seeds=1\"] 2 {North won} 1"
      })
  void whatOnlyResemblesADoubtHasNoNote(String text) {
    assertEquals(List.of(), read(text).notes());
  }

  @Test
  void aPositionNeedsItsSideUnlessItIsFinished() {
    Ruleset rules = Rulesets.kalah().withPits(2);
    assertTrue(Notation.ARRAY.readPosition(rules, "0,0,9,1,0,6").isOver());
    assertEquals(
        NotationException.Code.AMBIGUOUS,
        assertThrows(
                NotationException.class, () -> Notation.ARRAY.readPosition(rules, "4,4,0,4,4,0"))
            .code());
    ReadOptions south = ReadOptions.defaults().withRules(rules).withToMove(Side.SOUTH);
    assertEquals(
        NotationException.Code.CONTRADICTION,
        assertThrows(
                NotationException.class,
                () -> GameRecord.parse("*", south.withStart("4,4:0/4,4:0/N")))
            .code());
  }

  @Test
  void notesAreFewHoweverDoubtfulTheFile() {
    assertEquals(20, read("S3 " + "(6) ".repeat(30)).notes().size());
  }

  @Test
  void aTitleBesideATitleTagIsKeptAsAComment() {
    assertTrue(read("Friday\n[Title \"Final\"]\n3").toRecord().write().contains("{Friday}"));
    assertFalse(read("Friday\n3").toRecord().write().contains("{Friday}"));
  }

  @Test
  void aSwapThatNamesASideMustNameTheRightOne() {
    String opening = "[Rules \"kalah:pie=on\"] S1 ";
    assertEquals(Optional.empty(), read(opening + "Nswap").replay().fault());
    assertTrue(read(opening + "Sswap").replay().fault().isPresent());
  }

  @Test
  void aSideBeforeALineHoldsForAllItsMoves() {
    assertEquals(
        Optional.of(Refusal.Reason.NOT_YOUR_TURN),
        read("South: 1 2 3\nNorth: 4 5 6").replay().fault().orElseThrow().reason());
  }

  @Test
  void readStrictlyEveryPrefixOfOurRecordIsRefusedOrWhole() {
    GameRecord open =
        GameRecord.of(Samples.randomGame(Rulesets.parse("kalah:pits=12,pie=on").start(), 2, 40))
            .withTag("South", "é *")
            .withComment(3, "a *\n1-0");
    for (GameRecord record :
        List.of(
            open, open.agreedDrawn(), open.resignedBy(Side.NORTH), open.resignedBy(Side.SOUTH))) {
      String text = record.write();
      int whole = 0;
      for (int length = 0; length <= text.length(); length++) {
        try {
          assertEquals(
              record, GameRecord.parse(text.substring(0, length), ReadOptions.defaults().strict()));
          whole++;
        } catch (NotationException refused) {
          assertTrue(length < text.length() - 1);
        }
      }
      assertTrue(whole >= 2);
    }
  }

  @Test
  void aReaderWorksInALoopOrAStream() {
    List<Integer> lengths = new ArrayList<>();
    for (Transcript game : RecordReader.ofMoves("3 6 * 1 *", ReadOptions.defaults())) {
      lengths.add(game.moveCount());
    }
    assertEquals(List.of(2, 1), lengths);
    assertEquals(
        lengths,
        RecordReader.ofMoves("3 6 * 1 *", ReadOptions.defaults()).stream()
            .map(Transcript::moveCount)
            .toList());
  }
}
