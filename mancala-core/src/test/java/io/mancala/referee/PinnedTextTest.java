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
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PinnedTextTest {
  /** A question is a task and a record. */
  @Test
  void theRefereesAnswers() throws IOException {
    Samples.assertPinned("referee.txt", question -> answer(question.split(" ", 2)));
  }

  private static Object answer(String[] words) {
    try {
      Transcript game = Transcript.parse(words[1].replace("\\n", "\n"));
      return switch (words[0]) {
        case "replay" -> Ruling.on(game);
        case "explain" ->
            Sentence.explain(game.toRecord().game().lastMove().orElseThrow()).stream()
                .map(sentence -> sentence.key() + " " + sentence.cells().size() + ": " + sentence)
                .collect(Collectors.joining("\n"));
        default -> Comparison.of(game, Rulesets.parse(words[0])).orElseThrow();
      };
    } catch (MancalaException e) {
      return e.getMessage();
    }
  }

  @Test
  void aReviewedPage() throws IOException {
    Game game = Samples.game("kalah:pits=2,seeds=1", "1 2");
    Samples.assertGolden(
        Samples.PINNED.resolve("page.html"),
        GamePage.of(GameRecord.of(game), Tutor.create().review(game)));
  }
}
