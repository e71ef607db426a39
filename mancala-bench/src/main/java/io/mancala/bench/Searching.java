package io.mancala.bench;

import io.mancala.Game;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Evaluation;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Nanoseconds for each node of the bot's search, with the shipped weights and by counting the
 * stores.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class Searching {
  private static final int NODES = 200_000;

  @Param({"boqi", "oware", "togyzkumalak", "kgp:pits=12,seeds=12"})
  public String rules = "";

  @Benchmark
  @OperationsPerInvocation(NODES)
  public int weights() {
    return search(AlphaBeta.create());
  }

  @Benchmark
  @OperationsPerInvocation(NODES)
  public int stores() {
    return search(AlphaBeta.create().withEvaluation(Evaluation.STORES));
  }

  /**
   * Searches under each ruleset named on standard input, and prints the move: the JVM's side of the
   * package's benchmark.
   */
  static void onRequest() {
    Searching searching = new Searching();
    for (Scanner ids = new Scanner(System.in, StandardCharsets.UTF_8); ids.hasNext(); ) {
      searching.rules = ids.next();
      System.out.println(searching.weights());
    }
  }

  private int search(AlphaBeta bot) {
    return bot.chooseMove(Game.from(Rulesets.parse(rules).start()), Budget.ofNodes(NODES));
  }
}
