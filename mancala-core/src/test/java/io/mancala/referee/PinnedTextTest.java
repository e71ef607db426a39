package io.mancala.referee;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Samples;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Transcript;
import io.mancala.render.GamePage;
import io.mancala.rules.Rulesets;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Whole answers as a reader gets them, so that any change to one is seen and judged. */
class PinnedTextTest {
  private static final Path FOLDER = Path.of("src/test/resources/pinned");

  /** A line that starts with "> " is a task and a record; the lines after it are the answer. */
  @Test
  void theRefereesAnswers() throws IOException {
    Path file = FOLDER.resolve("referee.txt");
    Samples.assertGolden(
        file,
        Files.readAllLines(file).stream()
            .filter(line -> line.startsWith("> "))
            .map(line -> line + "\n" + answer(line.split(" ", 3)) + "\n")
            .collect(Collectors.joining("\n")));
  }

  private static Object answer(String[] words) {
    try {
      Transcript game = Transcript.parse(words[2].replace("\\n", "\n"));
      return switch (words[1]) {
        case "replay" -> Ruling.on(game);
        case "explain" ->
            Sentence.explain(game.toRecord().game().lastMove().orElseThrow()).stream()
                .map(sentence -> sentence.key() + " " + sentence.cells().size() + ": " + sentence)
                .collect(Collectors.joining("\n"));
        default -> Comparison.of(game, Rulesets.parse(words[1])).orElseThrow();
      };
    } catch (MancalaException e) {
      return e.getMessage();
    }
  }

  @Test
  void aReviewedPage() throws IOException {
    Game game = Samples.game("kalah:pits=2,seeds=1", "1 2");
    Samples.assertGolden(
        FOLDER.resolve("page.html"), GamePage.of(GameRecord.of(game), Tutor.create().review(game)));
  }
}
