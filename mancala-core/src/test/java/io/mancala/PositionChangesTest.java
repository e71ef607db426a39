package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@link Position} gives and changes without going through its text. */
class PositionChangesTest {
  private final Position position = Samples.position("kalah:pits=2", "1,2:3/4,5:9/N");

  @Test
  void theCountsAreACopyFromEitherSide() {
    position.counts()[0] = 7;
    assertArrayEquals(new int[] {1, 2, 3, 4, 5, 9}, position.counts());
    assertArrayEquals(new int[] {4, 5, 9, 1, 2, 3}, position.counts(position.toMove()));
    assertEquals(List.of(-6, Optional.empty()), List.of(position.margin(), position.outcome()));
  }

  @Test
  void anotherSideOrOtherRulesMustLeaveTheGameGoing() {
    assertEquals("1,2:3/4,5:9/S", position.withToMove(Side.SOUTH).toString());
    Position oware = position.withRules(Rulesets.oware(2, 1));
    assertEquals(
        List.of(Rulesets.oware(2, 1), position.toString()),
        List.of(oware.rules(), oware.toString()));
    assertRefused(
        NotationException.class, "14 pits and stores", () -> position.withRules(Rulesets.kalah()));
    Position lopsided = Samples.position("kalah:pits=1,end=mover", "0:0/1:0/N");
    assertRefused(NotationException.class, "already ended", () -> lopsided.withToMove(Side.SOUTH));
    assertRefused(
        NotationException.class,
        "already ended",
        () -> lopsided.withRules(Rulesets.kalah().withPits(1)));
  }

  @Test
  void theRightToSwapIsPartOfTheStartAndCanBeGiven() {
    Position start = Rulesets.parse("manchester").start();
    assertEquals(start, Position.of(start.rules(), Side.SOUTH, start.counts()));
    assertEquals(start, Rulesets.parse("kalah:pits=7,seeds=7").start().withRules(start.rules()));
    assertEquals(start, start.withToMove(Side.NORTH).withToMove(Side.SOUTH));
    Position second = start.play(1);
    Position bare = Position.of(start.rules(), Side.NORTH, second.counts());
    assertEquals(List.of(0, 1), List.of(bare.extra(Side.NORTH, 0), second.extra(Side.NORTH, 0)));
    assertEquals(
        List.of(second, bare), List.of(bare.withExtraState("swap"), second.withExtraState("")));
    assertTrue(second.withRules(Rulesets.parse("manchester:relay=on")).isLegal(Move.SWAP));
    assertRefused(NotationException.class, "no extra state", () -> position.withExtraState("swap"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0,0:5/0,0:3/- | MAJORITY
          0,0:3/0,0:5/- | MAJORITY
          0,0:0/0,0:8/- | MAJORITY
          0,0:4/0,0:4/- | EMPTY_ROW
          0,0:2/0,0:0/- | EMPTY_ROW
          0,0:0/0,0:1/- | EMPTY_ROW
          """)
  void aFinishedBoardNamesAMajorityIfItNeedsNoEmptyRow(String text, Outcome.Reason reason) {
    assertEquals(
        reason,
        Samples.position("kalah:pits=2,majority=on", text).outcome().orElseThrow().reason());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kgp",
        "kalah:majority=on,leftovers=nobody",
        "oware",
        "oware:pits=2,seeds=1",
        "togyzkumalak"
      })
  void aFinishedPositionKnowsHowItsGameEnded(String id) {
    for (int seed = 0; seed < 40; seed++) {
      Game game = Samples.randomGame(Rulesets.parse(id).start(), seed, 10_000);
      Outcome outcome = game.outcome().orElseThrow();
      List<Step> ends =
          game.lastMove().orElseThrow().steps().stream()
              .filter(step -> step.kind() == Step.Kind.END)
              .toList();
      assertEquals(ends.get(0).clause(), outcome.clause());
      assertEquals(outcome, Game.from(game.position()).outcome().orElseThrow());
      Outcome mirrored = game.position().mirrored().outcome().orElseThrow();
      assertEquals(
          List.of(outcome.reason(), outcome.score(Side.SOUTH)),
          List.of(mirrored.reason(), mirrored.score(Side.NORTH)));
      if (outcome.reason() == Outcome.Reason.MAJORITY) {
        assertEquals(
            outcome, Samples.position(id, game.position().toString()).outcome().orElseThrow());
      }
    }
  }
}
