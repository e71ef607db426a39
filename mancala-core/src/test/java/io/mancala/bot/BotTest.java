package io.mancala.bot;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotTest {
  private static final List<KalahRules> OPTIONS = Samples.allOptions();
  private static final Budget UNLIMITED = Budget.unlimited();
  private static final Game KALAH = Samples.game("kalah", "");

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0);
  }

  @Property(seed = "1", tries = 150)
  void everyLevelPlaysLegallyAndRepeatably(
      @ForAll("games") Game whole, @ForAll Level level, @ForAll long seed) {
    Game game = Samples.randomGame(whole.positionAt(0), seed, Math.floorMod(seed, 20));
    Assume.that(!game.isOver());
    int pit = Bot.of(level, seed).chooseMove(game, Budget.ofNodes(2000));
    assertTrue(game.isLegal(pit));
    assertEquals(pit, Bot.of(level, seed).chooseMove(game, Budget.ofNodes(2000)));
  }

  @Property(seed = "2", tries = 150)
  void givenTheTimeItPlaysPerfectlyWithAnySizeOfTable(@ForAll long seed) {
    Random random = new Random(seed);
    Position position =
        Samples.scatter(OPTIONS.get(random.nextInt(OPTIONS.size())).withPits(3), 9, random);
    Assume.that(!position.isOver());
    AlphaBeta bot = AlphaBeta.create().withSeed(seed).withTableBytes(1024 << random.nextInt(12));
    assertEquals(
        Samples.minimax(position),
        Samples.minimax(position.play(bot.chooseMove(Game.from(position), Budget.unlimited()))));
    bot.estimate(Game.from(position), Budget.unlimited())
        .forEach((pit, margin) -> assertEquals(Samples.minimax(position.play(pit)), margin));
  }

  @Test
  void oneTurnOfDepthIncludesItsExtraMoves() {
    Game game = Game.from(Samples.position("kalah", "1,0,0,0,2,1:0/1,1,1,1,1,1:0/S"));
    AlphaBeta counting = AlphaBeta.create().withEvaluation(Evaluation.STORES);
    assertEquals(6, counting.chooseMove(game, Budget.ofDepth(1)));
    assertEquals(
        List.of(6, 5, 1), List.copyOf(counting.estimate(game, Budget.ofDepth(1)).keySet()));
  }

  @Property(seed = "3", tries = 100)
  void theLearnedSearchTooIsPerfectGivenTheTime(@ForAll long seed, @ForAll boolean standard) {
    Position position =
        Samples.scatter(standard ? Rulesets.kalahStandard() : Rulesets.boqi(), 9, new Random(seed));
    Assume.that(!position.isOver());
    Analysis analysis = AlphaBeta.create().analyse(Game.from(position), Budget.unlimited());
    assertEquals(Samples.minimax(position), analysis.margin());
    assertEquals(analysis.margin(), Samples.minimax(position.play(analysis.line().get(0))));
  }

  @Test
  void aSearchReportsEachDepthWithALegalLine() {
    List<Analysis> reports = new ArrayList<>();
    Analysis last = AlphaBeta.create().analyse(KALAH, Budget.ofDepth(4), reports::add);
    assertEquals(List.of(1, 2, 3, 4), reports.stream().map(Analysis::depth).toList());
    assertEquals(last, reports.get(3));
    Game game = KALAH;
    for (int pit : last.line()) {
      game = game.play(pit);
    }
    assertTrue(game.moveCount() >= 2 && last.nodes() > reports.get(0).nodes(), last.toString());
  }

  @Test
  void theLearnedEvaluationBeatsCountingWithATenthOfTheNodes() {
    Bot learned = (game, budget) -> AlphaBeta.create().chooseMove(game, Budget.ofNodes(500));
    Bot counting = AlphaBeta.create().withEvaluation(Evaluation.STORES);
    Match match = Match.play(Rulesets.boqi().start(), learned, counting, Budget.ofNodes(5000), 40);
    assertTrue(match.low() > 0.5, match.toString());
  }

  @Property(seed = "4", tries = 60)
  void aShallowSearchIsPlainMinimaxOnTheEvaluation(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Game.from(Samples.scatter(Rulesets.kalah(), 20, random));
    Assume.that(!game.isOver());
    int turns = 1 + random.nextInt(3);
    AlphaBeta.create()
        .withEvaluation(Evaluation.STORES)
        .estimate(game, Budget.ofDepth(turns))
        .forEach((pit, margin) -> assertEquals(lookAhead(game.preview(pit), turns), margin));
    Position position = game.position();
    assertEquals(
        lookAhead(position, 2),
        lookAhead(position.preview(Bot.of(Level.MEDIUM, seed).chooseMove(game, UNLIMITED)), 2));
  }

  private static int lookAhead(Move move, int turns) {
    return lookAhead(move.after(), move.earnsExtraMove() ? turns : turns - 1);
  }

  private static int lookAhead(Position position, int turns) {
    if (turns == 0 || position.isOver()) {
      return position.margin();
    }
    IntStream margins =
        position.legalMoves().stream().mapToInt(pit -> lookAhead(position.preview(pit), turns));
    return (position.isToMove(Side.SOUTH) ? margins.max() : margins.min()).orElseThrow();
  }

  /** A change that leaves the moves right but prunes less shows in the nodes. */
  @Test
  void thePinnedSearches() throws IOException {
    Samples.assertPinned(
        "searches.txt",
        question -> {
          String[] words = question.split(" ", 3);
          return AlphaBeta.create()
              .analyse(Samples.game(words[0], words[2]), Budget.ofNodes(Long.parseLong(words[1])));
        });
  }

  @Test
  void anEvaluationMayBeHugeButMustBeANumber() {
    Game north = Samples.game("kalah", "1");
    assertEquals(
        46, // Every seed but the one that North can bank.
        AlphaBeta.create()
            .withEvaluation(board -> Double.POSITIVE_INFINITY)
            .analyse(north, Budget.ofDepth(3))
            .margin());
    assertRefused(
        IllegalArgumentException.class,
        "not a number",
        () -> AlphaBeta.create().withEvaluation(board -> Double.NaN).chooseMove(north));
    assertRefused(
        IllegalArgumentException.class, "1024", () -> AlphaBeta.create().withTableBytes(1023));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kalah", "boqi"})
  void aHigherStrengthBeatsALowerOne(String rules) {
    Position start = Rulesets.parse(rules).start();
    for (int strength : List.of(1, 5)) {
      Bot higher = Bot.ofStrength(strength + 4, 1);
      Match match = Match.play(start, higher, Bot.ofStrength(strength, 1), UNLIMITED, 20);
      assertTrue(match.low() > 0.5, strength + ": " + match);
    }
    assertEquals(Bot.of(Level.STRONGEST, 1), Bot.ofStrength(Bot.MAX_STRENGTH, 1));
  }

  @Test
  void aBotWithNoSeedVaries() {
    for (Bot bot : List.of(Bot.of(Level.BEGINNER), Bot.ofStrength(1))) {
      assertTrue(Stream.generate(() -> bot.chooseMove(KALAH)).limit(100).distinct().count() > 1);
    }
    assertThrows(IllegalArgumentException.class, () -> Bot.ofStrength(0));
    assertThrows(IllegalArgumentException.class, () -> Bot.ofStrength(Bot.MAX_STRENGTH + 1));
  }

  @Test
  void cancellationAndInterruptionReturnTheBestSoFar() {
    AtomicInteger polls = new AtomicInteger();
    assertEquals(
        3,
        Bot.of(Level.STRONGEST)
            .chooseMove(
                KALAH, Budget.unlimited().withCancellation(() -> polls.incrementAndGet() > 2000)));
    assertTrue(polls.get() < 2010);
    Thread.currentThread().interrupt();
    assertTrue(KALAH.isLegal(Bot.of(Level.STRONGEST).chooseMove(KALAH, Budget.unlimited())));
    assertTrue(Thread.interrupted());
  }

  @Test
  void aFinishedGameHasNoMoveToChoose() {
    for (Level level : Level.values()) {
      assertThrows(
          IllegalStateException.class,
          () -> Bot.of(level).chooseMove(Samples.game("kalah:pits=1,seeds=1", "1")));
    }
  }
}
