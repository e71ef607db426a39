package io.mancala.tutor;

import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TutorTest {
  private final Tutor tutor =
      Tutor.create().withSolver(Solver.create().withThreads(1)).withBudget(Budget.ofNodes(20_000));

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0 && game.rules().pits() <= 9);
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

  @Property(seed = "3", tries = 60)
  void whatAShortReviewProvesIsTrueAndPassesThroughOnlyMoves(@ForAll long seed) {
    Game game = Samples.randomGame(Rulesets.parse("kalah:pits=3,seeds=2").start(), seed, 100);
    Review review = tutor.withBudget(Budget.ofNodes(2 + Math.floorMod(seed, 200))).review(game);
    Figure before = review.startMargin();
    for (ReviewedMove move : review.moves()) {
      if (before.isExact()) {
        assertEquals(Samples.minimax(move.move().before()), before.seeds());
      }
      if (move.move().before().legalMoves().size() == 1) {
        assertEquals(before, move.margin());
      }
      before = move.margin();
    }
  }

  @Test
  void byDefaultKalahIsProvenFrom42SeedsDown() {
    Tutor usual = Tutor.create();
    Game many = Game.from(Samples.position("kalah", "0,0,0,0,1,1:0/20,0,0,0,0,21:5/S"));
    Game fewer = Game.from(Samples.position("kalah", "0,0,0,0,1,1:0/20,0,0,0,0,20:6/S"));
    assertEquals(
        List.of(false, true),
        List.of(usual.hint(many).margin().isExact(), usual.hint(fewer).margin().isExact()));
  }

  @Test
  void aFigureSaysIfItIsAnEstimate() {
    assertEquals("[+4, about -2]", List.of(new Figure(4, true), new Figure(-2, false)).toString());
  }

  @Test
  void aDrawnPuzzleIsFromAnEnding() {
    Puzzle puzzle = tutor.puzzle(Rulesets.kalah(), 7).orElseThrow();
    assertTrue(puzzle.position().seedsInPlay() <= 28, puzzle.toString());
    assertEquals(puzzle.position() + " (" + puzzle.difficulty() + "/10)", puzzle.toString());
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
    assertEquals(List.of(puzzle.move().pit()), winningMoves(position));
    assertEquals(Samples.minimax(position), puzzle.line().position().margin());
    assertValue(
        puzzle,
        Tutor.create().puzzle(rules, 1).orElseThrow(),
        Tutor.create().puzzle(Rulesets.parse("kalah:pits=4,seeds=1"), 1).orElseThrow());
  }

  @Test
  void theDefaultReviewDoesNotDependOnWhatTheSolverRemembers() {
    Game game = Samples.randomGame(Rulesets.parse("kalah:seeds=2").start(), 5, 100);
    Tutor used = Tutor.create();
    assertEquals(used.review(game), used.review(game));
  }

  @Test
  void aGamesPuzzlesAreThePositionsWhereOneMoveOfSeveralWins() {
    for (int seed = 0; seed < 10; seed++) {
      Game game = Samples.randomGame(Rulesets.parse("kalah:pits=3,seeds=2").start(), seed, 100);
      assertEquals(
          game.moves().stream()
              .map(Move::before)
              .filter(each -> each.legalMoves().size() > 1 && winningMoves(each).size() == 1)
              .toList(),
          tutor.puzzles(game).stream().map(Puzzle::position).toList());
    }
  }

  private static List<Integer> winningMoves(Position position) {
    int sign = position.isToMove(Side.SOUTH) ? 1 : -1;
    return position.legalMoves().stream()
        .filter(pit -> sign * Samples.minimax(position.play(pit)) > 0)
        .toList();
  }

  /** A question is a task, the rules, the nodes for each position, and the moves. */
  @Test
  void thePinnedReviewsAndPuzzles() throws IOException {
    Samples.assertPinned(
        "reviews.txt",
        question -> {
          String[] words = question.split(" ", 4);
          Tutor limited = tutor.withBudget(Budget.ofNodes(Long.parseLong(words[2])));
          Game game = Samples.game(words[1], words[3]);
          return words[0].equals("review") ? limited.review(game) : limited.puzzles(game);
        });
  }

  /** South's margins before and after each of South's mistakes, and which is the turning point. */
  @ParameterizedTest
  @CsvSource({
    "6 -2 2 0, 2",
    "2 0 -2 -20, 1",
    "-2 -4 -4 -12 -12 -14, 2",
    "20 2 -2 -4, 2",
    "20 2, 0"
  })
  void theTurningPointIsTheLastChangeOfResultOrElseTheCostliestLoss(String margins, int number) {
    Game game = Samples.game("kalah", "3");
    Move move = game.moves().get(0);
    List<Figure> figures =
        Stream.of(margins.split(" "))
            .map(each -> new Figure(Integer.parseInt(each), true))
            .toList();
    List<ReviewedMove> mistakes = new ArrayList<>();
    for (int at = 0; at < figures.size(); at += 2) {
      mistakes.add(
          new ReviewedMove(
              at / 2 + 1,
              move,
              figures.get(at),
              figures.get(at + 1),
              new ReviewedMove.Mistake(
                  move, null, Reasons.farAhead(move, 1, List.of(move)), List.of())));
    }
    Review review = new Review(game, figures.get(0), mistakes, false, null);
    assertEquals(number, review.turningPoint().map(ReviewedMove::number).orElse(0));
    assertEquals(number == 0, review.toString().endsWith("No mistake changed the result."));
  }

  @Test
  void aReviewOpensWithThreeMomentsAndReportsItsProgress() {
    List<Double> shares = new ArrayList<>();
    Review review = tutor.review(Samples.randomGame(Rulesets.kalah().start(), 2, 200), shares::add);
    assertEquals(
        List.of(shares.stream().sorted().toList(), 1.0),
        List.of(shares, shares.get(shares.size() - 1)));
    assertEquals(review.turningPoint().orElseThrow(), review.moments().get(0));
    List<String> lines = review.toString().lines().toList();
    for (int at = 0; at < 3; at++) {
      ReviewedMove moment = review.moments().get(at);
      assertTrue(
          lines.get(at).startsWith("Move " + moment.number() + ",")
              && lines.get(at).contains(moment.explanation(Wording.english()).orElseThrow()),
          lines.get(at));
    }
    assertEquals(List.of(3, false), List.of(review.moments().size(), review.isCutShort()));
  }

  @Test
  void aCancelledReviewSaysSo() {
    Review review =
        tutor
            .withBudget(Budget.unlimited().withCancellation(() -> true))
            .review(Samples.game("boqi", "1 2 3"));
    assertTrue(review.isCutShort() && review.toString().startsWith("This review was cut short"));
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
