package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final List<String> CELLS =
      List.of("kalah:pits=2,seeds=1", "1,1:0/1,1:0/S", "S2", "1,0:1/1,1:0/S");

  @ParameterizedTest
  @ValueSource(strings = {"\t", ";", ", ", "|", "\",\"", "\";\""})
  void rowsMayComeFromASpreadsheet(String separator) {
    String quote = separator.startsWith("\"") ? "\"" : "";
    String row = quote + String.join(separator, CELLS) + quote + "\r\n";
    String heading =
        quote + String.join(separator, "Rules", "Start", "Moves", "End") + quote + "\r\n";
    for (String above : List.of("", "\uFEFF" + heading, "My engine, second run\r\n" + heading)) {
      Run.withInput(above + row + row, "check", "-").expect(0, "2 right, 0 wrong, 0 unreadable");
    }
  }

  @Test
  void aCellMayRunOverLinesAndARowKeepsItsPlace() {
    String row = "\"4,4,0,5,5,0:2/5,5,5,5,4,4:0/N\",\"a;b|c\",\"S3;\nS6\",kalah\n";
    Run.withInput(
            "sep=,\nEnd,remark,Moves,Rules\n" + row + "\n" + row.replace("S6", "S5"), "check", "-")
        .expect(1, "line 6: ", "1 right, 1 wrong");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rules,start,moves,end\nkalah, , S3, \"4,4,0,5,5,5:1/4,4,4,4,4,4:0/S\"",
        "rules, start, moves, end\nkalah,,S3,\"4,4,0,5,5,5:1/4,4,4,4,4,4:0/S\"",
        "# \"quoted, comment\nkalah,,S3,\"4,4,0,5,5,5:1/4,4,4,4,4,4:0/S\"",
        "Run 3, Monday, engine v2, by Anna\nmoves\tend\nS7\tillegal",
        "Run 3, Monday, engine v2, by Anna\nmoves,end\nS7,illegal",
        "Moves and end positions, by Anna\nmoves;end\nS7;illegal"
      })
  void titlesCommentsAndSpacesDoNotHideARow(String table) {
    Run.withInput(table, "check", "-").expect(0, "1 right, 0 wrong, 0 unreadable");
  }

  @Test
  void aQuoteThatIsNeverClosedIsNamedWithItsLine() {
    Run run =
        Run.withInput("moves;end\nS7;illegal\n\"S3;illegal\nS7;illegal\n", "check", "-").expect(2);
    assertTrue(run.err().contains("line 3"), run.err());
  }

  @Test
  void aRowWithNoEndIsStopped() {
    Run run = Run.withInput("moves;end\n" + "3".repeat(5 << 20), "check", "-").expect(2);
    assertTrue(run.err().contains("line 2: a row is limited"), run.err());
  }
}
