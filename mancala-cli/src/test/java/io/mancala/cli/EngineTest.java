package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EngineTest {
  /** Sends commands that are joined by semicolons, and returns the lines of the answer. */
  private static List<String> talk(String commands) {
    List<String> lines =
        Run.withInput(commands.replace(";", "\r\n"), "engine", "--seed", "1")
            .expect(0)
            .out()
            .lines()
            .toList();
    assertFalse(lines.contains(""), "Aualé takes an empty line for the end");
    return lines;
  }

  private static List<String> moves(List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith("bestmove "))
        .map(line -> line.substring(9))
        .toList();
  }

  @Test
  void itGreetsAsAnOwareEngine() {
    assertEquals(
        List.of("option name Rules type string default oware", "uciok", "readyok"),
        talk("uci;;setoption name OwnBook value true;debug on;ucinewgame;isready;quit;isready")
            .stream()
            .filter(line -> !line.startsWith("id "))
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "oware | startpos moves FaC | [a-f]",
        "oware | startpos moves F a | [A-F]",
        "oware | startpos moves c | [A-F]",
        "oware | fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N | [a-f]",
        "kalah | fen 4,4,0,5,5,5:1/4,4,4,4,4,4:0/S moves F | [a-f]",
        "kalah:pie=on | startpos moves CFswap | [A-F]",
        "o-an-quan | startpos moves C< | [a-e]<?",
      })
  void itReadsPositionsAndAnswersForTheMover(String rules, String position, String move) {
    List<String> lines =
        talk("setoption name Rules value " + rules + ";position " + position + ";go depth 2");
    assertTrue(
        String.join("\n", lines)
            .matches("(info depth \\d score cp -?\\d+ nodes \\d+ pv \\S+\n)+bestmove " + move),
        lines.toString());
  }

  @Test
  void theScoreIsTheMovers() {
    assertTrue(
        talk("setoption name Rules value kalah;position fen 1,0,0,0,0,0:20/0,0,0,0,0,1:26/N;go")
            .get(0)
            .startsWith("info depth 1 score cp 600 "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "position startpos moves FaF | illegal move 3",
        "position startpos moves FA | illegal move 2",
        "position startpos moves F1 | unreadable move 2",
        "position fen 4-4 | 4-4",
        "position | expected position",
        "setoption name Rules value chess;position startpos | chess",
        "position fen 0-0-0-0-0-0-0-0-0-0-0-0-25-23-S | the game is over",
      })
  void aGoWithNothingToSearchIsStillAnswered(String commands, String complaint) {
    List<String> lines = talk(commands + ";go;setoption name Rules value oware;go depth 1");
    assertTrue(
        lines.get(0).startsWith("info string ") && lines.get(0).contains(complaint),
        lines.toString());
    assertTrue(String.join(" ", moves(lines)).matches("0000 [A-F]"), lines.toString());
  }

  @Test
  void eachGoHasOneAnswer() {
    List<String> lines =
        talk(
            "go ponder;stop;stop;go infinite;go depth x nodes 0;go wtime 50;go ponder movetime"
                + " 1;ponderhit;wh\033at");
    assertTrue(String.join("", moves(lines)).matches("[A-F]{5}"), lines.toString());
    assertTrue(lines.contains("info string go depth needs a number"));
    assertTrue(lines.contains("info string unknown command wh?at"));
  }

  @Test
  void aPonderThatIsSoonDoneWaitsForItsStop() {
    List<String> lines = talk("go ponder depth 1;setoption name Rules value kalah;isready;stop");
    assertTrue(lines.get(lines.size() - 1).startsWith("bestmove "), lines.toString());
  }
}
