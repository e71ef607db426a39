package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.mancala.notation.IllegalRecordException;
import io.mancala.notation.Notation;
import io.mancala.notation.Replay;
import io.mancala.solver.Solver;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * A few answers of other programs, each row with its source. Perft counts are in {@link
 * SearchBoardTest}.
 */
class OtherProgramsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/other-programs/games.tsv", delimiter = '\t')
  void aGameEndsAsItDidThere(String source, String rules, String start, String moves, String end) {
    assertEnds(rules, start, moves, end);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/other-programs/values.tsv", delimiter = '\t')
  void aPositionHasTheValueFoundThere(String source, String rules, String position, int value) {
    assertEquals(value, Solver.create().solve(Samples.position(rules, position)).value(), source);
  }

  /** Plays moves through both {@link Game} and {@link SearchBoard}. */
  static void assertEnds(String rules, String start, String moves, String end) {
    if (end.equals("illegal")) {
      Replay replay =
          assertThrows(
                  IllegalRecordException.class,
                  () -> Notation.NATIVE.readMoves(Samples.position(rules, start), moves))
              .replay();
      assertEquals(moves.split(" ", -1).length, replay.fault().orElseThrow().moveNumber());
      assertEquals(
          replay.game().position().legalMask(), SearchBoard.of(replay.game()).legalMoves());
      return;
    }
    Game game = Notation.NATIVE.readMoves(Samples.position(rules, start), moves);
    SearchBoard board = SearchBoard.of(game.positionAt(0));
    game.moves().forEach(move -> board.make(move.pit()));
    assertEquals(
        List.of(end, end),
        List.of(game.position().toString(), board.toString()),
        rules + " " + start + " " + moves);
  }
}
