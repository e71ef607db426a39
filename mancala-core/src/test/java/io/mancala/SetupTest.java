package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SetupTest {
  private static final Ruleset TINY = Rulesets.parse("kalah:pits=2,seeds=1");

  @Property(seed = "1", tries = 100)
  void aPositionsOwnSetupGivesItBack(@ForAll long seed) {
    for (Ruleset rules : Rulesets.presets()) {
      Position position =
          Samples.randomGame(rules.start(), seed, Math.floorMod(seed, 200)).position();
      assertEquals(position, position.toSetup().toPosition());
      assertTrue(Setup.parse(rules, position.toString()).describes(position));
      assertTrue(Setup.of(rules, position.counts()).describes(position));
    }
  }

  @Test
  void theSideToMoveMayBeLeftOutOnlyOfAFinishedBoard() {
    assertEquals("0,0:1/0,0:3/-", Setup.of(TINY, 0, 0, 1, 1, 1, 1).toPosition().toString());
    Setup open = Setup.of(TINY, 1, 0, 1, 1, 1, 0);
    assertEquals("1,0:1/1,1:0/?", open.toString());
    assertEquals(
        NotationException.Code.AMBIGUOUS,
        assertThrows(NotationException.class, open::toPosition).code());
    assertEquals(Side.NORTH, open.withToMove(Side.NORTH).toPosition().toMove());
  }

  @Test
  void aBoardThatIsNoPositionCanStillBeHeldAndCompared() {
    Setup unswept = Setup.parse(TINY, "0,0:1/1,1:1/-");
    assertEquals(Optional.empty(), unswept.position());
    assertEquals(
        List.of(Step.Kind.END, Step.Kind.SWEEP, Step.Kind.SWEEP),
        unswept.endingSteps(Side.SOUTH).stream().map(Step::kind).toList());
    assertFalse(Setup.parse(TINY, "1,1:0/1,1:0/N").describes(TINY.start()));
  }
}
