package io.mancala.solver;

import static io.mancala.Samples.assertRefused;
import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.platform.Meter;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import io.mancala.rules.packed.Lanes;
import io.mancala.rules.packed.TunedBoard;
import io.mancala.solver.network.Inputs;
import io.mancala.solver.network.Network;
import io.mancala.solver.search.GeneralProver;
import io.mancala.solver.search.KalahProver;
import io.mancala.solver.search.Prover;
import io.mancala.solver.tables.EndgameTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private static final Budget UNLIMITED = Budget.unlimited();
  private static final Position BOQI = Rulesets.boqi().start();

  @Provide
  Arbitrary<Position> small() {
    Arbitrary<Ruleset> rules =
        Arbitraries.oneOf(
            Arbitraries.of(
                Rulesets.kalah(),
                Rulesets.kalahStandard(),
                Rulesets.kalah().withPie(true),
                Rulesets.avalanche(4, 1)),
            Combinators.combine(
                    Arbitraries.of(Samples.allOptions()), Arbitraries.integers().between(1, 6))
                .as(KalahRules::withPits));
    return Combinators.combine(rules, Arbitraries.longs())
        .as(
            (chosen, seed) -> {
              Position position = Samples.scatter(chosen, 9, new Random(seed));
              return chosen instanceof KalahRules kalah && kalah.hasPie() && !position.isOver()
                  ? position.withExtraState("swap")
                  : position;
            });
  }

  @Property(seed = "1", tries = 600)
  void agreesWithPlainMinimaxUnderAllOptions(@ForAll("small") Position position) {
    Solver solver = Solver.create();
    int value = Samples.minimax(position);
    Solution solution = solver.solve(position);
    assertEquals(value, solution.value());
    assertEquals(position.isOver(), solution.bestMove().isEmpty());
    solution.bestMove().ifPresent(pit -> assertEquals(value, Samples.minimax(position.play(pit))));
    solver
        .solveMoves(position, UNLIMITED)
        .forEach((pit, after) -> assertEquals(Samples.minimax(position.play(pit)), after.value()));
    Outcome end = solver.perfectLine(position, UNLIMITED).outcome().orElseThrow();
    assertEquals(value, end.score(Side.SOUTH) - end.score(Side.NORTH));
  }

  /** The values are those of Irving et al. and of CMancala. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kalah:seeds=1 | 2
          kalah:seeds=2 | 10
          kalah:seeds=3 | 2
          kalah-standard:seeds=3 | 2
          kalah:pits=4,seeds=3 | 8
          kalah | 10
          """)
  void findsThePublishedValues(String rules, int value) {
    assertEquals(value, Solver.create().solve(Rulesets.parse(rules).start()).value());
  }

  @Test
  void theTunedAndThePlainProverAgreeWithLittleMemoryAndManyThreads() {
    Random random = new Random(1);
    for (KalahRules rules : List.of(Rulesets.kalah(), Rulesets.kalahStandard())) {
      Solver tuned = Solver.create().withMemory(4 << 20).withThreads(4);
      GeneralProver plain = new GeneralProver(rules, 64 << 20);
      for (int i = 0; i < 25; i++) {
        // Every fifth position has a pit too full for the table's key.
        Position position =
            i % 5 == 0
                ? Position.of(rules, Side.SOUTH, 0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 0, 0, 32 + i / 5, 0)
                : Samples.scatter(rules, 16, random);
        Meter meter = new Meter(Long.MAX_VALUE, UNLIMITED.time(), () -> false);
        assertEquals(
            new Mtdf(plain, meter, progress -> {}, new HashMap<>())
                .solve(Game.from(position))
                .value(),
            tuned.solve(position).value(),
            position.toString());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"kalah", "kalah-standard"})
  void everyEndgameEntryIsTheBestOfItsMoves(String id) {
    Ruleset rules = Rulesets.parse(id);
    EndgameTable table =
        new EndgameTable(((TunedBoard) SearchBoard.of(rules.start())).kernel().sowings);
    while (table.seeds() < 17) {
      table.addLayer(null, 2, new Meter(1, UNLIMITED.time(), () -> false));
    }
    ToIntFunction<Position> margin =
        position -> {
          Side mover = position.isOver() ? Side.SOUTH : position.toMove();
          int lead =
              2
                      * table.won(
                          Lanes.pits(6, position.counts(mover), 0),
                          Lanes.pits(6, position.counts(mover), 1))
                  - position.seedsInPlay();
          return position.margin() + (mover == Side.SOUTH ? lead : -lead);
        };
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      Position position = Samples.scatter(rules, 1 + random.nextInt(17), random);
      if (!position.isOver()) {
        IntStream values = position.legalMoves().stream().map(position::play).mapToInt(margin);
        assertEquals(
            (position.isToMove(Side.SOUTH) ? values.max() : values.min()).orElseThrow(),
            margin.applyAsInt(position),
            position::toString);
      }
    }
  }

  @Property(seed = "2", tries = 40)
  void aSpentBudgetGivesTrueBounds(@ForAll long seed) {
    Position start =
        Rulesets.parse(seed % 2 == 0 ? "kalah:seeds=3" : "kalah:pits=4,seeds=3").start();
    int value = seed % 2 == 0 ? 2 : 8;
    Solution solution =
        Solver.create().solve(start, Budget.ofNodes(1 + Math.floorMod(seed, 30_000)));
    assertTrue(solution.lower() <= value && value <= solution.upper(), solution.toString());
  }

  @Property(seed = "5", tries = 30)
  void aLimitThatIsNotReachedChangesNeitherValueNorMove(@ForAll long seed) {
    KalahRules rules = seed % 2 == 0 ? Rulesets.kalah() : Rulesets.kalahStandard();
    Position position = Samples.scatter(rules, 28, new Random(seed));
    assertEquals(
        Solver.create().solve(position, Budget.ofNodes(1L << 40)), Solver.create().solve(position));
  }

  @Test
  void aProofThatIsOutOfReachStillNarrowsItsBounds() {
    AtomicInteger polls = new AtomicInteger();
    Solution solution =
        Solver.create()
            .withThreads(1)
            .withMemory(4 << 20)
            .solve(BOQI, UNLIMITED.withCancellation(() -> polls.incrementAndGet() > 3000));
    assertTrue(solution.upper() - solution.lower() < 2 * 72, solution.toString());
  }

  @Test
  void boundsAreNeverShownAsExact() {
    Solution solution = Solver.create().solve(BOQI, Budget.ofNodes(10_000));
    assertTrue(solution.toString().startsWith("between") && solution.bestMove().isEmpty());
    assertRefused(IllegalStateException.class, "only known", solution::value);
    assertEquals(0, Solver.create().perfectLine(BOQI, Budget.ofTime(Duration.ZERO)).moveCount());
  }

  @Test
  void cancellationAndInterruptionStopItAndLeaveNoThread() {
    AtomicInteger polls = new AtomicInteger();
    assertFalse(
        Solver.create()
            .withThreads(3)
            .solve(BOQI, UNLIMITED.withCancellation(() -> polls.incrementAndGet() > 20_000))
            .isExact());
    Thread.currentThread().interrupt();
    assertFalse(Solver.create().solve(BOQI).isExact());
    assertTrue(Thread.interrupted());
    assertTrue(
        Thread.getAllStackTraces().keySet().stream()
            .noneMatch(thread -> thread.getName().startsWith("mancala")));
  }

  @Test
  void itSaysPlainlyWhatItCannotTake() {
    assertFalse(Solver.accepts(Rulesets.oware()));
    Solution forced =
        Solver.create().solve(Samples.position("oware", "0,0,0,0,1,1:22/1,0,0,0,0,1:22/S"));
    assertEquals(4, forced.value());
    assertRefused(
        IllegalArgumentException.class,
        "no depth",
        () -> Solver.create().solve(BOQI, Budget.ofDepth(3)));
  }

  @Test
  void aLongCallReportsTrueBoundsOnTheCallingThread() {
    Thread caller = Thread.currentThread();
    List<Progress> reports = new ArrayList<>();
    Solution last =
        Solver.create()
            .withMemory(4 << 20)
            .withProgress(
                progress -> {
                  assertEquals(caller, Thread.currentThread());
                  reports.add(progress);
                })
            .solve(BOQI, UNLIMITED.withCancellation(() -> !reports.isEmpty()));
    Progress first = reports.get(0);
    Solution bounds = first.bounds();
    assertTrue(bounds.lower() <= last.lower() && last.upper() <= bounds.upper(), first.toString());
    assertValue(
        first,
        new Progress(bounds, first.nodes(), first.elapsed()),
        new Progress(bounds, 0, first.elapsed()),
        new Progress(bounds, first.nodes(), Duration.ZERO));
  }

  @Property(seed = "3", tries = 10)
  void noValueDependsOnTheEvaluation(@ForAll long seed) {
    Random random = new Random(seed);
    Inputs inputs = Inputs.of(6, 4, 0, false);
    short[] weights = new short[inputs.rows() * Network.HIDDEN];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (short) (random.nextInt() % Network.largestWeight(inputs));
    }
    Position position = Samples.scatter(Rulesets.kalah(), 22, random);
    Prover misled =
        new KalahProver(Rulesets.kalah(), new Network(inputs, weights), 4 << 20, 2, null);
    Meter meter = new Meter(Long.MAX_VALUE, UNLIMITED.time(), () -> false);
    assertEquals(
        Solver.create().solve(position),
        new Mtdf(misled, meter, progress -> {}, new HashMap<>()).solve(Game.from(position)));
  }

  @Test
  void aCallThatWaitsItsTurnCanBeCancelled() throws InterruptedException {
    Solver solver = Solver.create().withThreads(1);
    AtomicBoolean done = new AtomicBoolean();
    AtomicInteger polls = new AtomicInteger();
    Thread first =
        new Thread(
            () ->
                solver.solve(
                    BOQI,
                    UNLIMITED.withCancellation(() -> polls.incrementAndGet() > 0 && done.get())));
    first.start();
    while (polls.get() < 100) {
      Thread.onSpinWait();
    }
    AtomicInteger waits = new AtomicInteger();
    assertFalse(
        solver
            .solve(BOQI, UNLIMITED.withCancellation(() -> waits.incrementAndGet() > 3))
            .isExact());
    done.set(true);
    first.join();
  }

  @Test
  void extraStateIsPartOfAPosition() {
    Position ending =
        Samples.position("togyzkumalak", "1,0,0,2,0,0,0,3,0:76/0,1,0,0,0,0,1,0,1:77/S/tuzdyk=N3");
    assertEquals(Samples.minimax(ending), Solver.create().solve(ending).value());
  }
}
