package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
  static Stream<Ruleset> rules() {
    return Stream.concat(
        Rulesets.presets().stream(), Stream.of(new example.Trios(), new example.Congkak()));
  }

  @ParameterizedTest
  @MethodSource("rules")
  void everyStepIsShortAndCanBeDoneAndAnswersEveryTry(Ruleset rules) {
    List<Lesson.Part> parts = Lesson.of(rules).parts();
    assertEquals(Clause.RESULT, parts.get(0).clause());
    assertEquals(rules.start(), parts.get(1).position());
    assertTrue(parts.size() >= 4 && parts.size() <= 12, parts.size() + " steps");
    for (Lesson.Part part : parts) {
      String said = part.sentence(Wording.english()) + " " + part.question(Wording.english());
      assertTrue(said.split(" ", -1).length <= 25, said);
      assertTrue(part.answers().stream().anyMatch(Answer::isRight), said);
      for (Answer answer : part.answers()) {
        assertTrue(
            answer.toString().matches("[A-Z][^{]*[.!]")
                && answer.toString().split(" ", -1).length <= 25,
            answer::toString);
      }
    }
    parts.stream().skip(1).forEach(part -> assertTrue(shows(part), part.clause()::toString));
  }

  private static boolean shows(Lesson.Part part) {
    Position position = part.position();
    return Lines.options(position)
            .filter(move -> part.check(move.pit()).isRight())
            .flatMap(move -> move.steps().stream())
            .anyMatch(step -> step.clause().equals(part.clause()))
        || IntStream.rangeClosed(1, position.rules().pits())
            .anyMatch(
                pit ->
                    position
                        .refusal(pit)
                        .filter(refusal -> refusal.clause().equals(part.clause()))
                        .isPresent());
  }

  @Test
  void aLessonFollowsTheOptions() {
    assertEquals("G3 K2 K5 K6a K7 K8 K3 K4a K9a K10a", clauses("boqi"));
    assertEquals(
        "G3 K2 K5 K6b K7 K8 K3 K4b K12 K9a K10b",
        clauses("kalah:capture=occupied,lap=skip,pie=on,leftovers=finisher"));
  }

  private static String clauses(String id) {
    return Lesson.of(Rulesets.parse(id)).parts().stream()
        .map(part -> part.clause().id())
        .collect(Collectors.joining(" "));
  }
}
