package io.mancala.referee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the clauses and diagrams of docs/rules.md to the code. */
class RulebookTest {
  private static final String MARKER =
      "<!-- The rest is generated from the code: mvn test -Dgolden.update -->\n";
  private static final Map<Character, String> GAMES =
      Stream.of(
              "G Every game",
              "K Kalah and Boqi",
              "A Avalanche",
              "O Oware and Ouri",
              "T Togyzkumalak and Bestemshe",
              "M Mangala",
              "C Congkak",
              "Q Ô ăn quan",
              "P Pallanguzhi",
              "Y Ayoayo",
              "N Nam-nam",
              "B Bohnenspiel",
              "W Clauses that several games share")
          .collect(Collectors.toMap(game -> game.charAt(0), game -> game.substring(2)));

  private record Example(String id, Transcript game, String moves) {
    Clause clause() {
      return clauses(game.rules())
          .filter(clause -> clause.id().equals(id))
          .findFirst()
          .orElseThrow();
    }
  }

  private static Stream<Clause> clauses(Ruleset rules) {
    return Stream.concat(Clause.general().stream(), rules.clauses().stream());
  }

  private static List<Example> examples() {
    Map<String, Example> first = new LinkedHashMap<>();
    Conformance.file()
        .lines()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .forEach(
            row ->
                first.putIfAbsent(
                    row[4],
                    new Example(
                        row[4],
                        RecordReader.ofMoves(
                                row[2],
                                ReadOptions.defaults()
                                    .withRules(Rulesets.parse(row[0]))
                                    .withStart(row[1]))
                            .only(),
                        row[2])));
    return List.copyOf(first.values());
  }

  @Test
  void everyClauseHasAnExampleThatCitesIt() {
    Set<String> all =
        Rulesets.presets().stream()
            .map(Rulesets::usual)
            .distinct()
            .flatMap(game -> Samples.allOptions(game).stream())
            .flatMap(rules -> Stream.concat(clauses(rules), clauses(Rulesets.boqi())))
            .map(Clause::id)
            .collect(Collectors.toSet());
    assertEquals(all, examples().stream().map(Example::id).collect(Collectors.toSet()));
    for (Example example : examples()) {
      Replay replay = example.game.replay();
      // The set-up, the table manners and the next round cause no step, and K9b and O9d show in a
      // game that goes
      // on.
      if (!example.id.matches("[^GA]1|K13|K9b|O9d|C9|P8")) {
        Stream<Clause> cited =
            replay
                .fault()
                .map(fault -> Stream.of(fault.clause()))
                .orElseGet(
                    () ->
                        Sentence.explain(replay.game().lastMove().orElseThrow()).stream()
                            .map(Sentence::clause));
        assertTrue(cited.anyMatch(example.clause()::equals), example.id);
      }
    }
  }

  @Test
  void theRulebookShowsWhatTheCodeDoes() throws IOException {
    Path file = Path.of("../docs/rules.md");
    String text = Files.readString(file);
    StringBuilder book =
        new StringBuilder(text.substring(0, text.indexOf(MARKER) + MARKER.length()));
    char game = ' ';
    for (Example example : examples()) {
      if (example.id.charAt(0) != game) {
        game = example.id.charAt(0);
        book.append("\n## ")
            .append(Objects.requireNonNull(GAMES.get(game), "GAMES has no heading for " + game))
            .append('\n');
      }
      book.append("\n### ")
          .append(example.id)
          .append("\n\n")
          .append(example.clause().text())
          .append("\n\n```text\n")
          .append(diagram(example))
          .append("```\n");
    }
    Samples.assertGolden(file, book.toString());
  }

  private static String diagram(Example example) {
    Replay replay = example.game.replay();
    Position end = replay.game().position();
    List<String> left =
        (example.game.rules().id() + "\n" + example.game.start().diagram()).lines().toList();
    String outcome =
        replay
            .fault()
            .map(fault -> "the last is refused")
            .orElse(
                replay
                    .game()
                    .outcome()
                    .map(Outcome::toString)
                    .orElseGet(() -> end.toMove() + " to move"));
    List<String> right =
        example.moves.isEmpty()
            ? Collections.nCopies(left.size(), "")
            : (example.moves + ": " + outcome + "\n" + end.diagram()).lines().toList();
    String format = "%-" + (Math.max(left.get(0).length(), left.get(3).length()) + 5) + "s%s";
    return IntStream.range(0, left.size())
            .mapToObj(i -> String.format(format, left.get(i), right.get(i)).stripTrailing() + "\n")
            .collect(Collectors.joining())
        + replay
            .game()
            .nextRound()
            .filter(next -> example.clause().summary().contains("next round"))
            .map(next -> "\nThe next round\n" + next.diagram() + "\n")
            .orElse("");
  }
}
