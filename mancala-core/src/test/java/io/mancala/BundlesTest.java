package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundlesTest {
  /** TeaVM leaves out, without a word, a bundle that the list lacks. */
  @Test
  void everyBundleIsListedForTheBrowser() throws IOException {
    Path root = Path.of("src/main/resources");
    try (Stream<Path> files = Files.walk(root.resolve("io"))) {
      assertEquals(
          files
              .filter(Files::isRegularFile)
              .map(file -> root.relativize(file).toString().replace(".properties", ""))
              .map(name -> name.replaceAll("[/\\\\]", "."))
              .sorted()
              .toList(),
          Files.readAllLines(root.resolve("META-INF/services/java.util.ResourceBundle")).stream()
              .sorted()
              .toList());
    }
  }
}
