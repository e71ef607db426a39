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

  @Test
  void columnsAreFoundByTheirHeadingAndOneRowPastALimitIsOnlyOne() {
    String row = "\"4,4,0,5,5,0:2/5,5,5,5,4,4:0/N\",\"a;b|c\",\"S3;\nS6\",kalah\n";
    String huge = "x,y," + "3 ".repeat(GameRecord.MAX_LENGTH) + ",kalah\n";
    String crowded = "x,y,\"" + "3 ".repeat(GameRecord.MAX_MOVES + 1) + "\",kalah\n";
    assertEquals(
        "[2 RIGHT, 4 UNREADABLE, 5 UNREADABLE, 6 RIGHT]",
        Samples.verdicts("End,remark,Moves,Rules\n" + row + huge + crowded + row).stream()
            .map(verdict -> verdict.line() + " " + verdict.kind())
            .toList()
            .toString());
  }

  @Test
  void aQuoteThatIsNeverClosedSpoilsOnlyItsOwnRow() {
    String rest = "S7\tillegal\nS3\tillegal\n";
    for (String last : List.of("", "\"S7\"\tillegal")) {
      assertEquals(
          List.of("2 UNREADABLE", "3 RIGHT", "4 LEGALITY"),
          Samples.verdicts("moves\tend\n\"S3\tillegal\n" + rest + last).stream()
              .map(verdict -> verdict.line() + " " + verdict.kind())
              .limit(3)
              .toList());
    }
  }

  @Test
  void aRowWithAColumnTooFewSaysSo() {
    assertTrue(Samples.verdicts("kalah\t\tS3").get(0).message().contains("3 columns"));
    assertTrue(Samples.verdicts("kalah;S3").get(0).message().contains("2 columns"));
  }

  @Test
  void rowsMayComeFromASpreadsheet() {
    List<String> cells = List.of("kalah:pits=2,seeds=1", "1,1:0/1,1:0/S", "S2", "1,0:1/1,1:0/S");
    for (String row :
        List.of(
            String.join(";", cells),
            String.join(", ", cells),
            '"' + String.join("\",\"", cells) + '"')) {
      assertEquals(RowVerdict.Kind.RIGHT, Samples.verdicts(row).get(0).kind(), row);
    }
  }
}
