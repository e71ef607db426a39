package io.mancala.solver;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Position;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableCacheTest {
  private static final Position START = Rulesets.kalah().withSeeds(3).start();
  private static final String LAYER = "kalah-10.v1.table";

  @TempDir Path folder;

  private static int solve(Path cache, Position position) {
    return Solver.create().withThreads(1).withCache(cache).solve(position).value();
  }

  @Test
  void aStoredTableIsReadAndNotWrittenAgain() throws IOException {
    assertEquals(2, solve(folder, START));
    Object written = Files.getLastModifiedTime(folder.resolve(LAYER));
    assertEquals(2, solve(folder, START));
    assertEquals(written, Files.getLastModifiedTime(folder.resolve(LAYER)));
  }

  @Test
  void aDamagedOrForeignFileIsRebuilt() throws IOException {
    solve(folder, START);
    solve(folder, Rulesets.kalahStandard().withSeeds(3).start());
    byte[] good = Files.readAllBytes(folder.resolve(LAYER));
    byte[] zeroed = good.clone();
    Arrays.fill(zeroed, 100, good.length - 100, (byte) 0);
    for (byte[] bad :
        List.of(
            new byte[0],
            Arrays.copyOf(good, good.length / 2),
            Arrays.copyOf(good, good.length + 1),
            zeroed,
            Files.readAllBytes(folder.resolve("kalah-standard-10.v1.table")))) {
      Files.write(folder.resolve(LAYER), bad);
      assertEquals(2, solve(folder, START));
      assertArrayEquals(good, Files.readAllBytes(folder.resolve(LAYER)));
    }
  }

  @Test
  void aDraftLeftByAKillIsIgnoredAndRemoved() throws IOException {
    Path draft = Files.writeString(folder.resolve(LAYER + ".1.part"), "half");
    assertTrue(draft.toFile().setLastModified(0));
    Path inProgress = Files.writeString(folder.resolve(LAYER + ".2.part"), "half");
    assertEquals(2, solve(folder, START));
    assertEquals(List.of(false, true), List.of(Files.exists(draft), Files.exists(inProgress)));
  }

  @Test
  void theTablesKeepWithinTheSolversMemory() throws IOException {
    int memory = 4 << 20;
    Solver solver = Solver.create().withMemory(memory).withCache(folder);
    solver.solve(Rulesets.boqi().start(), Budget.ofNodes(2_000_000));
    try (Stream<Path> files = Files.list(folder)) {
      long bytes = files.mapToLong(file -> file.toFile().length()).sum();
      assertTrue(memory / 16 < bytes && bytes <= memory, bytes + " bytes");
    }
  }

  @Test
  void solversMayShareAFolderAtOnce() {
    assertEquals(
        List.of(2, 2, 2), Stream.of(1, 2, 3).parallel().map(i -> solve(folder, START)).toList());
  }

  @Test
  void aFolderThatCannotBeWrittenOnlyCostsTime() throws IOException {
    assertEquals(2, solve(Files.createFile(folder.resolve("file")).resolve("below"), START));
  }

  @Test
  void theFilesFormatIsPinned() throws IOException {
    solve(folder, START);
    byte[] file = Files.readAllBytes(folder.resolve(LAYER));
    String summary =
        new String(file, 0, 28, StandardCharsets.US_ASCII)
            + file.length
            + " bytes\nCRC-32 "
            + HexFormat.of().formatHex(file, file.length - 4, file.length)
            + "\n";
    assertEquals(
        Files.readString(Path.of("src/test/resources/golden/table-v1.txt")),
        summary,
        "another layout needs another version");
  }
}
