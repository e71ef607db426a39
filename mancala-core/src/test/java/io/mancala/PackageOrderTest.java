package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
  private static final List<String> TOP_TO_BOTTOM =
      List.of("render", "tutor", "referee", "bot", "solver", "notation", "rules", "", "internal");
  private static final Pattern USE = Pattern.compile("io/mancala/(?:([a-z]+)/)?[a-z/]*[A-Z]");

  @Test
  void packagesDependOneWayAndUseNoReflection() throws IOException {
    Path root = Path.of("target/classes/io/mancala");
    try (Stream<Path> files = Files.walk(root)) {
      List<Path> classes = files.filter(file -> file.toString().endsWith(".class")).toList();
      assertTrue(classes.size() > 50);
      for (Path file : classes) {
        int own = TOP_TO_BOTTOM.indexOf(root.relativize(file.getParent()).getName(0).toString());
        assertTrue(own >= 0, file + " is in an unknown package");
        String constants = Files.readString(file, StandardCharsets.ISO_8859_1);
        assertFalse(constants.contains("java/lang/reflect/"), file + " uses reflection");
        USE.matcher(constants)
            .results()
            .forEach(
                use ->
                    assertTrue(
                        TOP_TO_BOTTOM.indexOf(Objects.toString(use.group(1), "")) >= own,
                        file + " uses " + use.group()));
      }
    }
  }

  @Test
  void everyPackageButInternalIsExportedAndNothingIsRequiredAtRunTime() {
    ModuleDescriptor module =
        ModuleFinder.of(Path.of("target/classes")).find("io.mancala").orElseThrow().descriptor();
    assertEquals(
        module.packages().stream()
            .filter(name -> !name.contains(".internal") && !name.endsWith(".weights"))
            .collect(Collectors.toSet()),
        module.exports().stream()
            .map(ModuleDescriptor.Exports::source)
            .collect(Collectors.toSet()));
    assertEquals(
        List.of("java.base"),
        module.requires().stream()
            .filter(
                needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
            .map(ModuleDescriptor.Requires::name)
            .toList());
  }

  @Test
  void onlyTheRulesAskWhichGameThisIs() throws IOException {
    Pattern question =
        Pattern.compile(
            "instanceof KalahRules|getClass\\(\\)|id\\(\\)\\.startsWith|\"[KOTA]\\d+[a-z]?\"");
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertTrue(
            file.getParent().endsWith("rules") || !question.matcher(Files.readString(file)).find(),
            file + " should ask the traits");
      }
    }
  }
}
