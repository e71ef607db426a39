package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
              replay ../docs/games/irving.txt --json | 0 | "legal":true,"status":"finished","position":"0,0,0,0,0,0:29/0,0,0,0,0,0:19/-","over":true,"south":29,"north":19
              replay --moves "3 3" --json | 1 | "move":2,"reason":"South's pit 3 is empty","code":"empty-pit","clause":"G2"
              replay --moves "" --json | 0 | "position":"4,4,4,4,4,4:0/4,4,4,4,4,4:0/S"
              replay --moves 3-6 --notation bins | 0 | 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N
              replay ../docs/games/irving.txt --result 28-20 | 1 | Wrong claim
              replay --moves 8 --notation array --to-move n --from 4,4,0,5,5,0,2,5,5,5,5,4,4,0 | 0 | 4,4,0,5,5,0:2/5,0,6,6,5,5:1/N
              perft --rules boqi --depth 5 --json | 0 | "nodes":5882
              perft --depth 1 --from 1,0,0,0,0,1:0/1,1,1,1,1,1:0/S | 0 | 2
              solve --rules kalah:seeds=2 --no-cache --json | 0 | "value":10,"best":"S5","exact":true
              solve --rules boqi --nodes 100 --no-cache --json | 0 | "value":null,"best":null,"exact":false
              solve --rules kalah:seeds=1 --no-cache --each --line | 0 | Perfect line: S6
              explain --moves "6 1 2" --move 3 --rules kalah-standard | 0 | [K6b]
              explain --moves 3 --json | 0 | {"code":"extra-move","clause":"K5"
              compare --moves "6 1 2" --with kalah-standard --json | 0 | "same":false,"move":3
              identify --moves "S6 N1 S2" --final 4,0,5,5,5,1:1/0,6,6,5,5,5:0/N | 0 | always only with circuit=on
              identify --moves "[Rules oware] 1" | 0 | slam: never tested
          identify --moves "[Rules mangala] 1 * 3" | 2 | Combinations of options
          identify --moves "S3 S3" | 1 | No combination
              rules --rules boqi:leftovers=finisher | 0 | K10b
              check ../docs/conformance.tsv | 0 | right, 0 wrong
              conformance --rules oware --json | 0 | "clause":"O9"
              convert --moves "3 6" --to kgp | 0 | <6,2,0,4,4,0,5,5,0,5,5,5,5,4,4>
              convert --moves "3 6" | 0 | [Rules "kalah"]
              svg --moves 3 | 0 | <svg
              hint --rules kalah:seeds=1 --no-cache --json | 0 | "best":"S6","turn":["S6","S5"],"margin":2
              review --rules kalah:seeds=1 --moves "6 1" --no-cache | 0 | Turning point: move 2
              replay --html ../docs/games/irving.txt | 0 | <section id='m34'>
              replay --help | 0 | --notation
              help replay | 0 | --notation
              -V | 0 | mancala
              generate-completion | 0 | --to-move
              replay --moves 1 --to-move Nord --lang fr | 0 | 4,4,4,4,4,4:0/0,5,5,5,5,4:0/S
              replay --moves "3 3" --lang zh | 1 | 南方的3号洞是空的
              hint --rules kalah:seeds=1 --moves 6 --try 1 --no-cache --json | 0 | "better":"S5"
              puzzle --rules kalah:pits=3,seeds=2 --seed 1 | 0 | has one winning move
              solve --rules boqi --time 0 --each --line --no-cache | 0 | S1: between -70 and +72
          """)
  void eachCommandDoesItsJob(String line, int status, String printed) {
    Run.of(Run.words(line)).expect(status, printed);
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    assertTrue(Run.of("repaly").expect(2).err().contains("mancala replay"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --bogus | bogus
          rules --lang qaa | one of en, zh
          replay --moves "3 banana" --lang fr | Ligne 1, colonne 3
          replay | give a FILE
          replay missing.txt | missing.txt: no such file
          replay . | is a folder
          replay - | there is no game
          replay a --moves 3 | not both
          replay --moves "Title 3" | is not a move
          replay ../docs/games/irving.txt --rules boqi | contradicts
          replay --moves 3 --notation morse | unknown notation
          replay --moves 2 --notation array --from 4,4,4,4,4,4,0,4,4,4,4,4,4,0 | --to-move
          explain --from "18 / 3 0 2 0 1 2 / 0 0 0 0 0 0 / 22" | expected the left store
          replay --moves 2 --notation array --from 4,4,4,4,4,4,0,4,4,4,4,4,4,0 --lang fr | qui doit jouer
          match ../docs/greedy_bot.py easy | uci:COMMAND
          perft --depth -1 | depth
          perft --depth x | --depth
          perft --depth 1 --rules chess | unknown game
          hint --all --try 3 | not both
          solve --threads 0 | threads
          hint --rules kalah:pits=1,seeds=1 --moves 1 | game is over
          play --north wizard | unknown player
          play --north 12 | a strength is 1 to 11
          """)
  void aWrongCallExitsWith2AndNamesItsCause(String line, String cause) {
    Run run = Run.of(Run.words(line)).expect(2);
    assertEquals("", run.out());
    assertTrue(
        run.err().contains(cause)
            && !run.err().contains("Exception")
            && run.err().lines().count() == 1,
        run.err());
  }

  @Test
  void withManyGamesEachGetsALineAndTheWorstStatusWins() {
    assertEquals(
        2, Run.withInput("3 3 * 3 *", "replay", "-", "--json").expect(1).out().lines().count());
    Run run =
        Run.withInput("3 3 *\n3 x *\n3 6 *", "replay", "-", "--json")
            .expect(2, "\"unreadable\"", "4,4,0,5,5,0:2");
    assertEquals(3, run.out().lines().count());
    assertTrue(run.err().contains("standard input, game 2: line 2, column 3"), run.err());
  }

  @Test
  void usersTextStaysTextInJsonAndOnTheTerminal() {
    String record = "[South \"\\\"\\\\é\u001b[2J\\n\"] 3";
    Run.withInput(record, "replay", "-", "--json")
        .expect(0, "\"South\":\"\\\"\\\\\\u00e9\\u001b[2J\\n\"");
    Run.withInput(record, "replay", "-").expect(0, "é?[2J");
  }

  @Test
  void aNameCannotForgeALine() {
    Run run = Run.withInput("[South \"x\\nSouth wins 48-0\\u2028y\"] 3", "replay", "-");
    assertTrue(run.out().contains("South: x South wins 48-0 y\n"), run.out());
  }

  @Test
  void aClosedOutputStopsTheCommandWithAnError() {
    for (String line : List.of("--help", "explain ../docs/games/irving.txt")) {
      AtomicInteger writes = new AtomicInteger();
      OutputStream full =
          new OutputStream() {
            @Override
            public void write(int b) throws IOException {
              writes.incrementAndGet();
              throw new IOException("full");
            }
          };
      assertEquals(
          2,
          Main.run(
              new Terminal(
                  InputStream.nullInputStream(),
                  full,
                  OutputStream.nullOutputStream(),
                  StandardCharsets.UTF_8),
              Run.words(line)));
      assertTrue(writes.get() < 10);
    }
  }

  @Test
  void explainShowsTheBoardAsItWasTyped() {
    Run.of(
            "explain",
            "--notation",
            "table",
            "--to-move",
            "N",
            "--from",
            "0 | 4 4 5 5 5 5 / 4 4 0 5 4 0 | 2",
            "--moves",
            "N2")
        .expect(
            0, "( 4)( 4)( 5)( 5)( 5)( 5)", "rule 3 of the 4-seed sheet", "The board has 47 seeds");
  }

  @Test
  void aPageNeverOverwritesARecord() throws IOException {
    Path record = Files.writeString(folder.resolve("game.txt"), "3 6");
    Path misnamed = Files.writeString(folder.resolve("game.html"), "3");
    Run.of("replay", misnamed.toString(), "--html", folder + "/./game.html").expect(2);
    Run.of("replay", "--html", record.toString(), "../docs/games/irving.txt").expect(2);
    assertEquals("3 6", Files.readString(record));
    Run.of(
            "review",
            record.toString(),
            "--nodes",
            "1000",
            "--no-cache",
            "--html",
            folder.resolve("page.html").toString())
        .expect(0, "1. S3");
    assertTrue(Files.readString(folder.resolve("page.html")).contains("id='chart'"));
  }

  @Test
  void aPageReplacesOnlyAnEarlierPage() throws IOException {
    String text = "<!DOCTYPE html>\n<html><head><title>Our mancala club</title></head></html>";
    Path home = Files.writeString(folder.resolve("index.html"), text);
    for (String command : List.of("replay", "review")) {
      Run.of(command, "--moves", "3", "--html", home.toString()).expect(2);
      assertEquals(text, Files.readString(home));
    }
    Path page = folder.resolve("page.html");
    Run.of("replay", "--moves", "[South \"<b>\"] 3", "--lang", "zh", "--html", page.toString())
        .expect(0);
    Run.of("replay", "--moves", "[South \"Ama\"] 3", "--html", page.toString()).expect(0);
    assertTrue(Files.readString(page).contains("Ama"));
  }

  @Test
  void noCacheNeitherReadsNorWritesTables() {
    Path cache = folder.resolve("cache");
    Run.of("solve", "--rules", "kalah:seeds=3", "--cache", cache.toString(), "--no-cache")
        .expect(0, "+2");
    assertFalse(Files.exists(cache));
    Run.of("solve", "--rules", "kalah:seeds=3", "--cache", cache.toString()).expect(0, "+2");
    assertTrue(Files.exists(cache));
  }

  @Test
  void memoryThatTheHeapCannotHoldIsNotCutInSilence() {
    Run run = Run.of(Run.words("solve --rules kalah:seeds=1 --no-cache --memory 2000000000"));
    assertTrue(run.expect(0, "+2").err().contains("-Xmx"), run.err());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theCacheIsInThePlatformsFolder() {
    String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    Path caches =
        chosen.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(chosen);
    assertEquals(caches.resolve("mancala"), SolverOptions.usualCache());
  }

  /** The lines under a command on the referee's page are among those that it prints. */
  @Test
  void theWorkedDisputesGetTheAnswersShown() throws IOException {
    List<String> printed = List.of();
    int shown = 0;
    for (MatchResult block :
        Pattern.compile("(?s)```console\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/referee.md")))
            .results()
            .toList()) {
      for (String line : block.group(1).lines().toList()) {
        if (line.startsWith("$ mancala ")) {
          Run run = Run.of(Run.words(line.substring("$ mancala ".length())));
          assertFalse(run.out().isEmpty(), line);
          printed = run.out().lines().toList();
        } else {
          assertTrue(printed.contains(line), line + " is not in " + printed);
          shown++;
        }
      }
    }
    assertTrue(shown > 5);
  }

  @Test
  void aClaimAboutABoardAsItLiesIsJudged() {
    String board = "18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22";
    Run.of("explain", "--from", board, "--result", "30-18")
        .expect(1, "leftovers=finisher", "Wrong claim");
    Run.of("explain", "--from", board, "--final", "26 | 0 0 0 0 0 0 / 0 0 0 0 0 0 | 22")
        .expect(0, "North wins 26-22");
  }

  @Test
  void movesThatAProgramWouldPlayOtherwiseGetANote() {
    assertTrue(
        Run.of("convert", "--moves", "S6 N1 S2", "--to", "openspiel")
            .err()
            .contains("goes otherwise"));
    assertEquals("", Run.of("convert", "--moves", "S3", "--to", "openspiel").err());
  }

  @Test
  void togyzkumalakIsReadAsItsPlayersTypeIt() {
    Run.of("replay", "--rules", "Togyz Kumalak", "--moves", "1\t76\t98\n2\t11")
        .expect(0, "after 3 moves");
    Run.of(
            "explain",
            "--rules",
            "togyzkumalak",
            "--from",
            "70 | 0 0 0 0 X 0 0 0 1 / 1 2 х 4 0 0 3 1 0 | 80")
        .expect(0, "( 2)( X)( 4)");
  }

  @Test
  void aConsoleIsWrittenInItsOwnCharset() {
    Charset windows = Charset.forName("GBK");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Main.run(
        new Terminal(InputStream.nullInputStream(), out, out, windows),
        Run.words("replay --moves 3 --lang zh"));
    assertTrue(out.toString(windows).contains("南方"));
  }

  @Test
  void anUnreadableGameHidesNoneOfThoseAfterIt() {
    for (String games :
        List.of(
            "[Event \"a\"]\nxx\n3 6\n[Site \"b\"]\n3\n[Date \"c\"]\n4",
            "[Event \"a\"]\nxx\n[Event \"b\"]\n3\n[Event \"c\"]\n4")) {
      assertEquals(3, Run.withInput(games, "replay", "-", "--json").out().lines().count(), games);
    }
  }

  @Test
  void convertWritesANotationThatServesSeveralGames() {
    assertTrue(
        Run.of(Run.words("convert --rules oware --moves S1 --to playstrategy"))
            .out()
            .startsWith("a1e1"));
  }

  @Test
  void kalahCanBeWrittenInLettersButNotInSquares() {
    assertTrue(Run.of(Run.words("convert --moves S2 --to ogn")).out().startsWith("1. B"));
    assertEquals(2, Run.of(Run.words("convert --moves S2 --to playstrategy")).status());
  }

  @Test
  void aHintDoesNotPraiseASowingThatACaptureMatches() {
    assertFalse(
        Run.of(Run.words("hint --rules boqi --no-cache --from 5,1,6,2,14,13:5/0,1,3,3,0,13:6/S"))
            .out()
            .contains("sows 6"));
  }
}
