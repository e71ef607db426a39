package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.Cell;
import io.mancala.Samples;
import io.mancala.Side;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SentenceTest {
  @Test
  void aMoveIsToldWithWhatDidNotHappen() {
    List<Sentence> sentences = Sentence.explain(Samples.game("kalah-standard", "S6 N1").preview(2));
    assertEquals(
        List.of(
            "South lifts 4 seeds from South's pit 2. [K2]",
            "One seed each falls into South's pits 3 to 6; the last is in South's pit 6. [K2]",
            "Nothing is captured, because a last seed in an empty pit of your own captures only if"
                + " seeds face it. [K6b]",
            "There is no extra move, because only a last seed in the mover's own store earns"
                + " another move. [K5]",
            "The turn passes to North. [G1]"),
        sentences.stream().map(Sentence::toString).toList());
    assertEquals(
        "lift drop no-capture no-extra-move turn-passes",
        sentences.stream().map(Sentence::code).collect(Collectors.joining(" ")));
    assertEquals(
        Map.of(
            "side",
            Side.SOUTH,
            "cell",
            Cell.pitOf(Side.SOUTH, 3),
            "last",
            Cell.pitOf(Side.SOUTH, 6),
            "seeds",
            4),
        sentences.get(1).arguments());
  }

  @Test
  void theLastMoveTellsTheSweepAndTheResult() {
    List<String> texts =
        Sentence.explain(Samples.position("kalah", "0,0,0,0,0,1:22/2,0,0,0,0,3:20/S").preview(6))
            .stream()
            .map(Sentence::text)
            .toList();
    assertEquals(
        List.of("North gets the 5 seeds left in North's row.", "North wins 25-23."),
        texts.subList(4, 6));
  }
}
