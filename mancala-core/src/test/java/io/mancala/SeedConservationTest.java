package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.rules.Rulesets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;

/** No way of making a move ever gains or loses a seed, or leaves a count below zero. */
class SeedConservationTest {
  @Provide
  Arbitrary<Game> kalah() {
    return Generators.games(Arbitraries.just(Rulesets.kalah()));
  }

  @Provide
  Arbitrary<Game> boqi() {
    return Generators.games(Arbitraries.just(Rulesets.boqi()));
  }

  @Provide
  Arbitrary<Game> houseRules() {
    return Generators.games(Generators.houseRules());
  }

  @Provide
  Arbitrary<Game> anyRules() {
    return Generators.games(Generators.rules());
  }

  @Provide
  Arbitrary<Game> leaky() {
    return Generators.games(Arbitraries.just(new Leaky(Rulesets.kalah())));
  }

  @Property(seed = "1")
  void kalahConservesSeeds(@ForAll("kalah") Game game) {
    assertConserved(game);
  }

  @Property(seed = "2")
  void boqiConservesSeeds(@ForAll("boqi") Game game) {
    assertConserved(game);
  }

  @Property(seed = "3", tries = 600)
  void everyOptionConservesSeeds(@ForAll("houseRules") Game game) {
    List<Move> moves = game.moves();
    Generators.cover("a move", 100, !moves.isEmpty());
    Generators.cover("a swap", 12, moves.stream().anyMatch(move -> move.pit() == Move.SWAP));
    Generators.cover("a capture", 40, moves.stream().anyMatch(move -> move.captured() > 0));
    Generators.cover(
        "a lap",
        30,
        moves.stream()
            .flatMap(move -> move.steps().stream())
            .anyMatch(step -> step.clause().id().startsWith("K4")));
    Generators.cover("an ending", 30, game.isOver());
    assertConserved(game);
  }

  @Property(seed = "4", tries = 900)
  void everyShippedGameConservesSeeds(@ForAll("anyRules") Game game) {
    Rulesets.presets()
        .forEach(preset -> Generators.cover(preset.id(), 1, game.rules().equals(preset)));
    assertConserved(game);
  }

  @Property(shrinking = ShrinkingMode.FULL, seed = "5")
  @PerProperty(ExpectsASmallFailure.class)
  void aPlantedLeakIsCaughtAndShrunk(@ForAll("leaky") Game game) {
    assertConserved(game);
  }

  private static void assertConserved(Game game) {
    Position start = game.positionAt(0);
    int total = sum(start);
    Position position = start;
    for (Move move : game.moves()) {
      assertEquals(total, sum(move.after()), "through Game");
      position = position.play(move.pit());
      assertEquals(total, sum(position), "through Position.play");
      assertConservedAfterEachStep(move, total);
    }
    assertConserved(SearchBoard.of(start), game, total);
    assertConserved(new RoutineBoard(start), game, total);
  }

  private static void assertConserved(SearchBoard board, Game game, int total) {
    for (Move move : game.moves()) {
      board.make(move.pit());
      assertEquals(total, sum(board.position()), "after make");
    }
    while (board.depth() > 0) {
      board.unmake();
      assertEquals(total, sum(board.position()), "after unmake");
    }
  }

  private static void assertConservedAfterEachStep(Move move, int total) {
    Map<Cell, Integer> counts =
        Samples.counts(move.pit() == Move.SWAP ? move.before().mirrored() : move.before());
    int hand = 0;
    for (Step step : move.steps()) {
      switch (step.kind()) {
        case LIFT -> hand += step.seeds();
        case DROP -> hand -= step.seeds();
        case CAPTURE, SWEEP -> counts.merge(Cell.storeOf(step.side()), step.seeds(), Integer::sum);
        default -> assertEquals(0, step.seeds());
      }
      counts.merge(step.cell(), step.kind() == Step.Kind.DROP ? 1 : -step.seeds(), Integer::sum);
      assertTrue(hand >= 0 && (counts.get(step.cell()) >= 0 || mayOwe(move.before(), step.cell())));
      assertEquals(
          total, hand + counts.values().stream().mapToInt(count -> count).sum(), "after a step");
    }
    assertEquals(Samples.counts(move.after()), counts);
  }

  private static int sum(Position position) {
    Samples.counts(position)
        .forEach((cell, seeds) -> assertTrue(seeds >= 0 || mayOwe(position, cell)));
    return Arrays.stream(position.counts()).sum();
  }

  private static boolean mayOwe(Position position, Cell cell) {
    return cell.isStore() && position.rules().traits().has(Trait.STORES_SHRINK);
  }

  /** Turns the failure into a pass, if it was shrunk to a single move on a nearly empty board. */
  static final class ExpectsASmallFailure implements PerProperty.Lifecycle {
    @Override
    public void onSuccess() {
      throw new AssertionError("the leak was not caught");
    }

    @Override
    public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
      Game small = (Game) result.shrunkSample().orElseThrow().parameters().get(0);
      assertTrue(
          small.moveCount() == 1 && sum(small.positionAt(0)) <= 6,
          small.positionAt(0) + " " + small);
      return result.mapToSuccessful();
    }
  }

  /**
   * Kalah by its routine, with a tuned board that forgets to bank one of the seeds that South
   * takes.
   */
  private record Leaky(Ruleset routine) implements Ruleset {
    @Override
    public String id() {
      return "leaky";
    }

    @Override
    public int pits() {
      return routine.pits();
    }

    @Override
    public int seeds() {
      return routine.seeds();
    }

    @Override
    public List<Clause> clauses() {
      return routine.clauses();
    }

    @Override
    public void play(Board board, int pit) {
      routine.play(board, pit);
    }

    @Override
    public void endIfOver(Board board) {
      routine.endIfOver(board);
    }

    @Override
    public Optional<SearchBoard> tunedBoard(Position root) {
      RoutineBoard honest = new RoutineBoard(root);
      return Optional.of(
          new SearchBoard(root) {
            @Override
            protected int legalMoves(int ply) {
              return honest.legalMoves(ply);
            }

            @Override
            protected boolean advance(int ply, int pit) {
              return honest.advance(ply, pit);
            }

            @Override
            protected int cell(int ply, int cell) {
              int seeds = honest.cell(ply, cell);
              boolean captured =
                  ply > 0 && cell == pits() && seeds > honest.cell(ply - 1, cell) + 1;
              return captured ? seeds - 1 : seeds;
            }
          });
    }
  }
}
