package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class TutorCommandsTest {
  private static final String MISSED = "0,0,8,0,1,1:16/8,1,0,1,0,0:36/S";

  @Test
  void aMistakeHasItsWhy() {
    Run.of(
            "hint",
            "--rules",
            "boqi",
            "--from",
            MISSED,
            "--try",
            "5",
            "--side",
            "S",
            "--json",
            "--no-cache")
        .expect(
            0,
            "\"why\":{\"kind\":\"capture-missed\"",
            "\"line\":[\"S6\",\"S5\"]",
            "Starting with S6, you could have used extra moves to capture 9 seeds.");
  }

  @Test
  void aReviewForOneSideLeavesOutTheOthersMoves() {
    Run run =
        Run.of("review", "--rules", "kalah:pits=3,seeds=2", "--moves", "S1 N1 S2", "--side", "n")
            .expect(0, "2. N1");
    assertFalse(run.out().contains("1. S1") || run.out().contains("North"), run.out());
    Run.of("review", "--moves", "S1", "--side", "east").expect(2);
  }

  @Test
  void everyMoveIsValued() {
    Run.of("hint", "--rules", "boqi", "--from", MISSED, "--all", "--no-cache")
        .expect(0, "S3: -", "S5: -", "S6: -");
  }

  @Test
  void aLessonAnswersWrongTriesAndGoesOn() {
    Run.withInput("what\nn\ns\n2\n1\n", "lesson", "--rules", "boqi")
        .expect(
            0,
            "Step 1 of 10",
            "No, that is North's store",
            "That is a different move. Play pit 1.",
            "Step 3 of 10");
  }

  @Test
  void aThemeThatCannotExistSaysWhy() {
    assertEquals(
        "Oware has no extra moves.",
        Run.of("puzzle", "--rules", "oware", "--theme", "move-again").err().strip());
    Run.of("puzzle", "--theme", "last-seed", "--seed", "1")
        .expect(0, "Where does the last seed land?", "Count them out: seed 1 in S6,");
  }

  @Test
  void boundsComeWithAnEstimateThatIsMarkedAsOne() {
    Run.of(
            "solve",
            "--rules",
            "bestemshe",
            "--nodes",
            "100000",
            "--from",
            "15,5,2,9,0:10/0,0,0,0,1:8/S")
        .expect(0, "between +", "Not proven: the search estimates");
    Run.of("solve", "--rules", "oware", "--from", "0,0,0,0,1,1:22/1,0,0,0,0,1:22/S", "--line")
        .expect(0, "perfect play: +4", "Perfect line: S6");
  }
}
