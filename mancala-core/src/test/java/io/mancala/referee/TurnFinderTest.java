package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.ReadOptions;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurnFinderTest {
  private static final String START = "0 | 4 4 4 4 4 4 / 4 4 4 4 4 4 | 0";

  private static List<Ruling> between(String rules, String before, String after) {
    return Standing.rulingsBetween(
        before, after, ReadOptions.defaults().withRules(Rulesets.parse(rules)));
  }

  private static List<String> turns(List<Ruling> rulings) {
    return rulings.stream().map(ruling -> ruling.game().toString()).toList();
  }

  @Test
  void aTurnThatLeadsThereHidesTheOtherSidesNearMisses() {
    assertEquals(
        List.of("N3"), turns(between("kalah", START, "1 | 5 5 5 0 4 4 / 4 4 4 4 4 4 | 0")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          0 | 4 4 4 4 4 4 / 4 4 0 5 5 6 | 1; S3; the end has 1 seed more than the start
          0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 1; S3 S6; the end has 1 seed fewer than the start
          0 | 4 5 5 5 4 5 / 4 4 0 5 5 0 | 2; S3 S6; North's pit 2 was skipped
          """)
  void aNearMissNamesItsTurnAndItsCause(String after, String turn, String cause) {
    Ruling ruling = between("kalah", START, after).get(0);
    assertEquals(turn, ruling.game().toString());
    assertEquals(cause, ruling.mismatch().orElseThrow().causes(Wording.english()).get(0));
  }

  @Test
  void equalBoardsAreSaidToBeEqual() {
    assertEquals(
        List.of("The two boards are equal, so no move was made."),
        between("kalah", START, START).stream().map(Ruling::message).toList());
  }

  @ParameterizedTest
  @CsvSource({"kalah", "kalah:end=mover", "oware"})
  void aFinishedBoardLeadsToItsGatheredRows(String rules) {
    List<Ruling> rulings =
        between(
            rules, "18 | 0 0 2 0 1 5 / 0 0 0 0 0 0 | 22", "26 | 0 0 0 0 0 0 / 0 0 0 0 0 0 | 22");
    assertEquals(List.of(Ruling.Status.FINISHED), rulings.stream().map(Ruling::status).toList());
  }

  @Property(seed = "1", tries = 200)
  void everyTurnIsListedEvenIfItsMovesTranspose(@ForAll long seed) {
    Random random = new Random(seed);
    int[] counts =
        IntStream.range(0, 14).map(cell -> random.nextInt(cell < 6 ? 7 - cell : 3)).toArray();
    Game start =
        Game.from(Samples.setUp(Rulesets.parse("kalah:again=capture"), Side.SOUTH, counts));
    List<Game> all = new ArrayList<>();
    addTurns(start, all);
    if (!all.isEmpty()) {
      Position end = all.get(random.nextInt(all.size())).position();
      long expected = all.stream().filter(turn -> turn.position().equals(end)).count();
      assertEquals(
          Math.min(10, expected),
          between(start.rules().id(), start.position().toString(), end.toString()).size());
    }
  }

  private static void addTurns(Game game, List<Game> all) {
    for (int pit : game.legalMoves()) {
      Game next = game.play(pit);
      if (!next.isOver()) {
        all.add(next);
      }
      if (next.lastMove().orElseThrow().earnsExtraMove()) {
        addTurns(next, all);
      }
    }
  }
}
