package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
  private static final Ruleset KALAH = Rulesets.kalah();
  private static final String TEXT = "4,4,0,5,5,0:2/5,5,5,5,4,4:0/N";
  private static final String OVER = "0,0,0,0,0,0:29/0,0,0,0,0,0:19/-";
  private final Position position = Position.parse(KALAH, TEXT);

  @Test
  void readsWhatItShows() {
    assertEquals(position, KALAH.start().play(3).play(6));
    assertEquals(
        List.of(5, 0, 2, 46),
        List.of(
            position.seeds(Side.SOUTH, 4),
            position.seeds(Cell.pitOf(Side.SOUTH, 6)),
            position.seeds(Cell.storeOf(Side.SOUTH)),
            position.seedsInPlay()));
    assertTrue(position.isToMove(Side.NORTH));
    assertFalse(position.isToMove(Side.SOUTH));
    assertFalse(position.isMarked(Side.SOUTH, 1));
    assertEquals(List.of(1, 2, 4, 5), Position.parse(KALAH, TEXT.replace('N', 'S')).legalMoves());
    assertRefused(IndexOutOfBoundsException.class, "no pit 7", () -> position.seeds(Side.SOUTH, 7));
    assertRefused(IndexOutOfBoundsException.class, "no pit 0", () -> position.seeds(Side.NORTH, 0));
  }

  @Test
  void typedTextReadsLikeCleanText() {
    assertEquals(position, Position.parse(KALAH, " ４, 4,0，5;5,0 : 2 /\u00a05,5,5,5,4,4:0 / n\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4,4,0,5,5,0,2,5,5,5,5,4,4,0           | notation named
          1,1,1,1,1,1:0/1,1,1,1,1,1:0/S/a/b     | expected South's pits
          1,1,1,1,1:0/1,1,1,1,1,1:0/S           | South's row has 5 pits
          1,1,1,1,1,1:0/1,1,1,1,1,1/S           | North's row needs one colon
          1,1,1,1,1,1:0/1,-1,1,1,1,1:0/S        | North's pit 2 is "-1"
          1,1,1,1,1,1:/1,1,1,1,1,1:0/S          | South's store is ""
          1,1,1,1,1,1:0/1,1,1,1,1,1:0/W         | expected S, N or -
          1,1,1,1,1,1:0/1,1,1,1,1,1:0/S/swap    | no extra state
          1,1,1,1,1,1:0/1,1,1,1,1,1:0/-         | has not ended
          0,0,0,0,0,0:9/1,1,1,1,1,1:0/N         | already ended (K9a
          0,0,0,0,0,0:9/1,1,1,1,1,1:0/-         | swept, it is 0,0,0,0,0,0:9/0,0,0,0,0,0:6/-
          """)
  void badTextIsRefusedWithItsCause(String text, String cause) {
    assertRefused(NotationException.class, cause, () -> Position.parse(KALAH, text));
  }

  @Test
  void sizesAreLimitedAndNothingOverflows() {
    Ruleset tiny = Rulesets.kalah().withPits(1);
    assertEquals(31_999, Position.of(tiny, Side.SOUTH, 31_999, 0, 1, 0).seeds(Side.SOUTH, 1));
    assertRefused(
        LimitExceededException.class,
        "32001 seeds",
        () -> Position.of(tiny, Side.SOUTH, 32_000, 0, 1, 0));
    assertRefused(
        LimitExceededException.class,
        "limit",
        () -> Position.parse(tiny, "99999999999999999999:4294967296/2147483647:2/S"));
    assertEquals(position, Position.parse(KALAH, TEXT + " ".repeat(4096 - TEXT.length())));
    assertRefused(
        LimitExceededException.class, "4096", () -> Position.parse(KALAH, TEXT + " ".repeat(4096)));
    assertRefused(
        NotationException.class, "-1 seeds", () -> Position.of(tiny, Side.SOUTH, 1, -1, 1, 0));
    assertRefused(
        NotationException.class, "3 counts", () -> Position.of(tiny, Side.SOUTH, 1, 1, 1));
  }

  @Test
  void bareCountsOfAFinishedGameAreSweptAndCopied() {
    int[] counts = {0, 0, 0, 0, 0, 0, 29, 1, 0, 2, 0, 0, 0, 16};
    Position end = Position.of(KALAH, Side.NORTH, counts);
    counts[6] = 0;
    assertEquals(OVER, end.toString());
    assertRefused(IllegalStateException.class, "over", end::toMove);
    assertEquals("0,0,0,0,0,0:19/0,0,0,0,0,0:29/-", end.mirrored().toString());
  }

  @Test
  void aRefusalNamesItsReasonAndClause() {

    assertRefusal(
        Refusal.Reason.GAME_OVER,
        "the game is over (G3)",
        Position.parse(KALAH, OVER).refusal(Side.SOUTH, 1));
    assertRefusal(
        Refusal.Reason.NOT_YOUR_TURN,
        "it is North's turn, not South's (G1)",
        position.refusal(Side.SOUTH, 1));
    assertRefusal(
        Refusal.Reason.NO_SUCH_PIT,
        "there is no pit 7; pits are 1 to 6 (G2)",
        position.refusal(Side.NORTH, 7));
    assertRefusal(
        Refusal.Reason.NO_SUCH_PIT,
        "no swap is on offer and there is no pit 0; pits are 1 to 6 (G2)",
        position.refusal(0));
    assertRefusal(
        Refusal.Reason.EMPTY_PIT,
        "North's pit 1 is empty (G2)",
        position.play(1).play(1).refusal(1));
    assertRefusal(
        Refusal.Reason.EMPTY_PIT,
        "South's pit 6 is empty (G2)",
        Position.parse(KALAH, TEXT.replace('N', 'S')).refusal(6));
    assertEquals(Optional.empty(), position.refusal(Side.NORTH, 1));
    Samples.assertValue(
        position.refusal(7).orElseThrow(),
        position.refusal(7).orElseThrow(),
        position.refusal(8).orElseThrow());
    IllegalMoveException thrown = assertThrows(IllegalMoveException.class, () -> position.play(9));
    assertEquals(List.of(position, 9), List.of(thrown.position(), thrown.pit()));
    assertTrue(thrown.getMessage().endsWith(TEXT));
  }

  @Test
  void equalityTakesInTheRulesAndTheTurn() {
    Samples.assertValue(
        position,
        Position.parse(KALAH, TEXT),
        Position.parse(Rulesets.kalahStandard(), TEXT),
        Position.parse(KALAH, TEXT.replace('N', 'S')));
  }

  @Test
  void theDiagramHasNorthOnTop() {
    assertEquals(
        """
             N6  N5  N4  N3  N2  N1
            ( 4)( 4)( 5)( 5)( 5)( 5)
        [ 0]                        [ 2]
            ( 4)( 4)( 0)( 5)( 5)( 0)
             S1  S2  S3  S4  S5  S6\
        """,
        position.diagram());
    assertEquals(
        """
               N1
             (100)
        [  0]     [  7]
             (  1)
               S1\
        """,
        Samples.position("kalah:pits=1", "1:7/100:0/S").diagram());
  }

  @Test
  void theDiagramCanDrawSeedsWithoutNumerals() {
    assertEquals(
        """
                 N2    N1
              (oooo)(    )
              (o   )(    )
        [oooo]            [o   ]
        [oooo]            [    ]
              (oooo)(oo  )
                 S1    S2\
        """,
        Samples.position("boqi:pits=2", "4,2:1/0,5:8/S").diagramWithoutCounts());
  }

  private static void assertRefusal(Refusal.Reason reason, String text, Optional<Refusal> found) {
    Refusal refusal = found.orElseThrow();
    assertEquals(reason, refusal.reason());
    assertEquals(text, refusal.toString());
    assertEquals(text, refusal.message() + " (" + refusal.clause().id() + ")");
  }
}
