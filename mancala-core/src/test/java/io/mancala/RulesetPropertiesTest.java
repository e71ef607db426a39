package io.mancala;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import io.mancala.referee.RulesetContract;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RulesetPropertiesTest {
  private static final List<KalahRules> OPTIONS = Samples.allOptions();

  @Provide
  Arbitrary<Game> oware() {
    return Combinators.combine(Generators.positions(Generators.owareRules()), Arbitraries.longs())
        .as((start, seed) -> Samples.randomGame(start, seed, 2000))
        .filter(Game::isOver);
  }

  @Property(seed = "10", tries = 1000)
  void owaresOptionsEndAGameAlikeOnEveryBoard(@ForAll("oware") Game game) {
    String ending = game.outcome().orElseThrow().clause().id();
    Stream.of("O7", "O8", "O10")
        .forEach(clause -> Generators.cover(clause, 5, ending.equals(clause)));
    Generators.cover("a repetition", 2, ending.startsWith("O9"));
    assertBoardFollows(game);
    SearchBoard routine = new RoutineBoard(game.positionAt(0));
    game.moves().forEach(move -> routine.make(move.pit()));
    assertEquals(game.outcome(), routine.position().outcome());
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames();
  }

  @Property(seed = "1")
  void aPlayoutIsTheSameGameOnEveryBoard(@ForAll("games") Game game, @ForAll long seed) {
    Position start = game.positionAt(Math.floorMod(seed, Math.min(4, game.moveCount() + 1)));
    SearchBoard board = SearchBoard.of(start);
    assertEquals(new RoutineBoard(start).playout(seed), board.playout(seed));
    assertEquals(List.of(start, 0), List.of(board.position(), board.depth()));
  }

  @Property(seed = "2")
  void storesNeverShrinkExceptByTheSwap(@ForAll("games") Game game) {
    for (Move move : game.moves()) {
      for (Side side : Side.values()) {
        assertTrue(
            move.pit() == Move.SWAP
                || game.rules().traits().has(Trait.STORES_SHRINK)
                || move.after().store(side) >= move.before().store(side));
      }
    }
  }

  @Property(seed = "3")
  void everyGameEnds(@ForAll("games") Game game) {
    assertEquals(game.position().store(Side.NORTH), game.outcome().orElseThrow().score(Side.NORTH));
    assertEquals(List.of(), game.legalMoves());
  }

  @Property(seed = "4")
  void theLegalityMethodsAgreeForEveryInt(@ForAll("games") Game game, @ForAll int any) {
    Game at = Samples.randomGame(game.positionAt(0), any, Math.floorMod(any, game.moveCount() + 1));
    SearchBoard board = SearchBoard.of(at);
    for (int pit :
        IntStream.concat(
                IntStream.rangeClosed(-34, 66),
                IntStream.of(any, Integer.MIN_VALUE, Integer.MAX_VALUE))
            .toArray()) {
      boolean legal = at.legalMoves().contains(pit);
      assertEquals(legal, at.isLegal(pit));
      assertEquals(legal, at.refusal(pit).isEmpty());
      if (legal) {
        board.make(pit);
        assertEquals(at.play(pit).position(), board.position());
        board.unmake();
      } else {
        assertEquals(
            at.refusal(pit).orElseThrow(),
            assertThrows(IllegalMoveException.class, () -> at.play(pit)).refusal());
        assertThrows(IllegalMoveException.class, () -> board.make(pit));
      }
      assertEquals(at.position(), board.position());
    }
  }

  @Property(seed = "6")
  void mirroringCommutesWithPlay(@ForAll("games") Game game) {
    Assume.that(
        !(game.rules() instanceof KalahRules rules)
            || rules.get(RuleOption.OPENING).equals("free"));
    Game mirror = Game.from(game.positionAt(0).mirrored());
    for (Move move : game.moves()) {
      mirror = mirror.play(move.side().opponent(), move.pit());
      assertEquals(move.after().mirrored(), mirror.position());
    }
    assertEquals(game.position(), mirror.position().mirrored());
  }

  @Property(seed = "7")
  void textRoundTrips(@ForAll("games") Game game) {
    Ruleset rules = Rulesets.parse(game.rules().id());
    assertEquals(game.rules(), rules);
    for (Move move : game.moves()) {
      assertEquals(move.after(), Position.parse(rules, move.after().toString()));
    }
    assertEquals(game, GameRecord.parse(GameRecord.of(game).write()).game());
  }

  @Property(seed = "8")
  void theSearchBoardEqualsTheReference(@ForAll("games") Game game) {
    Generators.cover("a board of over 7 pits", 25, game.rules().pits() > 7);
    Generators.cover("a board of up to 7 pits", 25, game.rules().pits() <= 7);
    Generators.cover("a swap", 1, game.moves().stream().anyMatch(move -> move.pit() == Move.SWAP));
    assertBoardFollows(game);
  }

  @Test
  void fromTheStartEveryKindOfTunedBoardPlaysAndPlaysOutAsTheReference() {
    for (int i = 0; i < OPTIONS.size(); i += 5) {
      Position start = OPTIONS.get(i).withPits(3 + i / 5 % 7).withSeeds(2 + i % 3).start();
      assertBoardFollows(Samples.randomGame(start, i, 60));
      assertEquals(
          new RoutineBoard(start).playout(i), SearchBoard.of(start).playout(i), start.rules().id());
    }
  }

  @Test
  void eachTypedOptionIsItsRowOfTheTable() {
    assertEquals(
        "kalah:leftovers=nobody,end=mover,lap=skip,pie=on",
        Rulesets.kalah()
            .withLeftovers(KalahRules.Leftovers.NOBODY)
            .withEnd(KalahRules.End.MOVER)
            .withLap(KalahRules.Lap.SKIP)
            .withPie(true)
            .id());
  }

  @Property(seed = "9", tries = 1000)
  void theTunedBoardEqualsTheReferenceAtTheEdgesOfItsLanes(@ForAll long seed) {
    Random random = new Random(seed);
    List<Ruleset> owares = Samples.allOptions(Rulesets.oware(1 + random.nextInt(7), 4));
    Ruleset rules =
        random.nextInt(4) == 0
            ? owares.get(random.nextInt(owares.size()))
            : OPTIONS
                .get(random.nextBoolean() ? 0 : random.nextInt(OPTIONS.size()))
                .withPits(7 - random.nextInt(7) / 2);
    int seeds = random.nextBoolean() ? 125 + random.nextInt(5) : 2 + random.nextInt(60);
    Position start = Samples.scatter(rules, seeds, random);
    assertEquals(
        rules instanceof KalahRules kalah
            ? kalah.get(RuleOption.CIRCUIT).equals("off")
            : seeds <= 127 && !rules.id().matches("ouri.*|.*(slam=again|lone=last|unfed=nobody).*"),
        rules.tunedBoard(start).isPresent());
    assertBoardFollows(Samples.randomGame(start, seed, 400));
  }

  @Test
  void everyCombinationOfOptionsKeepsTheContract() {
    for (int i = 0; i < OPTIONS.size(); i++) {
      Position start =
          OPTIONS.get(i).withPits(i % 97 == 0 ? 8 : 1 + i % 3).withSeeds(1 + i % 5).start();
      assertDoesNotThrow(() -> RulesetContract.check(start, 1, 1));
    }
  }

  @Test
  void theWidestBoardHoldsAllTheSeedsInOneLane() {
    for (String id :
        List.of("kalah:pits=16,majority=on", "kalah:pits=16,relay=on,lap=skip", "togyzkumalak")) {
      Ruleset rules = Rulesets.parse(id);
      int[] counts = new int[2 * rules.pits() + 2];
      counts[rules.pits() - 1] = Ruleset.MAX_SEEDS - 1;
      counts[2 * rules.pits()] = 1;
      assertBoardFollows(Samples.randomGame(Position.of(rules, Side.SOUTH, counts), 1, 3));
    }
  }

  @Test
  void thePresetsKeepTheContract() {
    for (Ruleset rules :
        Stream.concat(Rulesets.presets().stream(), Stream.of(Rulesets.oware(3, 2))).toList()) {
      assertDoesNotThrow(() -> RulesetContract.check(rules.start(), 10, 1));
    }
  }

  private static void assertBoardFollows(Game game) {
    SearchBoard board = SearchBoard.of(game.positionAt(0));
    for (Move move : game.moves()) {
      assertEquals(move.side(), board.toMove());
      for (int sibling : move.before().legalMoves()) {
        board.make(sibling);
        board.unmake();
      }
      board.make(move.pit());
      assertEquals(move.after(), board.position());
      assertEquals(move.after().legalMask(), board.legalMoves());
      assertEquals(move.after().key(), board.key());
      assertEquals(move.after().store(Side.SOUTH), board.store(Side.SOUTH));
      assertEquals(move.after().store(Side.NORTH), board.store(Side.NORTH));
    }
    for (int moves = game.moveCount(); moves > 0; moves--) {
      board.unmake();
      assertEquals(game.positionAt(moves - 1), board.position());
    }
    assertEquals(game.positionAt(0), board.position());
  }
}
