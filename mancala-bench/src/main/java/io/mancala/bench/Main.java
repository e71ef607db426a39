package io.mancala.bench;

import org.openjdk.jmh.runner.RunnerException;

/** Runs {@code speed [PATTERN]}, {@code matches} or {@code soak [GAMES]}. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws RunnerException {
    switch (args.length == 0 ? "speed" : args[0]) {
      case "speed" -> SpeedReport.run(args.length > 1 ? args[1] : ".");
      case "matches" -> Matches.run();
      case "soak" -> Soak.run(args.length > 1 ? Integer.parseInt(args[1]) : 10_000_000);
      default -> {
        System.err.println("usage: java -jar bench.jar [speed [PATTERN] | matches | soak [GAMES]]");
        System.exit(2);
      }
    }
  }
}
