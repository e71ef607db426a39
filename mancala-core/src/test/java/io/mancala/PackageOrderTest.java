package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageOrderTest {
  /** Each package may use only those after it. */
  private static final List<String> TOP_TO_BOTTOM =
      List.of(
          "render",
          "tutor",
          "referee",
          "referee.slips",
          "bot",
          "bot.learning",
          "bot.search",
          "solver",
          "solver.search",
          "solver.tables",
          "solver.network",
          "notation",
          "notation.reading",
          "notation.dialects",
          "games",
          "rules",
          "rules.packed",
          "",
          "platform",
          "text",
          "cells");

  private static final Set<String> EXPORTED =
      Set.of("render", "tutor", "referee", "bot", "solver", "notation", "games", "rules", "");
  private static final Pattern USE = Pattern.compile("io/mancala/((?:[a-z]+/)*)[A-Z]");
  private static final Path ROOT = Path.of("target/classes/io/mancala");

  private static List<Path> classes() throws IOException {
    try (Stream<Path> files = Files.walk(ROOT)) {
      return files.filter(file -> file.toString().endsWith(".class")).toList();
    }
  }

  private static int level(String folder) {
    return TOP_TO_BOTTOM.indexOf(folder.replaceAll("/$", "").replaceAll("[/\\\\]", "."));
  }

  @Test
  void packagesDependOneWayAndUseNoReflection() throws IOException {
    assertTrue(classes().size() > 50);
    for (Path file : classes()) {
      int own = level(ROOT.relativize(file.getParent()).toString());
      assertTrue(own >= 0, file + " is in an unknown package");
      String constants = Files.readString(file, StandardCharsets.ISO_8859_1);
      assertFalse(constants.contains("java/lang/reflect/"), file + " uses reflection");
      USE.matcher(constants)
          .results()
          .forEach(use -> assertTrue(level(use.group(1)) >= own, file + " uses " + use.group()));
    }
  }

  @Test
  void theWorldsGamesUseOnlyWhatAUsersCould() throws IOException {
    List<Path> games =
        classes().stream().filter(file -> file.getParent().endsWith("games")).toList();
    assertTrue(games.size() > 6);
    for (Path file : games) {
      USE.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
          .results()
          .forEach(
              use ->
                  assertTrue(
                      EXPORTED.contains(TOP_TO_BOTTOM.get(level(use.group(1)))),
                      file + " uses " + use.group()));
    }
  }

  @Test
  void onlyTheApiIsExportedAndNothingIsRequiredAtRunTime() {
    ModuleDescriptor module =
        ModuleFinder.of(Path.of("target/classes")).find("io.mancala").orElseThrow().descriptor();
    assertEquals(
        EXPORTED,
        module.exports().stream()
            .map(each -> each.source().replaceFirst("io\\.mancala\\.?", ""))
            .collect(Collectors.toSet()));
    assertEquals(
        List.of("java.base"),
        module.requires().stream()
            .filter(
                needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
            .map(ModuleDescriptor.Requires::name)
            .toList());
  }

  /** Only the rules, another program's dialect, examples and what is tuned for a game name one. */
  @Test
  void nothingElseNamesAGameOrAClause() throws IOException {
    Set<String> names =
        new HashSet<>(Set.of("io/mancala/rules/KalahRules", "io/mancala/rules/RuleOption"));
    for (Ruleset preset : Rulesets.presets()) {
      Stream<String> clauses = preset.clauses().stream().map(Clause::id);
      Stream.concat(Stream.of(preset.id()), clauses)
          .forEach(name -> names.add("\1\0" + (char) name.length() + name));
    }
    // These are also what PlayStrategy's files call the players.
    names.removeAll(Set.of("\1\0\2P1", "\1\0\2P2"));
    Pattern allowed =
        Pattern.compile(
            "(rules|games)/.*|notation/dialects/.*|.*/(KalahProver|ShippedWeights|ClauseExamples|Conformance)\\.class");
    for (Path file : classes()) {
      String constants = Files.readString(file, StandardCharsets.ISO_8859_1);
      if (!allowed.matcher(ROOT.relativize(file).toString().replace('\\', '/')).matches()) {
        assertEquals(
            List.of(),
            names.stream().filter(constants::contains).toList(),
            file + " should ask the traits");
      }
    }
  }
}
