package io.mancala.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.TakeBackException;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each numbered rule of the two sheets, and each of our readings. */
class RuleSheetsTest {
  private static void assertPlays(String rules, String before, int pit, String after) {
    assertEquals(after, Samples.position(rules, before).play(pit).toString());
  }

  @Nested
  class FourSeedSheet {
    @Test
    void rule1EachStoreIsToItsOwnersRight() {
      assertPlays("kalah", "1,0,0,0,0,1:0/1,0,0,0,0,1:0/N", 6, "1,0,0,0,0,1:0/1,0,0,0,0,0:1/N");
    }

    @Test
    void rule2FourStonesInEachPocketAndEmptyStores() {
      assertEquals("4,4,4,4,4,4:0/4,4,4,4,4,4:0/S", Rulesets.kalah().start().toString());
    }

    @Test
    void rule3SowingIncludesYourStoreButNotTheOpponents() {
      assertPlays("kalah", "1,0,0,0,0,8:15/1,1,1,1,1,4:15/S", 6, "2,0,0,0,0,0:16/2,2,2,2,2,5:15/N");
    }

    @Test
    void rule4ALastStoneInYourEmptyPocketCaptures() {
      assertPlays("kalah", "1,0,0,0,0,2:20/1,0,0,0,4,0:20/S", 1, "0,0,0,0,0,2:25/1,0,0,0,0,0:20/N");
    }

    @Test
    void rule4ALastStoneInYourStoreEarnsAnotherTurn() {
      assertEquals(Side.SOUTH, Rulesets.kalah().start().play(3).toMove());
    }

    @Test
    void rule5AnEmptySideEndsTheGameAndTheRestGoToTheirOwner() {
      assertPlays("kalah", "0,0,0,0,0,2:22/0,0,0,0,0,3:21/S", 6, "0,0,0,0,0,0:23/0,0,0,0,0,0:25/-");
    }

    @Test
    void rule6TheMostStonesWin() {
      assertEquals(
          "South wins 25-23",
          Samples.position("kalah", "0,0,0,0,0,1:24/0,0,0,0,0,3:20/S")
              .preview(6)
              .outcome()
              .orElseThrow()
              .toString());
    }
  }

  @Nested
  class BoqiSheet {
    @Test
    void rule1SixPiecesInEachHole() {
      assertEquals("6,6,6,6,6,6:0/6,6,6,6,6,6:0/S", Rulesets.boqi().start().toString());
    }

    @Test
    void rule2NoCountingAndNoTakeBacks() {
      Game game = Samples.game("boqi", "1 2");
      assertFalse(
          game.rules().allowsCounting() || game.rules().allowsTakeBacks() || game.canUndo());
      assertTrue(Rulesets.kalah().allowsCounting());
      Samples.assertRefused(TakeBackException.class, "forStudy", game::undo);
      assertThrows(TakeBackException.class, game::undoTurn);
      assertEquals(Rulesets.boqi().start(), game.positionAt(0));
      assertEquals("S1", game.forStudy().play(1).undoTurn().undo().toString());
    }

    @Test
    void rule3SowingGoesCounterClockwiseIntoTheOpponentsHoles() {
      assertPlays("boqi", "6,6,6,6,6,6:0/6,6,6,6,6,6:0/S", 3, "6,6,0,7,7,7:1/7,7,6,6,6,6:0/N");
    }

    @Test
    void rule4TheOpponentsHomeIsPassed() {
      assertPlays("boqi", "1,1,1,1,1,4:15/1,0,0,0,0,8:15/N", 6, "2,2,2,2,2,5:15/2,0,0,0,0,0:16/S");
    }

    @Test
    void rule5ALastPieceAtHomeEarnsAnotherMove() {
      assertTrue(Rulesets.boqi().start().preview(1).earnsExtraMove());
    }

    @Test
    void rule6ALastPieceInYourEmptyHoleIsTakenWithThoseOpposite() {
      assertPlays("boqi", "0,0,3,6,0,0:18/2,0,0,0,0,1:18/S", 3, "0,0,0,7,1,0:21/0,0,0,0,0,1:18/N");
    }

    @Test
    void rule7TheRemainingPiecesGoToTheirOwnersHome() {
      assertPlays("boqi", "1,0,0,0,0,2:30/0,0,0,0,5,0:34/S", 1, "0,0,0,0,0,0:38/0,0,0,0,0,0:34/-");
    }
  }

  @Nested
  class Readings {
    @Test
    void aLoneSeedIsBankedExceptInKalahStandard() {
      assertEquals(
          "4,0,5,5,5,0:2/0,6,6,5,5,5:0/N", Samples.game("kalah", "S6 N1 S2").position().toString());
      assertEquals(
          "4,0,5,5,5,1:1/0,6,6,5,5,5:0/N",
          Samples.game("kalah-standard", "S6 N1 S2").position().toString());
    }

    @Test
    void noExtraMoveIsReportedOnceTheGameIsOver() {
      Move move = Samples.position("kalah", "0,0,0,0,0,1:22/2,0,0,0,0,3:20/S").preview(6);
      assertFalse(move.earnsExtraMove());
      assertEquals(
          "LIFT DROP NO_EXTRA_MOVE END SWEEP SWEEP",
          move.steps().stream().map(step -> step.kind().name()).collect(Collectors.joining(" ")));
    }

    @Test
    void exactlyThirteenSeedsCapture() {
      assertPlays(
          "kalah", "13,0,0,0,0,0:15/1,1,1,1,1,0:15/S", 1, "0,1,1,1,1,1:18/2,2,2,2,2,0:15/N");
    }

    @Test
    void equalStoresDraw() {
      assertEquals(
          Optional.empty(),
          Samples.position("kalah", "0,0,0,0,0,1:23/0,0,0,0,0,3:21/S")
              .preview(6)
              .outcome()
              .orElseThrow()
              .winner());
    }
  }

  /** From Irving, Donkers and Uiterwijk, "Solving Kalah", ICGA Journal 23(3), 2000, table 9. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kalah:pits=4,seeds=3 | 2 4 2 1 4 3 3 4 1 2 4 3 1 4 1 3 | South wins 16-8
          kalah:pits=5 | 2 3 1 5 1 4 3 3 1 5 2 2 5 3 4 3 4 3 5 1 1 2 | South wins 26-14
          kalah:seeds=1 | 6 5 6 5 4 4 3 | South wins 7-5
          kalah:seeds=2 | 5 3 5 3 4 1 1 2 2 5 6 | South wins 17-7
          kalah:seeds=3 | 5 6 4 6 3 6 1 3 2 6 5 5 6 2 6 4 6 5 6 3 6 4 4 6 5 3 | South wins 19-17
          kalah | 3 6 2 1 4 4 6 2 6 4 2 5 6 1 5 6 5 6 4 6 5 6 3 6 4 5 2 4 3 1 6 5 2 4 | South wins 29-19
          kalah:seeds=5 | 2 3 1 3 1 6 3 5 6 2 6 4 4 5 6 3 1 4 3 3 4 5 6 6 5 4 6 2 1 6 5 2 6 3 4 6 5 5 3 6 5 4 4 | South wins 36-24
          """)
  void thePapersPerfectGamesEndAsPublished(String rules, String moves, String outcome) {
    assertEquals(outcome, Samples.game(rules, moves).outcome().orElseThrow().toString());
  }
}
