package io.mancala.rules;

import static io.mancala.Samples.assertRefused;
import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Refusal;
import io.mancala.Samples;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RelativesTest {
  private static final String CYCLE = "6 6 1 1 2 2 3 3 4 4 5";

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          an occupied pit is sown on | avalanche | 4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 6 | 5,0,5,5,5,1:2/5,5,0,5,5,5:0/S
          an empty pit ends the turn and captures nothing | avalanche:pits=2 | 1,0:0/3,3:0/S | 1 | 0,1:0/3,3:0/N
          a row may empty in mid-relay | avalanche | 0,0,0,0,0,2:20/6,0,0,0,0,0:20/S | 6 | 1,1,0,0,0,0:21/0,1,1,1,1,1:20/N
          stores are not sown and laps skip the start | oware:pits=2 | 4,0:0/4,4:0/S | 1 | 0,2:0/5,5:0/N
          a run of twos and threes is captured | oware | 1,0,0,0,0,4:0/1,4,2,1,1,9:0/S | 6 | 1,0,0,0,0,0:5/2,5,0,0,1,9:0/N
          the run stops at the end of the row | oware | 9,0,0,0,2,1:0/1,0,0,0,0,9:2/S | 5 | 9,0,0,0,0,2:2/0,0,0,0,0,9:2/N
          your own row is never captured | oware | 1,1,0,0,0,0:0/1,1,1,1,1,1:0/S | 1 | 0,2,0,0,0,0:0/1,1,1,1,1,1:0/N
          a grand slam takes nothing | oware | 1,0,0,0,0,2:22/1,1,0,0,0,0:21/S | 6 | 1,0,0,0,0,0:22/2,2,0,0,0,0:21/N
          a player who cannot feed ends the game | oware | 1,1,0,0,0,0:23/0,0,0,0,0,1:22/N | 6 | 0,0,0,0,0,0:24/0,0,0,0,0,0:24/-
          more than half ends the game | oware | 2,0,1,0,0,1:23/1,0,3,0,2,0:15/S | 6 | 0,0,0,0,0,0:28/0,0,0,0,0,0:20/-
          one seed stays and an even pit is taken | togyzkumalak | 9,9,9,9,9,9,9,9,9:0/9,9,9,9,9,9,9,9,9:0/S | 7 | 9,9,9,9,9,9,1,10,10:10/10,10,10,10,10,0,9,9,9:0/N
          a lone seed moves on and your own pit is safe | togyzkumalak | 1,1,0,0,0,0,0,0,0:0/1,0,0,0,0,0,0,0,0:0/S | 1 | 0,2,0,0,0,0,0,0,0:0/1,0,0,0,0,0,0,0,0:0/N
          three makes a tuzdyk | togyzkumalak | 1,0,0,0,0,0,0,0,1:0/2,5,0,0,0,0,0,0,0:0/S | 9 | 1,0,0,0,0,0,0,0,0:3/0,5,0,0,0,0,0,0,0:0/N/tuzdyk=N1
          a tuzdyk collects from either player | togyzkumalak | 1,0,0,0,0,0,0,0,0:0/3,0,0,0,0,0,0,0,0:0/N/tuzdyk=N2 | 1 | 1,0,0,0,0,0,0,0,0:1/1,0,1,0,0,0,0,0,0:0/S/tuzdyk=N2
          there is no second tuzdyk | togyzkumalak | 1,0,0,0,0,0,0,0,1:0/2,0,0,0,0,0,0,0,0:0/S/tuzdyk=N5 | 9 | 1,0,0,0,0,0,0,0,0:0/3,0,0,0,0,0,0,0,0:0/N/tuzdyk=N5
          there is no twin tuzdyk | togyzkumalak | 0,1,0,0,0,0,0,0,1:0/2,0,0,0,0,0,0,0,0:0/S/tuzdyk=S1 | 9 | 0,1,0,0,0,0,0,0,0:0/3,0,0,0,0,0,0,0,0:0/N/tuzdyk=S1
          pit nine is no tuzdyk | togyzkumalak | 0,0,0,0,0,0,0,0,10:0/0,0,0,0,0,0,0,0,2:0/S | 9 | 0,0,0,0,0,0,0,0,1:0/1,1,1,1,1,1,1,1,3:0/N
          eighty-two ends the game | togyzkumalak | 1,0,0,0,0,0,0,0,1:80/1,5,0,0,0,0,0,0,0:74/S | 9 | 0,0,0,0,0,0,0,0,0:83/0,0,0,0,0,0,0,0,0:79/-
          eighty-one does not | togyzkumalak | 1,0,0,0,0,0,0,0,1:79/1,5,0,0,0,0,0,0,0:75/S | 9 | 1,0,0,0,0,0,0,0,0:81/0,5,0,0,0,0,0,0,0:75/N
          a mover with no seeds ends the game | togyzkumalak | 3,0,0,0,0,0,0,0,1:77/1,0,0,0,0,0,0,0,0:80/S | 9 | 0,0,0,0,0,0,0,0,0:82/0,0,0,0,0,0,0,0,0:80/-
          """)
  void eachRulePlaysAsDescribed(String rule, String rules, String before, int pit, String after) {
    assertEquals(after, Samples.position(rules, before).play(pit).toString());
  }

  @Test
  void aStarvedOpponentMustBeFed() {
    Position position = Samples.position("oware", "5,0,4,0,1,1:18/0,0,0,0,0,0:19/S");
    assertEquals(List.of(3, 6), position.legalMoves());
    Refusal refusal = position.refusal(1).orElseThrow();
    assertEquals(
        List.of(Refusal.Reason.FORBIDDEN, "O6"), List.of(refusal.reason(), refusal.clause().id()));
  }

  @Test
  void rulesAreEqualByGameAndSize() {
    assertValue(
        Rulesets.oware(6, 4),
        Rulesets.parse("oware"),
        Rulesets.oware(5, 4),
        Rulesets.oware(6, 3),
        Rulesets.avalanche(6, 4));
  }

  /** The second total is too large for the tuned board. */
  @ParameterizedTest
  @ValueSource(ints = {23, 200})
  void aRepetitionEndsAGameAndASearchButNotABarePosition(int store) {
    Game game =
        Notation.NATIVE.readMoves(
            Samples.position("oware", "0,0,0,0,0,1:" + store + "/0,0,0,0,0,1:" + store + "/S"),
            CYCLE);
    assertEquals(game.positionAt(0), game.position().play(5));
    Game ended = game.play(5);
    assertEquals(Outcome.Reason.REPETITION, ended.outcome().orElseThrow().reason());
    assertEquals(store + 1, ended.position().store(Side.NORTH));
    assertEquals(
        "LIFT DROP NO_CAPTURE END SWEEP SWEEP",
        game.preview(5).steps().stream()
            .map(step -> step.kind().name())
            .collect(Collectors.joining(" ")));
    assertNotEquals(game.preview(5), game.position().preview(5));
    SearchBoard board = SearchBoard.of(game);
    board.make(5);
    assertEquals(
        List.of(ended.position(), 1, true),
        List.of(board.position(), board.depth(), board.isOver()));
    assertEquals(ended.position(), SearchBoard.of(ended).position());
    SearchBoard forgetful = SearchBoard.of(game.position());
    forgetful.make(5);
    assertFalse(forgetful.isOver());
    assertFalse(ended.undo().isOver());
  }

  @Test
  void gamesOfThousandsOfMovesWork() {
    Game game = Samples.randomGame(Rulesets.oware(16, 999).start(), 1, 5000);
    assertEquals(5000, game.moveCount());
    assertEquals(game.position(), SearchBoard.of(game).position());
    assertEquals(game, GameRecord.parse(GameRecord.of(game).write()).game());
  }

  @Test
  void tuzdyksAreShownMirroredAndChecked() {
    String board = "1,0,0,0,0,0,0,0,0:0/0,0,0,0,0,0,0,0,1:0/S/";
    Position position = Samples.position("togyzkumalak", board + "TUZDYK=n5, s3");
    assertEquals(board + "tuzdyk=S3,N5", position.toString());
    assertTrue(position.mirrored().toString().endsWith("/N/tuzdyk=S5,N3"));
    assertEquals(
        List.of(true, false),
        List.of(position.isMarked(Side.NORTH, 5), position.isMarked(Side.SOUTH, 5)));
    assertTrue(position.diagram().contains("( 1)( 0)( X)( 0)"));
    assertRefused(
        NotationException.class,
        "pits 1 to 8",
        () -> Samples.position("togyzkumalak", board + "tuzdyk=S9"));
    assertRefused(
        NotationException.class,
        "cannot hold seeds",
        () -> Samples.position("togyzkumalak", board + "tuzdyk=S1"));
    assertRefused(
        NotationException.class,
        "same number",
        () -> Samples.position("togyzkumalak", board + "tuzdyk=S2,N2"));
  }

  @Test
  void winningATuzdykIsAStep() {
    Move move =
        Samples.position("togyzkumalak", "1,0,0,0,0,0,0,0,1:0/2,5,0,0,0,0,0,0,0:0/S").preview(9);
    assertEquals("MARK 0 at North's pit 1 for South (T4)", move.steps().get(3).toString());
  }

  @Test
  void togyzkumalakSaysWhyNothingIsCaptured() {
    Position position =
        Samples.position("togyzkumalak", "1,0,0,0,0,0,0,0,1:0/4,5,0,0,0,0,0,0,0:0/S");
    assertEquals(
        "NO_CAPTURE 0 at South's pit 2 for South (T3)",
        position.preview(1).steps().get(2).toString());
    assertEquals(
        "NO_CAPTURE 0 at North's pit 1 for South (T3)",
        position.preview(9).steps().get(2).toString());
  }
}
