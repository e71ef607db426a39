package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.solver.UnsolvableException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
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
            .startsWith("Play pit 3: its last seed lands in your store, so you move again. "),
        hint.toString());
    assertEquals(Reason.Kind.CHAIN, hint.reasons().get(1).kind());
    assertFalse(hint.margin().isExact());
    assertFalse(
        hint.textWithoutCounts().matches(".*(\\d seed|by (about )?\\d).*"),
        hint.textWithoutCounts());
  }

  @Test
  void aHintNamesACapture() {
    Hint hint = hint("1,0,0,0,0,2:15/1,0,0,0,9,0:20/S");
    assertTrue(
        hint.toString().startsWith("Play pit 1: it captures 10 seeds. With best play you win by "),
        hint.toString());
    assertTrue(hint.margin().isExact());
  }

  @Test
  void aHintNamesAThreatAndHowItIsMet() {
    String text = hint("1,1,0,0,8,0:18/1,0,0,0,0,0:19/S").reasons().toString();
    assertTrue(text.contains("It stops North from capturing 9 seeds with pit 1."), text);
  }

  @Test
  void aThreatThatStillWorksIsNotSaidToBeStopped() {
    for (String text :
        List.of("3,0,2,5,0,0:10/2,0,2,3,0,1:20/S", "1,1,1,1,1,0:27/0,0,0,1,1,1:13/S")) {
      Hint hint = Tutor.create().hint(Game.from(Samples.position("kalah", text)));
      assertFalse(hint.reasons().toString().contains("stops"), hint.toString());
    }
  }

  @Test
  void aSmallThreatIsNoReasonWhereTheReplyCapturesMore() {
    Game game = Game.from(Samples.position("kalah", "1,1,0,2,1,3:9/1,1,2,9,1,2:3/N"));
    String text = Tutor.create().hint(game).reasons().toString();
    assertTrue(text.contains("10 seeds") && !text.contains("threatens"), text);
  }

  @Test
  void aResultOnTheBoardIsNotAGuess() {
    Hint hint = tutor.hint(Game.from(Samples.position("oware", "1,0,0,1,1,4:6/1,0,2,2,5,1:24/N")));
    assertTrue(hint.toString().matches(".*ends the game.* You win by \\d+\\."), hint.toString());
  }

  @Test
  void aMoveThatEndsTheGameSaysWhoGetsTheRest() {
    Hint hint = hint("0,0,0,0,1,0:12/1,0,4,3,0,6:21/N");
    Reason first = hint.reasons().get(0);
    assertEquals(
        List.of("reason.ends-later.you", Side.SOUTH), List.of(first.key(), first.opponent()));
    String text = hint.toString();
    assertTrue(text.contains("pit 1 to end the game, and you get the seeds left over."), text);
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
    assertNotEquals(Reason.Kind.OUTLOOK, hint.reasons().get(0).kind());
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
        case ENDS_GAME -> assertTrue(play(game, reason.pits()).isOver());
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
        case AVOIDS_CAPTURE -> assertNotEquals(List.of(hint.move().pit()), reason.pits());
        case BANKS ->
            assertEquals(
                reason.seeds(),
                turn.position().store(game.toMove()) - game.position().store(game.toMove()));
        case FEEDS, KEEPS_SEEDS ->
            assertEquals(
                reason.kind() == Reason.Kind.FEEDS ? reason.seeds() : 0,
                theirs(turn, game.toMove()) - theirs(game, game.toMove()));
        case SWAP -> assertEquals(Move.SWAP, hint.move().pit());
        default -> {
          assertEquals(hint.margin().seeds(), reason.seeds());
          int lead = Integer.signum(hint.margin().leadOf(game.toMove()));
          assertTrue(reason.key().endsWith(List.of("loss", "draw", "win").get(lead + 1)));
        }
      }
    }
  }

  private static int theirs(Game game, Side mover) {
    return Arrays.stream(game.position().counts(mover)).skip(game.rules().pits() + 1L).sum();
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

  @Property(seed = "2", tries = 40)
  void everySwingIsTheCostOfAMoveAndNoWinnerIsBlamed(
      @ForAll("games") Game game, @ForAll boolean few) {
    Assume.that(game.moveCount() < 120);
    Review review = tutor.withBudget(Budget.ofNodes(few ? 100 : 3000)).review(game);
    int before = review.startMargin().seeds();
    for (ReviewedMove move : review.moves()) {
      int sign = move.move().side() == Side.SOUTH ? 1 : -1;
      assertEquals(sign * (before - move.margin().seeds()), move.cost().seeds());
      assertTrue(move.cost().seeds() >= (move.better().isPresent() ? 1 : 0), move::toString);
      assertNotEquals(Optional.of(move.move()), move.better());
      before = move.margin().seeds();
    }
    review
        .turningPoint()
        .ifPresent(move -> assertTrue(move.margin().leadOf(move.move().side()) <= 0));
  }

  @Test
  void aLearnerIsToldWhatAMoveCostsAndWhy() {
    Game game = Game.from(Samples.position("kalah", "1,1,0,0,8,0:18/1,0,0,0,0,0:19/S"));
    ReviewedMove verdict = tutor.consider(game, 2);
    assertEquals(
        Samples.minimax(game.position()) - Samples.minimax(game.position().play(2)),
        verdict.cost().seeds());
    assertEquals(9, verdict.reply().get(0).captured());
  }

  @Test
  void aPuzzleHasExactlyOneWinningMove() {
    Ruleset rules = Rulesets.parse("kalah:pits=3,seeds=2");
    Puzzle puzzle = Tutor.create().puzzle(rules, 1).orElseThrow();
    Position position = puzzle.position();
    int sign = position.isToMove(Side.SOUTH) ? 1 : -1;
    assertEquals(
        List.of(puzzle.move().pit()),
        position.legalMoves().stream()
            .filter(pit -> sign * Samples.minimax(position.play(pit)) > 0)
            .toList());
    assertEquals(Samples.minimax(position), puzzle.line().position().margin());
    assertEquals(Optional.of(puzzle), Tutor.create().puzzle(rules, 1));
    assertThrows(UnsolvableException.class, () -> tutor.puzzle(Rulesets.oware(), 1));
  }

  @Test
  void theDefaultReviewDoesNotDependOnWhatTheSolverRemembers() {
    Game game = Samples.randomGame(Rulesets.parse("kalah:seeds=2").start(), 5, 100);
    Tutor used = Tutor.create();
    assertEquals(used.review(game), used.review(game));
  }

  @Test
  void aCancelledHintSearchesNoFurther() {
    AtomicInteger polls = new AtomicInteger();
    Game crowded = Samples.game("avalanche:pits=16,seeds=99", "");
    Hint hint =
        tutor
            .withBudget(Budget.unlimited().withCancellation(() -> polls.incrementAndGet() > 0))
            .hint(crowded);
    assertTrue(crowded.isLegal(hint.move().pit()) && polls.get() < 100, polls + " polls");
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
