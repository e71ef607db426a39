package io.mancala.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.mancala.notation.GameRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
  private static final String MARK = "\ufeff";

  @TempDir Path folder;

  static List<Arguments> savedFiles() {
    return List.of(
        arguments(
            "windows-1251",
            "Чемпионат Алматы, финал\n[Rules \"togyzkumalak\"]\n[South \"Айгерим Серикова\"]\n"
                + "1. 76 98\n",
            "[South \"Айгерим Серикова\"]"),
        arguments("GBK", "星期五的播棋比赛\n3 6 2\n", "[Title \"星期五的播棋比赛\"]"),
        arguments("windows-1252", "[South \"José €\"] 3", "[South \"José €\"]"),
        arguments("windows-1252", "3\u00a06", "S3 S6"),
        arguments("UTF-8", "[South \"é\"] 3", "[South \"é\"]"),
        arguments("UTF-8", MARK + "[South \"é\"] 3", "[South \"é\"]"),
        arguments("UTF-16LE", MARK + "[South \"播é\"] 3", "[South \"播é\"]"),
        arguments("UTF-16BE", MARK + "[South \"播é\"] 3", "[South \"播é\"]"));
  }

  @ParameterizedTest
  @MethodSource("savedFiles")
  void aFileAPipeAndAResumedGameAreReadAsTheyWereSaved(String encoding, String text, String kept)
      throws IOException {
    byte[] bytes = text.getBytes(encoding);
    assertEquals(text.replace(MARK, ""), read(bytes));
    String file = Files.write(folder.resolve("game.txt"), bytes).toString();
    Run.of("convert", file).expect(0, kept);
    Run.withInput(bytes, "convert", "-").expect(0, kept);
    Path copy = folder.resolve("copy.txt");
    Run.of("play", "--north", "human", "--resume", file, "--save", copy.toString()).expect(0);
    assertTrue(Files.readString(copy).contains(kept), Files.readString(copy));
  }

  @Test
  void anEmptyFileOrPipeHasNoGame() throws IOException {
    for (String source : List.of(Files.createFile(folder.resolve("empty.txt")).toString(), "-")) {
      String error = Run.of("replay", source).expect(2).err();
      assertTrue(error.contains("there is no game"), error);
    }
  }

  /** Left to itself, the detector takes each of these for another encoding. */
  @ParameterizedTest
  @ValueSource(strings = {"ШЛ", "¡", "Ơ", "Ħá", "堩糧", "~{ab~}"})
  void aRecordThatWeWroteReadsBackTheSame(String name) {
    String record = GameRecord.parse("3 6").withTag("South", name).write();
    assertEquals(record.strip(), Run.withInput(record, "convert", "-").expect(0).out().strip());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "  "})
  void aLongInputIsReadToItsEndWhereverItsCharactersFall(String shift) throws IOException {
    String text = shift + "播".repeat(400_000);
    assertEquals(text, read(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static String read(byte[] bytes) throws IOException {
    StringWriter text = new StringWriter();
    try (Reader reader = Terminal.text(new ByteArrayInputStream(bytes))) {
      reader.transferTo(text);
    }
    return text.toString();
  }
}
