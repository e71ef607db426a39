package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.ReasonCheck;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CauseTest {
  private final Tutor tutor = Tutor.create().withSolver(Solver.create().withThreads(1));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0,8,0,1,1:16/8,1,0,1,0,0:36/S | 5 | CAPTURE_MISSED | 9
          12,5,4,1,1,0:9/5,1,12,3,3,12:4/S | 4 | CHAIN_MISSED | 23
          0,1,1,0,0,5:24/2,0,0,2,1,15:21/N | 4 | NO_SPARE_MOVES | 15
          """)
  void aMistakeGetsItsCause(String position, int pit, Cause.Kind kind, int seeds) {
    Cause cause =
        tutor.consider(Game.from(Samples.position("boqi", position)), pit).why().orElseThrow();
    assertEquals(List.of(kind, seeds), List.of(cause.kind(), cause.seeds()));
  }

  @Test
  void aCaptureThatFollowsTheBetterMoveTooIsNotBlamed() {
    ReviewedMove move =
        tutor.consider(Game.from(Samples.position("boqi", "1,7,6,1,0,0:12/7,2,13,1,0,1:21/S")), 4);
    assertTrue(move.better().isPresent());
    assertNotEquals(Optional.of(Cause.Kind.CAPTURE_ALLOWED), move.why().map(Cause::kind));
  }

  @Test
  void aGoodMoveIsToldWhatItDid() {
    Game game = Game.from(Samples.position("boqi", "1,3,10,0,12,11:4/2,9,8,0,8,1:3/S"));
    assertEquals("S6 looks good: it captures 10 seeds.", tutor.consider(game, 6).toString());
  }

  @Test
  void movesCanBeNamedInWords() {
    Wording words =
        Wording.english()
            .with("said.move", "{pit}")
            .with("said.step", "{pit} ({side})")
            .with("said.line", "{first}, {rest}");
    Game game = Game.from(Samples.position("boqi", "0,0,8,0,1,1:16/8,1,0,1,0,0:36/S"));
    String verdict = tutor.consider(game, 5).toString(words);
    assertTrue(
        verdict.matches("Pit 5 costs .*; pit 6 was better. Starting with pit 6, .*"), verdict);
    List<Move> line = Samples.game("kalah", "").play(3).play(1).play(2).moves();
    assertEquals("pit 3 (South), pit 1 (South), pit 2 (North)", Lines.said(line).toString(words));
    assertEquals("S3 S1 N2", Lines.said(line).toString(Wording.english()));
  }

  @Provide
  Arbitrary<Game> games() {
    return Combinators.combine(Arbitraries.of(Rulesets.presets()), Arbitraries.longs())
        .as((rules, seed) -> Samples.randomGame(rules.start(), seed, 300))
        .filter(game -> game.moveCount() > 0);
  }

  private ReviewedMove someMove(Game whole, int back) {
    Move move = whole.moves().get(whole.moveCount() - 1 - Math.floorMod(back, whole.moveCount()));
    return tutor.withBudget(Budget.ofNodes(10_000)).consider(Game.from(move.before()), move.pit());
  }

  @Property(seed = "1", tries = 400)
  void aCauseIsTrueOfItsLineAloneAndIsNotTrivial(@ForAll("games") Game whole, @ForAll int back) {
    ReviewedMove mistake = someMove(whole, back);
    Generators.cover("a cause", 10, mistake.why().isPresent());
    mistake.why().ifPresent(cause -> assertSound(cause, mistake));
  }

  private static void assertSound(Cause cause, ReviewedMove mistake) {
    List<Move> line = cause.line();
    Move last = line.get(line.size() - 1);
    Side mover = mistake.move().side();
    Move better = mistake.better().orElseThrow();
    boolean isMissed = cause.kind().name().endsWith("MISSED");
    Side winner = isMissed ? mover : mover.opponent();
    List<List<Move>> turns = Lines.turns(line);
    assertEquals(isMissed ? better : mistake.move(), line.get(0));
    assertEquals(line, Lines.play(Game.from(better.before()), Lines.pits(line)).moves());
    assertTrue(turns.size() <= 5 && 4 * cause.seeds() >= mistake.cost().seeds(), mistake::toString);
    int unswept = last.countsBeforeSweep()[Cell.storeOf(winner).index(better.before().rules())];
    switch (cause.kind()) {
      case CAPTURE_ALLOWED, CAPTURE_MISSED ->
          assertEquals(
              List.of(winner, cause.seeds()), List.of(last.side(), ReasonCheck.taken(last)));
      case CHAIN_ALLOWED, CHAIN_MISSED ->
          assertEquals(
              cause.seeds(), unswept - turns.get(turns.size() - 1).get(0).before().store(winner));
      case SEEDS_ALLOWED, SEEDS_MISSED ->
          assertTrue(unswept - better.before().store(winner) >= cause.seeds());
      case NO_SPARE_MOVES ->
          assertEquals(cause.seeds(), better.before().seeds(cause.cells().get(0)));
      default ->
          assertTrue(
              last.after().isOver()
                  ? last.after().store(winner) - unswept == cause.seeds()
                  : turns.size() == 5);
    }
    if (cause.kind() == Cause.Kind.CAPTURE_ALLOWED && !better.earnsExtraMove()) {
      assertTrue(
          ReasonCheck.mostCaptured(better.after(), winner) < cause.seeds(), mistake::toString);
    } else if (cause.kind() == Cause.Kind.CAPTURE_MISSED) {
      assertTrue(ReasonCheck.taken(mistake.move()) < cause.seeds(), mistake::toString);
    }
  }

  @Property(seed = "2", tries = 30)
  void aReviewSaysYouOnlyToItsSideAndCanDoWithoutCounts(@ForAll long seed, @ForAll Side side) {
    Game game = Samples.randomGame(Rulesets.parse("kalah:pits=4,seeds=3").start(), seed, 200);
    Review review = tutor.withBudget(Budget.ofNodes(3000)).review(game);
    assertFalse(review.toString().matches("(?is).*\\byour?\\b.*"), review::toString);
    Review own = review.forSide(side);
    assertTrue(own.moments().stream().allMatch(move -> move.move().side() == side));
    assertFalse(
        own.toString().matches("(?s).*(" + side + "|you('s| wins| looks| seems)).*"),
        own::toString);
    String uncounted = own.toString(Wording.english().withoutCounts());
    assertFalse(
        uncounted
            .replaceAll("(?m)^\\d+\\.|[SN]\\d|(?i:move|pit) \\d+", "")
            .matches("(?s).*(\\d|costs? (about )?seeds).*"),
        uncounted);
  }

  @Test
  void aLostPlayerIsNotToldTheMarginAgain() {
    Game game = Game.from(Samples.position("boqi", "0,0,8,0,1,1:16/8,1,0,1,0,0:36/S"));
    String told = tutor.hint(game) + " " + tutor.consider(game, 5) + " " + tutor.consider(game, 6);
    assertFalse(told.matches(".*(lose|wins).*"), told);
  }

  @Test
  void everyMoveIsValuedOnOneCall() {
    Game game = Samples.game("kalah:pits=3,seeds=3", "");
    Map<Integer, Figure> values = tutor.values(game);
    assertEquals(game.legalMoves(), List.copyOf(values.keySet()));
    values.forEach(
        (pit, value) ->
            assertEquals(new Figure(Samples.minimax(game.position().play(pit)), true), value));
  }
}
