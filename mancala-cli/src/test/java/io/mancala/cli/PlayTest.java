package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Series;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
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
  void itTakesItsCommandsInThePlayersLanguageAndInEnglish() throws IOException {
    Run run = play("3\n6\n2\n悔棋\nundo\n退出\n1", "--north human --lang zh").expect(0, "已悔棋");
    assertEquals("S3", saved());
    assertTrue(run.err().contains("已保存"), run.err());
  }

  @Test
  void itTakesAMoveAsItsHintsNameIt() throws IOException {
    play("1号洞\n换边\n退出", "--north human --lang zh --rules kalah:pie=on").expect(0, "北方 [换边, 1");
    assertEquals("S1 swap", saved());
  }

  @Test
  void itTakesTheWordPitAndSaysWhoGatheredTheRest() {
    play("pit 1", "--north human --rules kalah:pits=1,seeds=1")
        .expect(0, "North gets the 1 seed left in North's row.");
  }

  @Test
  void aFileThatAnotherRunChangedIsLeftAlone() throws IOException {
    Path file = folder.resolve("game.txt");
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            StandardCharsets.UTF_8);
    SavedGame first = new SavedGame(terminal, Wording.english(), "", Series.parse("*"));
    SavedGame second = new SavedGame(terminal, Wording.english(), "", Series.parse("*"));
    first.create(file);
    assertThrows(FileAlreadyExistsException.class, () -> second.create(file));
    second.adopt(file, Files.readAllBytes(file));
    first.update(GameRecord.parse("1"));
    second.update(GameRecord.parse("2"));
    assertEquals("S1", saved());
    assertEquals(
        "S2",
        GameRecord.parse(Files.readString(folder.resolve("mancala-game-1.txt"))).game().toString());
  }

  @Test
  void resumingWritesTheNewFileAtOnceAndRefusesWhatIsCutShort() throws IOException {
    String text = GameRecord.parse("3 6").write();
    Path source = Files.writeString(folder.resolve("a.txt"), text);
    play("quit\n", "--north human --resume " + source).expect(0);
    assertEquals(List.of("S3 S6", text), List.of(saved(), Files.readString(source)));
    Files.writeString(source, text.substring(0, text.indexOf(" S6")));
    assertTrue(Run.of("play", "--resume", source.toString()).expect(2).err().contains("cut short"));
    assertTrue(Run.of("play", "--resume", "-").expect(2).err().contains("need a file"));
  }

  @Test
  @Timeout(60)
  void botsThatGoRoundForEverAreStopped() {
    play(
            "",
            "--rules togyzkumalak --south hard --north hard --seed 1 --from"
                + " 1,0,1,0,0,0,1,0,0:78/1,1,0,0,1,0,0,0,0:78/S")
        .expect(0, "for ever");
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
    Run.of("play", "--south", "easy", "--north", "2", "--seed", "1")
        .expect(0, " wins ", "Moves: S");
    play("hint\nresign\n", "--rules kalah:seeds=1")
        .expect(0, "Play pit 6", "North wins by resignation");
    assertTrue(Files.readString(folder.resolve("game.txt")).contains("resignation"));
  }
}
