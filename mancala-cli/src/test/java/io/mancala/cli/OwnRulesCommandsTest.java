package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnRulesCommandsTest {
  private static final String TRIO = "../docs/Trio.java";

  @TempDir Path folder;

  private String changed(String from, String to) throws IOException {
    return Files.writeString(
            folder.resolve("Trio.java"), Files.readString(Path.of(TRIO)).replace(from, to))
        .toString();
  }

  @Test
  void theGuidesGameIsCheckedLearnedAndPlayed() {
    String weights = folder.resolve("trio.weights").toString();
    Run.of("contract", "--rules", TRIO).expect(0, "trio keeps every promise");
    Run.of("learn", weights, "--rules", TRIO, "--nodes", "5000").expect(0);
    Run.of(
            "play",
            "--rules",
            TRIO,
            "--weights",
            weights,
            "--south",
            "3",
            "--north",
            "easy",
            "--seed",
            "1")
        .expect(0, " wins ");
  }

  @Test
  void aCompilersErrorIsShownAsItIs() throws IOException {
    Run run = Run.of("rules", "--rules", changed("return 5;", "return five;")).expect(2);
    assertTrue(run.err().contains("Trio.java:27: error: cannot find symbol"), run.err());
  }

  @Test
  void aFaultIsShownWithItsMoves() throws IOException {
    Run.of("contract", "--rules", changed("SOW, CAPTURE, END,", "SOW, CAPTURE,"))
        .expect(1, "after [S", "clauses() lists T3");
  }

  @Test
  void aRecordNeverLoadsAFile() {
    Run.withInput("[Rules \"" + TRIO + "\"] 1", "replay", "-", "--json").expect(2, "unknown game");
    Run.withInput("[Rules \"trio\"] 1", "replay", "-", "--rules", TRIO).expect(0);
  }

  @Test
  void aSeriesIsPlayedToItsWinnerAndReplayed() throws IOException {
    String file = folder.resolve("series.txt").toString();
    Run.of(
            "play",
            "--rules",
            "pallanguzhi",
            "--south",
            "medium",
            "--north",
            "beginner",
            "--seed",
            "1",
            "--save",
            file)
        .expect(0, "Round 2", "South wins the series");
    Run.of("replay", file, "--json").expect(0, "\"nextRound\":\"", "\"seriesWinner\":\"south\"");
    String text = Files.readString(Path.of(file));
    Run.withInput(text.replace("[SeriesRound \"2\"]", "[SeriesRound \"3\"]"), "replay", "-")
        .expect(1);
  }

  @Test
  void theCommandToResumeNamesTheFileOfRules() {
    String file = folder.resolve("game.txt").toString();
    Run run = Run.withInput("1\nquit\n", "play", "--rules", TRIO, "--save", file).expect(0);
    assertTrue(run.err().contains("--resume " + file + " --rules " + TRIO), run.err());
  }
}
