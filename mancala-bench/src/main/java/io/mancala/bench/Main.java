package io.mancala.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs a tool by its name; any other arguments are JMH's own. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    switch (args.length == 0 ? "" : args[0]) {
      case "matches" -> Matches.run();
      case "soak" -> Soak.run(args.length > 1 ? Integer.parseInt(args[1]) : 10_000_000);
      case "train" ->
          Trainer.run(
              Path.of(args.length > 1 ? args[1] : "mancala-core/src/main/resources/io/mancala"),
              args.length > 2 ? Integer.parseInt(args[2]) : Trainer.ROUNDS);
      case "speed" -> org.openjdk.jmh.Main.main(Arrays.copyOfRange(args, 1, args.length));
      default -> org.openjdk.jmh.Main.main(args);
    }
  }
}
