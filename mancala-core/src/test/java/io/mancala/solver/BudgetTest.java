package io.mancala.solver;

import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.platform.Meter;
import io.mancala.solver.search.GeneralProver;
import io.mancala.solver.search.KalahProver;
import io.mancala.solver.search.Prover;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class BudgetTest {
  @Test
  void aBudgetSaysItsLimits() {
    Budget budget = Budget.ofDepth(5).withNodes(1).withTime(Duration.ofMillis(100));
    assertEquals("5 turns, 1 node, 100 ms", budget.toString());
    assertEquals("unlimited", Budget.ofTime(Duration.ofDays(1_000_000)).toString());
    assertEquals("until cancelled", Budget.unlimited().withCancellation(() -> false).toString());
    assertValue(
        budget,
        Budget.ofTime(Duration.ofMillis(100)).withDepth(5).withNodes(1),
        budget.withDepth(1),
        budget.withNodes(2),
        budget.withTime(Duration.ZERO),
        budget.withCancellation(() -> false));
  }

  @Test
  void limitsThatMakeNoSenseAreRefused() {
    Solver solver = Solver.create();
    for (Executable call :
        List.<Executable>of(
            () -> Budget.ofDepth(0),
            () -> Budget.ofNodes(0),
            () -> Budget.ofTime(Duration.ofNanos(-1)),
            () -> solver.withThreads(0),
            () -> solver.withThreads(257),
            () -> solver.withMemory((4 << 20) - 1))) {
      assertThrows(IllegalArgumentException.class, call);
    }
  }

  /**
   * A question is the rules, a position and any limit on nodes. Less pruning shows in the nodes.
   */
  @Test
  void thePinnedProofs() throws IOException {
    Samples.assertPinned(
        "proofs.txt",
        question -> {
          String[] words = question.split(" ", -1);
          Position start = Samples.position(words[0], words[1]);
          Prover prover =
              KalahProver.tuned(start) == null
                  ? new GeneralProver(start.rules(), 256 << 20)
                  : new KalahProver(
                      KalahProver.tables(start.rules()),
                      KalahProver.network(start.rules()),
                      16 << 20,
                      1,
                      null);
          Budget budget =
              words.length > 2 ? Budget.ofNodes(Long.parseLong(words[2])) : Budget.unlimited();
          Meter meter = new Meter(budget.nodes(), budget.time(), () -> false);
          Solution solution =
              new Mtdf(prover, meter, progress -> {}, new HashMap<>()).solve(Game.from(start));
          return solution + " after " + meter.nodes() + " nodes";
        });
  }
}
