package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Samples;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TutorTest {
  private final Tutor tutor =
      Tutor.create().withSolver(Solver.create().withThreads(1)).withBudget(Budget.ofNodes(20_000));

  private Hint hint(String text) {
    return tutor.hint(Game.from(Samples.position("kalah", text)));
  }

  @Test
  void aHintCountsOutAnExtraMoveAndItsChain() {
    Hint hint = tutor.withBudget(Budget.ofDepth(1)).hint(Samples.game("kalah", ""));
    assertTrue(
        hint.toString()
            .startsWith(
                "Play pit 3. Pit 3 has 4 seeds and is 4 from your store, so you move again. Go on"
                    + " with pit "),
        hint.toString());
    assertFalse(hint.margin().isExact());
    assertFalse(hint.textWithoutCounts().matches(".*\\d+ seeds?.*"), hint.textWithoutCounts());
  }

  @Test
  void aHintNamesACapture() {
    Hint hint = hint("1,0,0,0,0,2:15/1,0,0,0,9,0:20/S");
    assertTrue(
        hint.toString().contains("lands in your pit 2, and the move captures 10 seeds"),
        hint.toString());
    assertTrue(hint.margin().isExact());
  }

  @Test
  void aHintNamesAThreatAndHowItIsMet() {
    String text = hint("1,1,0,0,8,0:18/1,0,0,0,0,0:19/S").toString();
    assertTrue(text.contains("North was threatening to capture 9 seeds with pit 1; this "), text);
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0 && game.rules().pits() <= 9);
  }

  @Property(seed = "1", tries = 150)
  void everyReasonIsTrueOfThePosition(@ForAll("games") Game whole, @ForAll int moves) {
    Game game = Game.from(whole.positionAt(Math.floorMod(moves, whole.moveCount())));
    Hint hint = tutor.withBudget(Budget.ofNodes(1000)).hint(game);
    Game turn = game.play(hint.move().pit());
    for (Reason reason : hint.reasons()) {
      switch (reason.kind()) {
        case ONLY_MOVE -> assertEquals(reason.pits(), game.legalMoves());
        case EXTRA_MOVE -> assertEquals(game.toMove(), turn.toMove());
        case CHAIN -> {
          turn = play(game, reason.pits());
          assertEquals(
              reason.seeds(),
              turn.position().store(game.toMove()) - game.position().store(game.toMove()));
        }
        case CAPTURE ->
            assertTrue(
                turn.moves().stream()
                    .anyMatch(
                        move ->
                            move.pit() == reason.pits().get(0)
                                && move.captured() == reason.seeds()));
        case ENDS_GAME -> assertTrue(turn.isOver());
        case ALLOWS_CAPTURE ->
            assertEquals(
                reason.seeds(), play(turn, reason.pits()).lastMove().orElseThrow().captured());
        case MEETS_THREAT ->
            assertTrue(
                turn.legalMoves().stream()
                    .map(turn::preview)
                    .allMatch(reply -> reply.captured() < reason.seeds()));
        case MAKES_THREAT ->
            assertTrue(
                reason.seeds() > 1
                    && turn.position().seeds(game.toMove(), reason.pits().get(0)) > 0);
        default -> assertEquals(hint.margin().seeds(), reason.seeds());
      }
    }
  }

  private static Game play(Game game, List<Integer> pits) {
    return pits.isEmpty()
        ? game
        : play(game.play(game.toMove(), pits.get(0)), pits.subList(1, pits.size()));
  }

  @Test
  void anExactReviewAccountsForEverySeed() {
    Game game = Samples.randomGame(Rulesets.parse("kalah:pits=3,seeds=2").start(), 3, 100);
    Review review = tutor.review(game);
    assertEquals(Samples.minimax(game.positionAt(0)), review.startMargin().seeds());
    for (ReviewedMove move : review.moves()) {
      int before = Samples.minimax(move.move().before());
      assertEquals(
          List.of(true, Math.abs(before - Samples.minimax(move.move().after()))),
          List.of(move.cost().isExact(), move.cost().seeds()));
      move.better().ifPresent(better -> assertEquals(before, Samples.minimax(better.after())));
    }
    assertTrue(review.turningPoint().orElseThrow().cost().seeds() > 0);
  }

  @Test
  void aPerfectGameHasNoTurningPoint() {
    assertEquals(
        Optional.empty(),
        tutor.review(Samples.game("kalah:seeds=1", "6 5 6 5 4 4 3")).turningPoint());
  }

  @Test
  void estimatesAreMarkedAsSuch() {
    List<ReviewedMove> moves =
        tutor.review(Samples.randomGame(Rulesets.boqi().start(), 1, 200)).moves();
    assertFalse(moves.get(0).cost().isExact());
    assertTrue(moves.get(0).toString().contains("looks"));
    assertTrue(moves.get(moves.size() - 1).cost().isExact());
    assertTrue(
        tutor.review(Samples.game("oware", "1 2 3")).moves().stream()
            .noneMatch(move -> move.cost().isExact()));
  }
}
