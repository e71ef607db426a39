package io.mancala.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Runs a tool by its name; any other arguments are JMH's own. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    switch (args.length == 0 ? "" : args[0]) {
      case "matches" -> Matches.run(args.length > 1 ? Integer.parseInt(args[1]) : 100);
      case "soak" -> Soak.run(args.length > 1 ? Integer.parseInt(args[1]) : 10_000_000);
      case "borrowing" -> Borrowing.run(List.of(args).subList(1, args.length));
      case "weights" -> Weighing.run(List.of(args).subList(1, args.length));
      case "causes" -> Causes.run(List.of(args).subList(1, args.length));
      case "search" -> Searching.onRequest();
      case "train" -> Trainer.run(List.of(args).subList(1, args.length));
      case "speed" -> org.openjdk.jmh.Main.main(Arrays.copyOfRange(args, 1, args.length));
      default -> org.openjdk.jmh.Main.main(args);
    }
  }
}
