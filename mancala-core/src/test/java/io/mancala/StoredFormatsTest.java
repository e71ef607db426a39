package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.bot.Weights;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.Series;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * What users have stored must open for good: lines may be added to these files, but never changed.
 */
class StoredFormatsTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  private static List<String[]> rows(String name) throws IOException {
    return Files.readAllLines(GOLDEN.resolve(name)).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .toList();
  }

  @Test
  void idsKeepTheirSpellingAndTheirMeaning() throws IOException {
    for (String[] row : rows("ids.tsv")) {
      Ruleset rules = Rulesets.parse(row[0]);
      assertEquals(row[1], rules.id());
      assertEquals(
          row[2], Samples.randomGame(rules.start(), 1, 10_000).position().toString(), row[0]);
    }
  }

  @Test
  void positionsKeepTheirTextAndTheirKey() throws IOException {
    for (String[] row : rows("positions.tsv")) {
      Position position = Samples.position(row[0], row[1]);
      assertEquals(
          row[1] + " " + row[2], position + " " + HexFormat.of().toHexDigits(position.key()));
    }
  }

  @Test
  void aFormat1RecordOpensWholeAndIsWrittenAlike() throws IOException {
    GameRecord record =
        GameRecord.of(
                Notation.NATIVE.readMoves(
                    Samples.position("boqi:pie=on", "6,6,6,6,6,5:1/6,6,6,6,6,6:0/S/swap"),
                    "1 2 swap 3"))
            .withTag("South", "\"南\" \\ ]")
            .withComment(0, "two\nlines")
            .withComment(3, "{braces}\t")
            .lostOnTimeBy(Side.NORTH);
    String stored = Files.readString(GOLDEN.resolve("record-v1.txt"));
    assertEquals(record, GameRecord.parse(stored));
    assertEquals(stored, record.write());
  }

  @Test
  void whatRelease110SerializedOpensWhole() throws IOException, ClassNotFoundException {
    for (String[] row : rows("serialized-v1.tsv")) {
      Game game = Samples.randomGame(Rulesets.parse(row[1]).start(), 1, Integer.parseInt(row[2]));
      Object read =
          new ObjectInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(row[3])))
              .readObject();
      Object expected =
          switch (row[0]) {
            case "rules" -> game.rules();
            case "position" -> game.position();
            case "record" -> GameRecord.of(game).withTag("South", "南").withComment(1, "a } remark");
            default -> game;
          };
      assertEquals(expected, read, row[0] + " of " + row[1]);
      if (read instanceof Game saved) {
        assertEquals(game.outcome(), saved.outcome());
        assertEquals(row[0].equals("study") || game.canUndo(), saved.canUndo());
      }
    }
  }

  @Test
  void everyKeyOfTheWordingKeepsItsArguments() throws IOException {
    List<String> retired = List.of(Wording.english().say("retired").split(" ", -1));
    for (String[] row :
        rows("wording-keys.tsv").stream().filter(each -> !retired.contains(each[0])).toList()) {

      assertEquals(
          row[1],
          Pattern.compile("\\{([\\w:]+)}")
              .matcher(Wording.english().say(row[0]))
              .results()
              .map(slot -> slot.group(1))
              .distinct()
              .sorted()
              .collect(Collectors.joining(" ")),
          row[0]);
    }
  }

  @Test
  void format1WeightsOpenAndJudgeAlike() throws IOException {
    Ruleset rules = Rulesets.parse("oware:pits=2,seeds=2");
    String stored = Files.readString(GOLDEN.resolve("weights-v1.txt"));
    Weights weights = Weights.parse(rules, stored);
    assertEquals(stored, weights.write());
    assertEquals(-1.625, weights.margin(SearchBoard.of(rules.start().play(2))));
  }

  @Test
  void aFormat1SeriesOpensWholeAndIsWrittenAlike() throws IOException {
    String stored = Files.readString(GOLDEN.resolve("series-v1.txt"));
    Series series = Series.parse(stored);
    assertEquals(
        List.of(2, "N1"), List.of(series.rounds().size(), series.current().game().toString()));
    assertEquals(stored, series.write());
  }
}
