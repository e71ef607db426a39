package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Samples;
import io.mancala.notation.GameRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConformanceTest {

  @Test
  void theShippedFileIsWhatTheCodeGeneratesAndPassesItsOwnCheck() throws IOException {
    String file = Conformance.file();
    Samples.assertGolden(Path.of("../docs/conformance.tsv"), file);
    List<RowVerdict> verdicts = Samples.verdicts(file);
    assertEquals(file.lines().count() - 1, verdicts.size());
    verdicts.forEach(
        verdict -> assertEquals(RowVerdict.Kind.RIGHT, verdict.kind(), verdict.toString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | S6 N1 S2 | 4,0,5,5,5,1:1/0,6,6,5,5,5:0/N | OTHER_READING | capture=occupied
          0,0,0,0,0,1:22/2,0,0,0,0,3:20/S | S6 | 0,0,0,0,0,0:23/2,0,0,0,0,3:20/- | MISSING_SWEEP | leftovers=nobody
          0,0,0,0,0,1:22/2,0,0,0,0,3:20/S | S6 | 0,0,0,0,0,0:23/2,0,0,0,0,3:25/S | MISSING_SWEEP | sweep
          '' | S3 | 4,4,0,5,5,5:1/4,4,4,4,4,4:0/N | WRONG_TURN | South is to move
          '' | S3 | 4,4,0,5,5,5:0/4,4,4,4,4,4:0/S | SEEDS_NOT_CONSERVED | 1 seed fewer
          '' | S3 | 4,4,4,4,4,4:0/4,4,0,5,5,5:1/N | UNEXPLAINED | exchanged
          '' | S3 S3 | 4,4,0,5,5,5:1/4,4,4,4,4,4:0/N | LEGALITY | move 2 is illegal
          '' | S3 | illegal | LEGALITY | every move is legal
          '' | S3 Q | illegal | UNREADABLE | moves, character 4
          '' | S3 | 4,4 | UNREADABLE | position "4,4"
          """)
  void aWrongRowIsGivenItsLikelyCause(
      String start, String moves, String end, RowVerdict.Kind kind, String words) {
    RowVerdict verdict =
        Samples.verdicts(
                "rules\tstart\tmoves\tend\r\n\r\n" + String.join("\t", "kalah", start, moves, end))
            .get(0);
    assertEquals(List.of(3, kind), List.of(verdict.line(), verdict.kind()));
    assertTrue(verdict.message().contains(words), verdict.message());
  }

  private static String kinds(String table) {
    return Samples.verdicts(table).stream()
        .map(verdict -> verdict.line() + " " + verdict.kind())
        .toList()
        .toString();
  }

  @Test
  void columnsAreFoundByTheirHeadingAndOneRowPastALimitIsOnlyOne() {
    String row = "\"4,4,0,5,5,0:2/5,5,5,5,4,4:0/N\"\ta;b|c\tS3; S6\tkalah\n";
    String huge = "x\ty\t" + "3 ".repeat(GameRecord.MAX_LENGTH) + "\tkalah\n";
    String crowded = "illegal\ty\t" + "3 ".repeat(GameRecord.MAX_MOVES + 1) + "\tkalah\n";
    assertEquals(
        "[2 RIGHT, 3 UNREADABLE, 4 UNREADABLE, 5 RIGHT]",
        kinds("End\tremark\tMoves\tRules\n" + row + huge + crowded + row));
  }

  @Test
  void aTitleIsNoErrorIfAHeadingFollowsIt() {
    assertEquals("[4 RIGHT]", kinds("My engine\t\t\t\nsecond run\nmoves\tend\nS7\tillegal"));
    assertEquals("[1 UNREADABLE, 2 RIGHT]", kinds("kalah S7 illegal\nkalah\t\tS7\tillegal"));
  }

  @Test
  void aRowThatStopsAtAMajorityIsRightAsItsRulingIs() {
    String row = "oware\t2,0,1,0,0,1:23/1,0,3,0,2,0:15/S\tS6\t";
    assertEquals(
        "[1 RIGHT, 2 RIGHT, 3 RIGHT]",
        kinds(
            row
                + "2,0,1,0,0,0:25/0,0,3,0,2,0:15/-\n"
                + row
                + "2,0,1,0,0,0:25/0,0,3,0,2,0:15/N\n"
                + row
                + "0,0,0,0,0,0:28/0,0,0,0,0,0:20/-"));
  }

  @Test
  void aRowWithAColumnTooFewSaysSo() {
    assertTrue(Samples.verdicts("kalah\t\tS3").get(0).message().contains("3 columns"));
    assertTrue(Samples.verdicts("kalah\tS3").get(0).message().contains("2 columns"));
  }
}
