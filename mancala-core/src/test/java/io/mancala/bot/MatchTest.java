package io.mancala.bot;

import static io.mancala.Samples.assertRefused;
import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.notation.GameRecord;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static final Position START = Rulesets.kalah().start();
  private static final Budget BUDGET = Budget.ofNodes(500);
  private static final Bot HARD = Bot.of(Level.HARD, 1);
  private static final Bot BEGINNER = Bot.of(Level.BEGINNER, 1);

  @Test
  void aBotAgainstItselfScoresHalf() {
    Match even = Match.play(START, HARD, HARD, BUDGET, 5);
    assertEquals(
        List.of(0.5, 10), List.of(even.score(), even.wins() + even.draws() + even.losses()));
  }

  /** With the four pairs added, six are won of eight: 0.75 less 1.96 standard errors is 0.45. */
  @Test
  void aShortSweepProvesLittle() {
    Match sweep = Match.play(START, HARD, BEGINNER, BUDGET, 4);
    assertEquals("8 won, 0 drawn, 0 lost: 100% (45% to 100%)", sweep.toString());
    Match swept = Match.play(START, BEGINNER, HARD, BUDGET, 4);
    assertEquals("0 won, 0 drawn, 8 lost: 0% (0% to 55%)", swept.toString());
    assertValue(sweep, Match.play(START, HARD, BEGINNER, BUDGET, 4), swept);
  }

  /** Of the eight pairs, four are halved: the variance is an eighth, and the error too. */
  @Test
  void aDrawIsHalfAPoint() {
    Position drawn = Samples.position("kalah:pits=1,seeds=1", "1:0/1:0/S");
    Match match = Match.play(drawn, HARD, BEGINNER, BUDGET, 4);
    assertEquals(List.of(0, 8, 0.5), List.of(match.wins(), match.draws(), match.score()));
    assertEquals(0.5 - 1.96 / 8, match.low(), 1e-9);
    assertEquals(0.5 + 1.96 / 8, match.high(), 1e-9);
  }

  @Test
  void eachPairHasItsOwnOpeningOfFourMoves() {
    Set<Game> openings = new HashSet<>();
    Bot watcher =
        (game, budget) -> {
          assertTrue(game.moveCount() >= 4);
          if (game.moveCount() == 4) {
            openings.add(game);
          }
          return game.legalMoves().get(0);
        };
    assertEquals(0, Match.play(START, watcher, watcher, BUDGET, 3).forfeits());
    assertEquals(3, openings.size());
  }

  @Test
  void aCancelledMatchCountsNoUnfinishedPair() {
    Match none = Match.play(START, HARD, BEGINNER, BUDGET.withCancellation(() -> true), 1);
    assertEquals("0 won, 0 drawn, 0 lost: 50% (1% to 99%)", none.toString());
    assertRefused(
        IllegalArgumentException.class,
        "at least one pair",
        () -> Match.play(START, HARD, HARD, BUDGET, 0));
  }

  @Test
  void anUnfinishedGameIsNoDraw() {
    GameRecord begun = GameRecord.of(Game.from(START));
    assertRefused(
        IllegalArgumentException.class, "have a result", () -> Match.empty().plus(begun, begun));
  }
}
