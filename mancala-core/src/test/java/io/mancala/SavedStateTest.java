package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a game keeps between runs, and shows between moves. */
class SavedStateTest {
  private static Object copy(Object value) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @Test
  void rulesPositionsGamesAndRecordsComeBackEqual() throws IOException, ClassNotFoundException {
    for (Ruleset rules : Rulesets.presets()) {
      Game game = Samples.randomGame(rules.start(), 1, 300);
      List<Object> state =
          List.of(rules, game.position(), game, GameRecord.of(game).withComment(1, "a } remark"));
      assertEquals(state, copy(state));
    }
    assertTrue(((Game) copy(Samples.game("boqi", "1").forStudy())).canUndo());
  }

  @Test
  void framesKeepEverySeedAndEndOnThePosition() {
    for (Ruleset rules : Rulesets.presets()) {
      int seeds = rules.start().seedsInPlay();
      for (Move move : Samples.randomGame(rules.start(), 2, 300).moves()) {
        List<StepFrame> frames = move.frames();
        frames.forEach(
            frame -> assertEquals(seeds, frame.hand() + Arrays.stream(frame.counts()).sum()));
        assertEquals(
            Arrays.toString(move.after().counts()),
            Arrays.toString(frames.get(frames.size() - 1).counts()));
      }
    }
  }

  @Test
  void undoingToASideTakesBackItsLastMoveAndTheReplies() {
    Game game = Samples.game("kalah", "3 6 2 1");
    assertEquals(
        List.of("S3", "S3 S6 N2"),
        List.of(game.undoTo(Side.SOUTH).toString(), game.undoTo(Side.NORTH).toString()));
    assertEquals(
        List.of(true, false),
        Arrays.stream(Side.values()).map(Samples.game("kalah", "1")::canUndoTo).toList());
  }
}
