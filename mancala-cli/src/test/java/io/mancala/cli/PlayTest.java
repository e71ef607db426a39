package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
  @TempDir Path folder;

  private Run play(String input, String options) {
    return Run.withInput(
        input, Run.words("play --save \"" + folder.resolve("game.txt") + "\" " + options));
  }

  private String saved() throws IOException {
    return GameRecord.parse(Files.readString(folder.resolve("game.txt"))).game().toString();
  }

  @Test
  void aTypoOrTheEndOfInputLosesNothing() throws IOException {
    play("3\nsix\n3\n9\n1 2\n６", "--north human")
        .expect(0, "Not understood", "South's pit 3 is empty", "no pit 9", "One move at a time");
    assertEquals("S3 S6", saved());
    Run.withInput("2\nquit\n", "play", "--resume", folder.resolve("game.txt").toString())
        .expect(0, "North plays 2");
    assertEquals("S3 S6 N2", saved());
    play("", "").expect(2);
    assertEquals("S3 S6 N2", saved());
  }

  @Test
  void undoTakesBackTheBotsReplyToo() throws IOException {
    play("undo\n3\n6\nwhy\nundo\n", "--north medium --seed 1")
        .expect(0, "no move of yours", "[K2]", "Taken back");
    assertEquals("S3", saved());
  }

  @Test
  void boqiHidesCountsAndRefusesUndo() throws IOException {
    Run run =
        play("1\nundo\nwhy\n", "--rules boqi").expect(0, "no take-backs.", "(oooo)", "lifts seeds");
    assertFalse(run.out().contains("( 7)"));
    assertEquals("S1", saved());
  }

  @Test
  void studySetsTheMannersAside() throws IOException {
    play("1\nundo\n", "--rules boqi --study").expect(0, "( 7)", "Taken back");
    assertEquals("", saved());
  }

  @Test
  void aGameIsPlayedToItsEndOrResigned() throws IOException {
    Run.of("play", "--south", "easy", "--north", "beginner", "--seed", "1")
        .expect(0, " wins ", "Moves: S");
    play("hint\nresign\n", "--rules kalah:seeds=1")
        .expect(0, "Play pit 6", "North wins by resignation");
    assertTrue(Files.readString(folder.resolve("game.txt")).contains("resignation"));
  }
}
