package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest {
  private static final String RULES = "kalah:pits=4,seeds=9";

  @TempDir Path folder;

  private String learn(String name) {
    String file = folder.resolve(name).toString();
    Run.of("learn", file, "--rules", RULES, "--nodes", "20000").expect(0, name);
    return file;
  }

  @Test
  void nodesGiveTheSameFileWhichEveryAdviserTakes() throws IOException {
    String file = learn("a.txt");
    assertEquals(Files.readString(Path.of(file)), Files.readString(Path.of(learn("b.txt"))));
    for (String command :
        List.of(
            "hint --nodes 1000 --no-cache",
            "review --nodes 1000 --no-cache --moves 1",
            "play --south strongest --north human")) {
      List<String> words = new ArrayList<>(List.of(Run.words(command)));
      words.addAll(List.of("--rules", RULES, "--weights", file));
      if (command.startsWith("play")) {
        words.addAll(List.of("--save", folder.resolve("game.txt").toString()));
      }
      assertFalse(Run.of(words.toArray(String[]::new)).expect(0).err().contains("learn"));
    }
  }

  @Test
  void adviceWithNoWeightsSaysSo() {
    assertTrue(
        Run.of("hint", "--rules", RULES, "--nodes", "1000").expect(0).err().contains("learn"));
  }

  @Test
  void weightsForOtherRulesAreRefused() {
    String error = Run.of("hint", "--rules", "oware", "--weights", learn("a.txt")).expect(2).err();
    assertTrue(error.contains("a.txt: the weights are for"), error);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 2 3",
        "Notes on the mancala-weights format",
        "format=mancala-weights 1\nrules=kalah\nThat is how such a file begins.",
        "The mancala-weights are in C:\\users"
      })
  void anotherKindOfFileIsNeverReplaced(String text) throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), text);
    String error = Run.of("learn", notes.toString(), "--nodes", "10").expect(2).err();
    assertTrue(error.contains("is not weights for kalah"), error);
    assertEquals(text, Files.readString(notes));
  }

  @Test
  void weightsAreReplacedOnlyByThoseForTheSameRules() throws IOException {
    String file = learn("a.txt");
    String first = Files.readString(Path.of(file));
    for (String other : List.of("oware", "kalah:pits=4,seeds=8")) {
      Run.of("learn", file, "--rules", other, "--nodes", "10").expect(2);
      assertEquals(first, Files.readString(Path.of(file)));
    }
    Run.of("learn", file, "--rules", RULES, "--nodes", "10", "--seed", "2").expect(0);
    assertNotEquals(first, Files.readString(Path.of(file)));
  }

  @Test
  void puzzlesAreDrawnOnATheme() {
    Run run =
        Run.of(Run.words("puzzle --rules boqi --theme capture --count 3 --seed 1 --json"))
            .expect(0);
    assertEquals(4, run.out().split("\"theme\":\"capture\"", -1).length);
    assertTrue(Run.of("puzzle", "--theme", "x").expect(2).err().contains("save-a-pit"));
    Run.of("puzzle", "--difficulty", "4").expect(2);
  }

  @Test
  void aFileOfManyGamesIsReviewed() {
    Run.withInput(
            "[Rules \"kalah:seeds=1\"]\n6 1 *\n\n[Rules \"kalah:seeds=1\"]\n6 5 *\n",
            "review",
            "-",
            "--json",
            "--no-cache")
        .expect(0, "\"game\":1", "\"game\":2", "\"moments\":[2]");
  }
}
