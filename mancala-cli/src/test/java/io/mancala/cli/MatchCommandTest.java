package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MatchCommandTest {
  @TempDir Path folder;

  private static Run match(String arguments) {
    return Run.of(Run.words("match " + arguments));
  }

  /** Returns a player that greets properly, and runs a shell's command when asked to move. */
  private String engine(String onGo) throws IOException {
    String script =
        "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; quit)"
            + " exit;; go) "
            + onGo
            + ";; esac; done";
    return "\"uci:sh '" + Files.writeString(folder.resolve("my bot.sh"), script) + "'\"";
  }

  @Test
  void aRoundRobinIsRepeatableAndItsGamesAreUpheld() {
    Path file = folder.resolve("games.txt");
    String call = "--games 4 --time 60 --seed 3 easy beginner easy";
    Run saved = match(call + " --save \"" + file + "\"").expect(0, "12 of 12 games", "easy #2");
    assertEquals(saved.out(), match(call + " --threads 1").out());
    assertEquals(12, Run.of("replay", "--json", file.toString()).expect(0).out().lines().count());
  }

  @Test
  void aSweepIsRatedAsIfOneGameWereDrawn() {
    match("--games 8 --time 60 --json beginner hard")
        .expect(
            0,
            "\"standings\":[{\"player\":\"hard\",\"games\":8,\"wins\":8,\"draws\":0,\"losses\":0,\"forfeits\":0,\"score\":1.0,",
            "\"elo\":470,\"eloLow\":-35,\"eloHigh\":null",
            "\"elo\":-470,\"eloLow\":null,\"eloHigh\":35");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource(
      delimiter = '|',
      value = {
        "echo oops >&2; exit 3 | it ended with status 3: oops",
        "echo bestmove P | illegal move",
        "echo bestmove e2e4 | unreadable move",
        "echo info string I give up; echo bestmove 0000 | I give up",
      })
  void anEngineThatFailsForfeitsEachGame(String onGo, String reason) throws IOException {
    Path file = folder.resolve("games.txt");
    match(
            "--games 2 --threads 1 --grace 60 --json --save \""
                + file
                + "\" beginner "
                + engine(onGo))
        .expect(0, "\"losses\":2,\"forfeits\":2", reason);
    assertTrue(Files.readString(file).contains(reason));
    Run.of("replay", file.toString()).expect(0);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEngineThatHangsIsEnded() throws IOException {
    String hangs = engine("sleep 600");
    match("--games 2 --time 0.01 --grace 0 --json " + hangs + " " + hangs)
        .expect(0, "no move within 10 ms", "\"losses\":1,\"forfeits\":1");
    assertEquals(List.of(), ProcessHandle.current().descendants().toList());
  }

  @Test
  void aJavaBotPlaysInAProcessOfItsOwn() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Mine.java"),
            """
            class Mine implements io.mancala.bot.Bot {
              public int chooseMove(io.mancala.Game game, io.mancala.solver.Budget budget) {
                System.out.println("bestmove z");
                return game.moveCount() < 12 ? game.legalMoves().get(0) : 1 / 0;
              }
            }
            """);
    match(
            "--rules oware --to-move N --games 2 --threads 1 --grace 60 --json beginner \""
                + source
                + "\"")
        .expect(0, "ArithmeticException", "\"losses\":2,\"forfeits\":2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "easy | PLAYER",
        "easy eazy | unknown player eazy",
        "easy 12 | a strength is 1 to 11",
        "easy java.lang.String | is not a Bot",
        "easy Missing.java | no such file",
        "easy pom.xml | pom.xml: ",
        "easy uci: | needs a command",
        "easy uci:./missing | ./missing",
        "easy easy --games 3 | even number",
        "easy easy --time 0 | --time",
        "easy easy --grace -1 | --grace",
        "easy easy --threads 0 | --threads",
        "easy easy --save missing/games.txt | cannot write",
      })
  void aWrongCallIsRefused(String arguments, String complaint) {
    Run run = match(arguments).expect(2);
    assertTrue(run.err().contains(complaint), run.err());
  }

  @Test
  void aFileIsNeverReplaced() throws IOException {
    Path file = Files.writeString(folder.resolve("marks.txt"), "marks");
    match("easy easy --save \"" + file + "\"").expect(2);
    assertEquals("marks", Files.readString(file));
  }
}
