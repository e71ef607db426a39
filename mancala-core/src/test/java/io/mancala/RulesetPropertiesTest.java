package io.mancala;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import io.mancala.referee.RulesetContract;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RulesetPropertiesTest {
  @Provide
  Arbitrary<Game> games() {
    return Samples.games();
  }

  @Property(seed = "1")
  void seedsAreConservedAndNoCountIsNegative(@ForAll("games") Game game) {
    int total = Samples.counts(game.positionAt(0)).values().stream().mapToInt(count -> count).sum();
    for (Move move : game.moves()) {
      Collection<Integer> counts = Samples.counts(move.after()).values();
      assertEquals(total, counts.stream().mapToInt(count -> count).sum());
      assertTrue(Collections.min(counts) >= 0);
    }
  }

  @Property(seed = "2")
  void storesNeverShrinkExceptByTheSwap(@ForAll("games") Game game) {
    for (Move move : game.moves()) {
      for (Side side : Side.values()) {
        assertTrue(
            move.pit() == Move.SWAP || move.after().store(side) >= move.before().store(side));
      }
    }
  }

  @Property(seed = "3")
  void everyGameEnds(@ForAll("games") Game game) {
    assertEquals(game.position().store(Side.NORTH), game.outcome().orElseThrow().score(Side.NORTH));
    assertEquals(List.of(), game.legalMoves());
  }

  @Property(seed = "4")
  void theLegalityMethodsAgreeForEveryInt(@ForAll("games") Game game, @ForAll int any) {
    Game at = Samples.randomGame(game.positionAt(0), any, Math.floorMod(any, game.moveCount() + 1));
    SearchBoard board = SearchBoard.of(at);
    for (int pit :
        IntStream.concat(
                IntStream.rangeClosed(-34, 66),
                IntStream.of(any, Integer.MIN_VALUE, Integer.MAX_VALUE))
            .toArray()) {
      boolean legal = at.legalMoves().contains(pit);
      assertEquals(legal, at.isLegal(pit));
      assertEquals(legal, at.refusal(pit).isEmpty());
      if (legal) {
        board.make(pit);
        assertEquals(at.play(pit).position(), board.position());
        board.unmake();
      } else {
        assertEquals(
            at.refusal(pit).orElseThrow(),
            assertThrows(IllegalMoveException.class, () -> at.play(pit)).refusal());
        assertThrows(IllegalMoveException.class, () -> board.make(pit));
      }
      assertEquals(at.position(), board.position());
    }
  }

  @Property(seed = "5")
  void stepsTurnBeforeIntoAfter(@ForAll("games") Game game) {
    for (Move move : game.moves()) {
      Map<Cell, Integer> counts =
          Samples.counts(move.pit() == Move.SWAP ? move.before().mirrored() : move.before());
      int hand = 0;
      for (Step step : move.steps()) {
        int arriving = step.kind() == Step.Kind.DROP ? step.seeds() : -step.seeds();
        assertTrue(counts.merge(step.cell(), arriving, Integer::sum) >= 0);
        hand -= arriving;
        if (step.kind() == Step.Kind.CAPTURE || step.kind() == Step.Kind.SWEEP) {
          counts.merge(Cell.storeOf(step.side()), step.seeds(), Integer::sum);
          hand -= step.seeds();
        }
        assertTrue(hand >= 0);
      }
      assertEquals(Samples.counts(move.after()), counts);
    }
  }

  @Property(seed = "6")
  void mirroringCommutesWithPlay(@ForAll("games") Game game) {
    Game mirror = Game.from(game.positionAt(0).mirrored());
    for (Move move : game.moves()) {
      mirror = mirror.play(move.side().opponent(), move.pit());
      assertEquals(move.after().mirrored(), mirror.position());
    }
    assertEquals(game.position(), mirror.position().mirrored());
  }

  @Property(seed = "7")
  void textRoundTrips(@ForAll("games") Game game) {
    Ruleset rules = Rulesets.parse(game.rules().id());
    assertEquals(game.rules(), rules);
    for (Move move : game.moves()) {
      assertEquals(move.after(), Position.parse(rules, move.after().toString()));
    }
    assertEquals(game, GameRecord.parse(GameRecord.of(game).write()).game());
  }

  @Property(seed = "8")
  void theSearchBoardEqualsTheReference(@ForAll("games") Game game) {
    assertBoardFollows(game);
  }

  @Property(seed = "9", tries = 2000)
  void theTunedBoardEqualsTheReferenceAtTheEdgesOfItsLanes(@ForAll long seed) {
    Random random = new Random(seed);
    Ruleset rules =
        List.of(Rulesets.kalah(), Rulesets.kalahStandard(), Rulesets.oware())
            .get(random.nextInt(3));
    int seeds = random.nextBoolean() ? 125 + random.nextInt(5) : 2 + random.nextInt(60);
    Position start = Samples.scatter(rules, seeds, random);
    assertEquals(seeds <= 127, rules.tunedBoard(start).isPresent());
    assertBoardFollows(Samples.randomGame(start, seed, 400));
  }

  @Test
  void everyCombinationOfOptionsKeepsTheContract() {
    for (KalahRules rules : Samples.allOptions()) {
      assertDoesNotThrow(() -> RulesetContract.check(rules.start(), 1, 1));
      assertDoesNotThrow(() -> RulesetContract.check(rules.withPits(2).withSeeds(7).start(), 2, 1));
    }
  }

  @Test
  void theRelativesKeepTheContract() {
    for (Ruleset rules :
        List.of(
            Rulesets.avalanche(),
            Rulesets.oware(),
            Rulesets.oware(3, 2),
            Rulesets.togyzkumalak())) {
      assertDoesNotThrow(() -> RulesetContract.check(rules.start(), 10, 1));
    }
  }

  private static void assertBoardFollows(Game game) {
    SearchBoard board = SearchBoard.of(game.positionAt(0));
    for (Move move : game.moves()) {
      assertEquals(move.side(), board.toMove());
      for (int sibling : move.before().legalMoves()) {
        Position reference = move.before().preview(sibling).after();
        Position quick = move.before().play(sibling);
        assertEquals(List.of(reference, reference.legalMask()), List.of(quick, quick.legalMask()));
        quick
            .legalMoves()
            .forEach(
                next -> assertEquals(reference.preview(next).after(), quick.preview(next).after()));
        board.make(sibling);
        board.unmake();
      }
      board.make(move.pit());
      assertEquals(move.after(), board.position());
      assertEquals(move.after().legalMask(), board.legalMoves());
      assertEquals(move.after().key(), board.key());
      assertEquals(move.after().store(Side.SOUTH), board.store(Side.SOUTH));
      assertEquals(move.after().store(Side.NORTH), board.store(Side.NORTH));
    }
    for (int moves = game.moveCount(); moves > 0; moves--) {
      board.unmake();
      assertEquals(game.positionAt(moves - 1), board.position());
    }
    assertEquals(game.positionAt(0), board.position());
  }
}
