package io.mancala;

import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MoveTest {
  private final Move capture = Samples.position("kalah:pits=2", "0,4:0/3,1:0/S").preview(2);

  @Test
  void aFrameIsItsStepWithTheBoardAndTheHandAfterIt() {
    List<StepFrame> frames = capture.frames();
    assertEquals(capture.steps(), frames.stream().map(StepFrame::step).toList());
    assertEquals(
        "DROP 1 at South's store for South (K2): [0, 0, 1, 3, 1, 0], 3 in hand",
        frames.get(1).toString());
    StepFrame otherBoard =
        Samples.position("kalah:pits=2", "0,4:0/2,2:0/S").preview(2).frames().get(1);
    assertValue(frames.get(1), capture.frames().get(1), frames.get(2), otherBoard);
  }

  @Test
  void stepsTellTheMoveSeedBySeed() {
    assertEquals(
        List.of(
            "LIFT 4 at South's pit 2 for South (K2)",
            "DROP 1 at South's store for South (K2)",
            "DROP 1 at North's pit 1 for South (K2)",
            "DROP 1 at North's pit 2 for South (K2)",
            "SKIP 0 at North's store for South (K3)",
            "DROP 1 at South's pit 1 for South (K2)",
            "CAPTURE 1 at South's pit 1 for South (K6a)",
            "CAPTURE 2 at North's pit 2 for South (K6a)",
            "NO_EXTRA_MOVE 0 at South's pit 1 for South (K5)",
            "END 0 at South's store for South (K9a)",
            "SWEEP 4 at North's pit 1 for North (K10a)"),
        capture.steps().stream().map(Step::toString).toList());
  }

  @Test
  void aPreviewSaysWhereItLandsWhatItCapturesAndWhetherItEarnsAnother() {
    assertEquals(
        List.of(Optional.of(Cell.pitOf(Side.SOUTH, 1)), 3, false),
        List.of(capture.landing(), capture.captured(), capture.earnsExtraMove()));
    Move again = Rulesets.kalah().start().preview(3);
    assertEquals(
        List.of(Optional.of(Cell.storeOf(Side.SOUTH)), 0, true, Optional.empty()),
        List.of(again.landing(), again.captured(), again.earnsExtraMove(), again.outcome()));
    assertEquals("EXTRA_MOVE 0 at South's store for South (K5)", again.steps().get(5).toString());
    assertEquals(
        "TURN_PASSES 0 at North's store for North (G1)",
        again.after().preview(1).steps().get(7).toString());
  }

  @Test
  void movesStepsAndClausesAreValues() {
    Position start = Rulesets.kalah().start();
    Samples.assertValue(
        start.preview(1), start.preview(1), start.preview(2), start.mirrored().preview(1));
    Cell cell = Cell.pitOf(Side.NORTH, 16);
    Samples.assertValue(
        new Step(Step.Kind.LIFT, Side.SOUTH, cell, 1, Clause.PICK),
        new Step(Step.Kind.LIFT, Side.SOUTH, cell, 1, Clause.PICK),
        new Step(Step.Kind.DROP, Side.SOUTH, cell, 1, Clause.PICK),
        new Step(Step.Kind.LIFT, Side.NORTH, cell, 1, Clause.PICK),
        new Step(Step.Kind.LIFT, Side.SOUTH, Cell.storeOf(Side.NORTH), 1, Clause.PICK),
        new Step(Step.Kind.LIFT, Side.SOUTH, cell, 2, Clause.PICK),
        new Step(Step.Kind.LIFT, Side.SOUTH, cell, 1, Clause.TURNS));
    Clause clause = Clause.of("X1", "gist", "Text.");
    Samples.assertValue(
        clause,
        Clause.of("X1", "gist", "Text."),
        Clause.of("X2", "gist", "Text."),
        Clause.of("X1", "other", "Text."),
        Clause.of("X1", "gist", "Other."));
    assertEquals(
        List.of("X1: gist", "gist", "Text."),
        List.of(clause.toString(), clause.summary(), clause.text()));
  }
}
