package io.mancala;

import static io.mancala.Generators.cover;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import io.mancala.tutor.Figure;
import io.mancala.tutor.Hint;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Reason;
import io.mancala.tutor.Review;
import io.mancala.tutor.ReviewedMove;
import io.mancala.tutor.Tutor;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/**
 * What the solver, the bots and the tutor promise under any rules and on any board, held against
 * {@link Minimax}.
 */
class AnswersContractTest {
  /** Only a search that ignores its budget comes near this. */
  private static final Duration HUNG = Duration.ofSeconds(60);

  @Provide
  Arbitrary<Position> endings() {
    return Generators.endings();
  }

  @Provide
  Arbitrary<Position> solvable() {
    return endings().filter(position -> Solver.accepts(position.rules()));
  }

  /** Endings after a few moves, which may have begun to repeat. */
  @Provide
  Arbitrary<Game> games() {
    return Combinators.combine(endings(), Arbitraries.longs(), Arbitraries.of(0, 0, 3, 9))
        .as(Samples::randomGame)
        .filter(game -> !game.isOver());
  }

  @Provide
  Arbitrary<Position> starts() {
    Arbitrary<Ruleset> longTurns =
        Generators.houseRules()
            .map(
                rules ->
                    rules
                        .withPie(true)
                        .with(RuleOption.RELAY, "on")
                        .with(RuleOption.AGAIN, "store"));
    return Arbitraries.oneOf(Generators.rulesToSearch(), longTurns)
        .map(Ruleset::start)
        .filter(position -> !position.isOver());
  }

  /**
   * Positions of which a few hundred nodes prove some and not others, so that a review must piece
   * its proofs together.
   */
  @Provide
  Arbitrary<Position> nearlySolvable() {
    Arbitrary<Position> small =
        Combinators.combine(
                Generators.houseRules(),
                Arbitraries.longs().withDistribution(RandomDistribution.uniform()))
            .as(
                (rules, seed) ->
                    Samples.scatter(rules.withPits(4).withMajority(false), 11, new Random(seed)));
    return Arbitraries.frequencyOf(Tuple.of(1, endings()), Tuple.of(3, small))
        .filter(position -> !position.isOver());
  }

  /** From too few to prove anything, to enough for any ending that minimax can list. */
  @Provide
  Arbitrary<Long> nodes() {
    return Arbitraries.of(1L, 10L, 40L, 150L, 300L, 1000L, 30_000L, 30_000L, 30_000L);
  }

  private static Solver solver() {
    return Solver.create().withThreads(1).withMemory(8 << 20);
  }

  private static Tutor tutor(long nodes) {
    return Tutor.create().withSolver(solver()).withBudget(Budget.ofNodes(nodes));
  }

  private static void coverWidths(Position position, boolean judged) {
    int store = Math.max(position.store(Side.SOUTH), position.store(Side.NORTH));
    cover("small stores", 5, judged && store < 60);
    cover("a store of 128 to 255", 3, judged && store >= 128 && store < 256);
    cover("a store of 256 or more", 5, judged && store >= 256);
    cover("a heap of 32 or more", 1, judged && position.seedsInPlay() > 35);
    cover("a swap on offer", 2, judged && position.extra(Side.NORTH, 0) == 1);
    cover("a user's rules", 3, judged && position.rules() instanceof Record);
  }

  @Property(seed = "1", tries = 600)
  void everyValueBoundBestMoveAndLineIsTrue(
      @ForAll("games") Game game, @ForAll("nodes") long nodes) {
    Position position = game.position();
    Minimax minimax = new Minimax(game);
    Solver solver = solver();
    Budget budget = Budget.ofNodes(nodes);
    Solution solution = solver.solve(game, budget);
    coverWidths(position, solution.isExact() && minimax.of(game).isExact());
    cover("only bounds", 5, !solution.isExact());
    assertSolves(solution, game, minimax);
    Side other = game.toMove().opponent();
    solver
        .solveMoves(game, budget)
        .forEach(
            (pit, after) -> {
              assertSolves(after, game.play(pit), minimax);
              assertTrue(
                  after.sureLead(other) >= solution.sureLead(other), after + " after " + solution);
            });
    Game line = game;
    for (Move move :
        solver.perfectLine(game, budget).moves().stream().skip(game.moveCount()).toList()) {
      line = line.play(move.pit());
      assertMeet(minimax.of(game), minimax.of(line), "the perfect line " + line);
    }
  }

  @Property(seed = "10", tries = 400)
  void nothingThatAPlainSearchProvesIsMissed(
      @ForAll("games") Game game, @ForAll @IntRange(min = 100, max = 3000) int nodes) {
    Side mover = game.toMove();
    int depth = 0;
    for (long spent = 0; depth < 40 && (spent += movesWithin(game, depth + 1, nodes)) <= nodes; ) {
      depth++;
    }
    Solution solution = solver().solve(game, Budget.ofNodes(nodes));
    for (Side side : Side.values()) {
      assertTrue(
          solution.sureLead(side) >= forced(game, side, depth), solution + " at depth " + depth);
    }
    boolean wins = forced(game, mover, depth) > 0;
    cover("a forced win", 10, wins && forced(game, mover, 0) <= 0);
    if (wins) {
      Game hinted = game.play(tutor(nodes).hint(game).move().pit());
      assertTrue(
          solver().solve(hinted, Budget.ofNodes(30_000)).sureLead(mover) > 0, hinted::toString);
    }
  }

  /** Counts the moves in a tree of some depth, but not far past a limit. */
  private static long movesWithin(Game game, int depth, long limit) {
    long moves = 0;
    for (int pit : depth == 0 ? List.<Integer>of() : game.legalMoves()) {
      moves += moves > limit ? 0 : 1 + movesWithin(game.play(pit), depth - 1, limit - moves);
    }
    return moves;
  }

  /** Returns the lead that a side can force if every line is cut off after so many moves. */
  private static int forced(Game game, Side side, int depth) {
    if (depth == 0 || game.isOver()) {
      return side == Side.SOUTH ? game.position().lowestMargin() : -game.position().highestMargin();
    }
    IntStream leads =
        game.legalMoves().stream().mapToInt(pit -> forced(game.play(pit), side, depth - 1));
    return (game.toMove() == side ? leads.max() : leads.min()).orElseThrow();
  }

  @Test
  void aLimitOnDepthAloneEndsInARelayGame() {
    Analysis analysis =
        AlphaBeta.create().analyse(Samples.game("sungka:circuit=on", ""), Budget.ofDepth(1));
    assertTrue(analysis.nodes() < 3_000_000, analysis::toString);
  }

  private static void assertSolves(Solution solution, Game game, Minimax minimax) {
    Minimax.Range truth = minimax.of(game);
    assertTrue(
        solution.lower() <= solution.upper()
            && solution.lower() <= truth.upper
            && truth.lower <= solution.upper(),
        truth + ", not " + solution);
    solution
        .bestMove()
        .ifPresent(
            pit ->
                assertTrue(
                    minimax.of(game.play(pit)).holds(solution.value()),
                    truth + ", but not by pit " + pit));
  }

  private static void assertMeet(Minimax.Range one, Minimax.Range other, String what) {
    assertTrue(
        one.lower <= other.upper && other.lower <= one.upper, what + ": " + one + ", but " + other);
  }

  @Property(seed = "2")
  void aHintCalledProvenIsAPerfectMoveWithItsValue(
      @ForAll("endings") Position position, @ForAll("nodes") long nodes) {
    Game game = Game.from(position);
    Minimax minimax = new Minimax(game);
    Hint hint = tutor(nodes).hint(game);
    cover("proven", 25, hint.margin().isExact() && minimax.of(game).isExact());
    assertProven(hint.margin(), minimax.of(game));
    assertProven(hint.margin(), minimax.of(game.play(hint.move().pit())));
  }

  @Property(seed = "8", tries = 1000)
  void everyReasonIsTrueAndFitsNoWorseMove(
      @ForAll("nearlySolvable") Position position, @ForAll("nodes") long nodes) {
    Game game = Game.from(position);
    Minimax minimax = new Minimax(game);
    Hint hint = tutor(nodes).hint(game);
    ReasonCheck.assertTrueOf(game, hint);
    int value = hint.margin().seeds();
    List<Integer> worse =
        game.legalMoves().stream()
            .filter(pit -> hint.margin().isExact() && !minimax.of(game.play(pit)).holds(value))
            .toList();
    cover("a worse move", 15, !worse.isEmpty());
    cover("no simple reason", 1, hint.reasons().get(0).kind() == Reason.Kind.OTHER_IS_WORSE);
    for (Reason reason : hint.reasons()) {
      for (int pit : worse) {
        assertFalse(ReasonCheck.fits(reason, game.preview(pit)), reason + " fits pit " + pit);
      }
      if (reason.kind() == Reason.Kind.OTHER_IS_WORSE) {
        assertTrue(
            minimax.of(game.play(reason.pits().get(0))).holds(reason.seeds()), reason.toString());
      }
    }
  }

  @Property(seed = "9")
  void noEstimateExceedsWhatTheSeedsAllow(
      @ForAll("endings") Position position, @ForAll @IntRange(min = 1, max = 60) int nodes) {
    Assume.that(!position.toString().contains("swap"));
    Game game = Game.from(position);
    AlphaBeta bot = AlphaBeta.create();
    Budget budget = Budget.ofNodes(nodes);
    List<Integer> margins = new ArrayList<>(bot.estimate(game, budget).values());
    margins.add(bot.analyse(game, budget).margin());
    margins.add(bot.withEvaluation(board -> 1e9).analyse(game, budget).margin());
    margins.add(tutor(nodes).hint(game).margin().seeds());
    margins.add(tutor(nodes).consider(game, game.legalMoves().get(0)).margin().seeds());
    for (int margin : margins) {
      assertTrue(
          Math.abs(margin - position.margin()) <= position.seedsInPlay(), margins.toString());
    }
  }

  @Test
  void anEstimateAllowsForASwapOnlyWhileOneIsOpen() {
    noEstimateExceedsWhatTheSeedsAllow(
        Samples.position("manchester", "0,1,0,1,0,1,0:5/0,1,0,1,1,0,0:256/N"), 26);
    noEstimateExceedsWhatTheSeedsAllow(
        Samples.position("togyzkumalak", "1,0,0,0,0,0,0,2,0:9/1,1,0,0,0,0,0,0,0:61/N"), 26);
  }

  private static void assertProven(Figure margin, Minimax.Range truth) {
    assertTrue(!margin.isExact() || truth.holds(margin.seeds()), truth + ", not " + margin);
  }

  @Property(seed = "3", tries = 1000)
  void inAReviewEveryProvenFigureAndBetterMoveIsTrue(
      @ForAll("nearlySolvable") Position position,
      @ForAll long seed,
      @ForAll @IntRange(min = 100, max = 500) int nodes) {
    Game game = Game.from(position);
    Minimax minimax = new Minimax(game);
    Review review = tutor(nodes).review(Samples.randomGame(position, seed, 40));
    cover(
        "a proven mistake",
        10,
        review.moves().stream()
            .anyMatch(move -> move.cost().isExact() && move.better().isPresent()));
    cover(
        "proofs beside estimates",
        10,
        review.moves().stream().map(move -> move.cost().isExact()).distinct().count() == 2);
    assertProven(review.startMargin(), minimax.of(game));
    for (ReviewedMove move : review.moves()) {
      Game next = game.play(move.move().pit());
      Minimax.Range after = minimax.of(next);
      int sign = game.toMove() == Side.SOUTH ? 1 : -1;
      assertProven(move.margin(), after);
      assertTrue(move.cost().seeds() >= 0, move.toString());
      if (move.cost().isExact()) {
        assertTrue(
            minimax.of(game).holds(move.margin().seeds() + sign * move.cost().seeds()),
            move.toString());
        assertEquals(move.cost().seeds() > 0, move.better().isPresent(), move.toString());
        if (move.better().isPresent()) {
          Minimax.Range better = minimax.of(game.play(move.better().get().pit()));
          assertTrue(
              sign > 0
                  ? better.upper > move.margin().seeds()
                  : better.lower < move.margin().seeds(),
              move + ", but " + better);
          assertFalse(
              ReasonCheck.fits(move.whyBetter().orElseThrow(), move.move()),
              move.whyBetter().toString());
        }
      }
      game = next;
    }
  }

  @Property(seed = "4", tries = 150)
  void aPuzzleHasJustOneWinningMove(@ForAll("solvable") Position position) {
    Game game = Game.from(position);
    Minimax minimax = new Minimax(game);
    List<Puzzle> puzzles = tutor(10_000).puzzles(game);
    cover("a puzzle", 1, !puzzles.isEmpty());
    for (Puzzle puzzle : puzzles) {
      for (int pit : game.legalMoves()) {
        Minimax.Range after = minimax.of(game.play(pit));
        boolean south = game.toMove() == Side.SOUTH;
        boolean mayWin = south ? after.upper > 0 : after.lower < 0;
        boolean wins = south ? after.lower > 0 : after.upper < 0;
        assertTrue(pit == puzzle.move().pit() ? mayWin : !wins, after.toString());
      }
    }
  }

  @Property(seed = "5")
  void aBotThatSeesEveryLineToItsEndPlaysPerfectly(@ForAll("solvable") Position position) {
    Game game = Game.from(position);
    Minimax minimax = new Minimax(game);
    long nodes = 100_000;
    Analysis analysis = AlphaBeta.create().analyse(game, Budget.ofNodes(nodes));
    boolean sawAll =
        minimax.isWhole()
            && minimax.of(game).isExact()
            && analysis.nodes() < nodes
            && analysis.depth() < 200;
    coverWidths(position, sawAll);
    if (sawAll) {
      assertEquals(minimax.of(game).lower, analysis.margin());
      assertEquals(analysis.margin(), minimax.of(game.play(analysis.line().get(0))).lower);
    }
    assertDoesNotThrow(
        () -> analysis.line().stream().reduce(game, Game::play, (one, other) -> other));
  }

  /** Every kind of search, from a start that is far too hard for its budget. */
  private static List<Consumer<Budget>> searches(Position start) {
    Game game = Game.from(start);
    List<Consumer<Budget>> searches =
        new ArrayList<>(
            List.of(
                budget -> AlphaBeta.create().analyse(game, budget),
                budget -> AlphaBeta.create().estimate(game, budget),
                budget -> Bot.of(Level.HARD, 1).chooseMove(game, budget),
                budget -> tutor(1).withBudget(budget).hint(game),
                budget -> tutor(1).withBudget(budget).consider(game, game.legalMoves().get(0))));
    searches.add(budget -> solver().solve(start, budget));
    searches.add(budget -> solver().solveMoves(start, budget));
    searches.add(budget -> solver().perfectLine(start, budget));
    searches.add(budget -> tutor(1).withBudget(budget).values(game));
    return searches;
  }

  /**
   * Work is counted in the bytes that a search allocates, and in the moves of a user's rules:
   * unlike time, they are the same on every run.
   */
  @Property(seed = "6", tries = 100)
  void everySearchStopsWithinItsNodes(
      @ForAll("starts") Position start, @ForAll @IntRange(min = 1, max = 2000) int nodes) {
    cover(
        "a swap behind a relay",
        2,
        start.rules() instanceof KalahRules rules
            && rules.hasPie()
            && rules.get(RuleOption.RELAY).equals("on")
            && rules.pits() > 5);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    AtomicLong played = start.rules() instanceof Borrowed own ? own.played() : new AtomicLong();
    long moves = (nodes + 1000L) * 3 * (start.rules().pits() + 1);
    for (Consumer<Budget> search : searches(start)) {
      assertTimeoutPreemptively(
          HUNG,
          () -> {
            played.set(0);
            long before = threads.getCurrentThreadAllocatedBytes();
            search.accept(Budget.ofNodes(nodes));
            long bytes = threads.getCurrentThreadAllocatedBytes() - before;
            assertTrue(
                played.get() <= moves && bytes <= (32 << 20) + 400 * moves,
                played + " moves and " + bytes + " bytes");
          });
    }
    assertTrue(
        AlphaBeta.create().analyse(Game.from(start), Budget.ofNodes(nodes)).nodes() <= nodes + 200);
  }

  @Property(seed = "7", tries = 100)
  void everySearchStopsWhenCancelled(
      @ForAll("starts") Position start, @ForAll @IntRange(min = 0, max = 20) int polls) {
    for (Consumer<Budget> search : searches(start)) {
      AtomicLong asked = new AtomicLong();
      assertTimeoutPreemptively(
          HUNG,
          () ->
              search.accept(
                  Budget.unlimited().withCancellation(() -> asked.incrementAndGet() > polls)));
      assertTrue(asked.get() < polls + 2000, "it asked " + asked + " times, and went on");
    }
  }
}
