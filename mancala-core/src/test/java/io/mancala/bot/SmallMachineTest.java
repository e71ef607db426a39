package io.mancala.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.platform.Machine;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs searches in a JVM with a 64 MB heap and 256 KB stacks. */
class SmallMachineTest {
  @Test
  void searchesKeepWithinTheHeapAndTheStack() throws IOException, InterruptedException {
    run(
        System.getProperty("java.class.path") + File.pathSeparator + Path.of("target", "classes"),
        Searches.class);
  }

  @Test
  void ifAShrinkerDropsTheJvmsMachineNoDefaultIsTakenForIt(@TempDir Path shrunk)
      throws IOException, InterruptedException {
    Path classes = Path.of("target", "classes");
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file :
          files.filter(each -> !each.toString().contains("JvmMachine")).skip(1).toList()) {
        Files.copy(file, shrunk.resolve(classes.relativize(file).toString()));
      }
    }
    run(shrunk + File.pathSeparator + Path.of("target", "test-classes"), Shrunk.class);
  }

  /** Prints nothing unless the machine claims what the JVM has not. */
  public static final class Shrunk {
    private Shrunk() {}

    public static void main(String[] args) {
      Runtime jvm = Runtime.getRuntime();
      if (Machine.HERE.maxThreads() > 1
          || Machine.HERE.maxHeap() > jvm.maxMemory()
          || Machine.HERE.cores() > 1) {
        System.out.println(Machine.HERE.maxHeap() + " bytes, " + Machine.HERE.cores() + " cores");
      }
      Solver.create().solve(Rulesets.boqi().start(), Budget.ofNodes(500_000));
    }
  }

  private static void run(String path, Class<?> main) throws IOException, InterruptedException {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-Xss256k",
                "-cp",
                path,
                main.getName())
            .redirectErrorStream(true)
            .start();
    assertEquals("", new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
    assertEquals(0, java.waitFor());
  }

  /** Prints nothing unless a search fails. */
  public static final class Searches {
    private Searches() {}

    public static void main(String[] args) {
      if (Machine.HERE.maxHeap() != Runtime.getRuntime().maxMemory()) {
        System.out.println("the JVM's machine was not found");
      }
      Game boqi = Game.from(Rulesets.boqi().start());
      for (String id : List.of("kalah:pits=16,seeds=60", "kalah:seeds=10", "togyzkumalak")) {
        Solver.create().solve(Rulesets.parse(id).start(), Budget.ofNodes(20_000));
      }
      AlphaBeta.create()
          .chooseMove(
              Game.from(
                  Position.parse(
                      Rulesets.togyzkumalak(), "1,0,1,0,0,0,1,0,0:78/1,1,0,0,1,0,0,0,0:78/S")),
              Budget.ofNodes(300_000));
      AlphaBeta.create().withTableBytes(64 << 20).chooseMove(boqi, Budget.ofNodes(6_000_000));
      for (int i = 0; i < 200; i++) {
        new Thread(() -> AlphaBeta.create().chooseMove(boqi, Budget.ofNodes(100_000))).start();
      }
    }
  }
}
