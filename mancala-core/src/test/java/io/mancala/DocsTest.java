package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.render.Svg;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs the Java in the README and the docs. A comment after a println is what it must
 * print.
 */
class DocsTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern CHECKED =
      Pattern.compile("System\\.out\\.println\\((.*)\\); +// (.*)");
  private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]+)(#[^)]*)?\\)");

  private static final Path GUIDE = Path.of("../docs/Trio.java");
  private static final Path WITH_OPTIONS = Path.of("src/test/java/example/Trios.java");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(
              Stream.of(Path.of("../README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesDoWhatTheySayAndLinksLeadSomewhere(Path page) throws Exception {
    String text = Files.readString(page);
    LINK.matcher(text)
        .results()
        .forEach(
            link -> assertTrue(Files.exists(page.resolveSibling(link.group(1))), link.group()));
    StringBuilder source =
        new StringBuilder("import java.time.*; import java.util.*; import io.mancala.*;\n");
    Stream.of("rules", "games", "notation", "solver", "bot", "referee", "tutor", "render")
        .forEach(name -> source.append("import io.mancala.").append(name).append(".*;\n"));
    Pattern.compile("(?m)^import com\\..*")
        .matcher(text)
        .results()
        .forEach(line -> source.append(line.group()));
    source.append(
        "public class Page implements java.util.concurrent.Callable<List<String>> { public"
            + " List<String> call() throws Exception { List<String> printed = new"
            + " ArrayList<>();\n");
    List<String> expected = new ArrayList<>();
    for (String block : BLOCK.matcher(text).results().map(match -> match.group(1)).toList()) {
      if (block.contains("public record Trio") || block.contains("public final class Trios")) {
        assertTrue(
            Files.readString(GUIDE).equals(block) || Files.readString(WITH_OPTIONS).endsWith(block),
            "the page's ruleset is not the tested one");
      } else {
        CHECKED.matcher(block).results().forEach(line -> expected.add(line.group(2)));
        source
            .append("{\n")
            .append(
                CHECKED
                    .matcher(block)
                    .replaceAll("printed.add(String.valueOf($1));")
                    .replaceAll("(?m)^import .*", "")
                    .replace("System.out.println(", "String.valueOf("))
            .append("}\n");
      }
    }
    Path file =
        Files.writeString(folder.resolve("Page.java"), source.append("return printed; } }"));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                errors,
                errors,
                "-encoding",
                "UTF-8",
                "-cp",
                String.join(
                    File.pathSeparator,
                    "target/classes",
                    "target/test-classes",
                    System.getProperty("java.class.path")),
                "-d",
                folder.toString(),
                GUIDE.toString(),
                file.toString()),
        errors::toString);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      assertEquals(
          expected, ((Callable<?>) loader.loadClass("Page").getConstructor().newInstance()).call());
    }
  }

  @Test
  void thePictureOfTheBoardIsCurrent() throws IOException {
    Samples.assertGolden(
        Path.of("../docs/board.svg"), Svg.of(Rulesets.kalah().start().preview(5)) + "\n");
  }
}
