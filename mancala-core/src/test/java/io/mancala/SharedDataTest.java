package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks every row of other programs' answers, from the folder that MANCALA_DATA names. */
@EnabledIfEnvironmentVariable(named = "MANCALA_DATA", matches = ".+")
class SharedDataTest {
  private static Path file(String name) {
    return Path.of(System.getenv("MANCALA_DATA"), name);
  }

  private static List<String[]> rows(String name) throws IOException {
    List<String[]> rows =
        Files.readAllLines(file(name)).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t", -1))
            .toList();
    assertFalse(rows.isEmpty());
    return rows;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "peer-games.tsv",
        "published-games.tsv",
        "edge-cases.tsv",
        "option-games.tsv",
        "../cases/house-rules.tsv",
        "../cases/more-rules.tsv"
      })
  void everyGameEndsAsRecorded(String name) throws IOException {
    for (String[] row : rows(name)) {
      OtherProgramsTest.assertEnds(row[0], row[1], row[2], row[3]);
    }
  }

  @Test
  void theWorldsGamesEndAndGoOnAsRecorded() throws IOException {
    for (String[] row : rows("../cases/world-games.tsv")) {
      OtherProgramsTest.assertEnds(row[0], row[1], row[2], row[3]);
      if (!row[3].equals("illegal")) {
        Game round = Notation.NATIVE.readMoves(Samples.position(row[0], row[1]), row[2]);
        String winner =
            round
                .seriesResult()
                .map(
                    result ->
                        result.winner().map(side -> side.name().substring(0, 1)).orElse("draw"))
                .orElse("-");
        assertEquals(
            row[4],
            round.nextRound().map(Position::toString).orElse(winner),
            String.join(" ", row));
      }
    }
  }

  @Test
  void perftAgreesUpToAboutAHundredMillionNodes() throws IOException {
    for (String[] row : rows("perft.tsv")) {
      if (Long.parseLong(row[2]) < 150_000_000) {
        assertEquals(
            Long.parseLong(row[2]),
            SearchBoard.of(Rulesets.parse(row[0]).start()).perft(Integer.parseInt(row[1])),
            String.join(" ", row));
      }
    }
  }

  @Test
  void theSolverAgrees() throws IOException {
    Solver solver = Solver.create();
    for (String[] row : rows("solved.tsv")) {
      assertEquals(
          Integer.parseInt(row[2]),
          solver.solve(Samples.position(row[0], row[1])).value(),
          String.join(" ", row));
    }
  }

  @Test
  void everyPlayOkGameReplaysAndIsWrittenBackAlike() throws IOException {
    String text = Files.readString(file("playok-games.pgn"));
    RecordReader reader =
        RecordReader.of(
            new StringReader(text), ReadOptions.defaults().withNotation(Notation.PLAYOK));
    int games = 0;
    for (; reader.hasNext(); games++) {
      Ruling ruling = Ruling.on(reader.next());
      assertTrue(ruling.isUpheld(), ruling.toString());
      assertTrue(text.replaceAll("\\s+", " ").contains(Notation.PLAYOK.writeMoves(ruling.game())));
    }
    assertEquals(text.split("\\[Site ", -1).length - 1, games);
  }

  /** The values are CMancala's. This takes a minute or two. */
  @Test
  void theSolverFindsThePublishedOpeningTableOfKalahStandard() {
    Solver solver = Solver.create();
    Position start = Rulesets.kalahStandard().start();
    assertEquals(
        "{1=-14, 2=-10, 3=+8, 4=-2, 5=-8, 6=+4}",
        solver.solveMoves(start, Budget.unlimited()).toString());
    assertEquals(
        "{1=-6, 2=0, 4=+2, 5=+4, 6=+8}",
        solver.solveMoves(start.play(3), Budget.unlimited()).toString());
  }
}
