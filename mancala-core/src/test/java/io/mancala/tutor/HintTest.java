package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.ReasonCheck;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintTest {
  private final Tutor tutor =
      Tutor.create().withSolver(Solver.create().withThreads(1)).withBudget(Budget.ofNodes(20_000));

  private Hint hint(String text) {
    return tutor.hint(Game.from(Samples.position("kalah", text)));
  }

  @Test
  void aHintCountsOutAnExtraMoveAndItsChain() {
    Hint hint = tutor.withBudget(Budget.ofDepth(1)).hint(Samples.game("kalah", ""));
    assertTrue(
        hint.toString()
            .startsWith("Play pit 3: its last seed lands in your store, so you move again. "),
        hint.toString());
    assertEquals(Reason.Kind.CHAIN, hint.reasons().get(1).kind());
    assertFalse(hint.margin().isExact());
    assertFalse(
        hint.textWithoutCounts().matches(".*(\\d seed|by (about )?\\d).*"),
        hint.textWithoutCounts());
  }

  @Test
  void aHintNamesACapture() {
    Hint hint = hint("1,0,0,0,0,2:15/1,0,0,0,9,0:20/S");
    assertTrue(
        hint.toString().startsWith("Play pit 1: it captures 10 seeds. With best play you win by "),
        hint.toString());
    assertTrue(hint.margin().isExact());
    assertEquals(
        "Play pit 1: it captures seeds. With best play you win.", hint.textWithoutCounts());
  }

  @Test
  void aHintNamesAThreatAndHowItIsMet() {
    String text = hint("1,1,0,0,8,0:18/1,0,0,0,0,0:19/S").reasons().toString();
    assertTrue(text.contains("It stops North from capturing 9 seeds with pit 1."), text);
  }

  @Test
  void aThreatThatStillWorksIsNotSaidToBeStopped() {
    for (String text :
        List.of("3,0,2,5,0,0:10/2,0,2,3,0,1:20/S", "1,1,1,1,1,0:27/0,0,0,1,1,1:13/S")) {
      Hint hint = Tutor.create().hint(Game.from(Samples.position("kalah", text)));
      assertFalse(hint.reasons().toString().contains("stops"), hint.toString());
    }
  }

  @Test
  void aSmallThreatIsNoReasonWhereTheReplyCapturesMore() {
    Game game = Game.from(Samples.position("kalah", "1,1,0,2,1,3:9/1,1,2,9,1,2:3/N"));
    String text = Tutor.create().hint(game).reasons().toString();
    assertTrue(text.contains("10 seeds") && !text.contains("threatens"), text);
  }

  @Test
  void aResultOnTheBoardIsNotAGuess() {
    Hint hint = tutor.hint(Game.from(Samples.position("oware", "1,0,0,1,1,4:6/1,0,2,2,5,1:24/N")));
    assertTrue(hint.toString().matches(".*\\. You win by 24\\."), hint.toString());
  }

  @Test
  void aMoveThatEndsTheGameSaysWhoGetsTheRest() {
    Hint hint =
        tutor
            .withBudget(Budget.ofNodes(100_000))
            .hint(
                Game.from(
                    Samples.position(
                        "kalah:capture=none,end=mover", "0,0,0,0,0,0:20/1,0,1,2,0,1:23/N")));
    Reason first = hint.reasons().get(0);
    assertEquals(
        List.of("reason.ends-later.you", Side.SOUTH), List.of(first.key(), first.opponent()));
    String text = hint.toString();
    assertTrue(text.contains("pit 4 to end the game, and you get the seeds left over."), text);
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0 && game.rules().pits() <= 9);
  }

  @Property(seed = "1", tries = 150)
  void everyReasonIsTrueOfThePosition(@ForAll("games") Game whole, @ForAll int moves) {
    Game game = Game.from(whole.positionAt(Math.floorMod(moves, whole.moveCount())));
    ReasonCheck.assertTrueOf(game, tutor.withBudget(Budget.ofNodes(1000)).hint(game));
  }

  @Test
  void thePinnedHintsAreTrueAndGiveEveryReason() throws IOException {
    Set<String> unseen = new TreeSet<>(Wording.english().keys());
    unseen.removeIf(key -> !key.startsWith("reason.") || key.contains("/"));
    // These need rare endings.
    unseen.removeAll(
        Set.of(
            "reason.ends.each",
            "reason.ends-later.each",
            "reason.keeps-moves",
            "reason.wins-leftovers"));
    // Only reviews and puzzles give these.
    unseen.removeIf(
        key ->
            key.matches(
                "reason.(feeds|chain.again|forces-capture|only-defence|(takes|stops|seeds-banked).*|wins(.later)?|last-seed|reach-the-store)"));
    Samples.assertPinned(
        "hints.txt",
        question -> {
          String[] words = question.split(" ", -1);
          Game game = Game.from(Samples.position(words[0], words[1]));
          Hint hint = tutor.withBudget(Budget.ofNodes(100_000)).hint(game);
          ReasonCheck.assertTrueOf(game, hint);
          hint.reasons().forEach(reason -> unseen.remove(reason.key()));
          return hint + "\n" + hint.reasons();
        });
    assertEquals(Set.of(), unseen);
  }

  @Test
  void aCancelledHintSearchesNoFurther() {
    AtomicInteger polls = new AtomicInteger();
    Game crowded = Samples.game("avalanche:pits=16,seeds=99", "");
    Hint hint =
        tutor
            .withBudget(Budget.unlimited().withCancellation(() -> polls.incrementAndGet() > 0))
            .hint(crowded);
    assertTrue(crowded.isLegal(hint.move().pit()) && polls.get() < 100, polls + " polls");
  }

  @Test
  void aHintWithNoTimeIsLegalAndClaimsNoProof() {
    Game game = Samples.game("kalah:seeds=1", "");
    Hint hint = tutor.withBudget(Budget.ofTime(Duration.ZERO)).hint(game);
    ReasonCheck.assertTrueOf(game, hint);
    assertFalse(hint.margin().isExact());
    assertTrue(tutor.withBudget(Budget.ofTime(Duration.ofHours(1))).hint(game).margin().isExact());
  }

  @Test
  void aFinishedGameHasNoHint() {
    assertThrows(
        IllegalStateException.class, () -> tutor.hint(Samples.game("kalah:pits=1,seeds=1", "1")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "boqi | 0,5,0,1,4,0:29/0,0,0,1,2,3:27/N | puts 1 seed",
        "kalah-standard | 2,3,0,0,1,1:18/2,1,1,5,1,2:11/N | would let South capture 2",
        "togyzkumalak | 1,0,0,0,0,0,0,2,0:19/0,1,0,0,0,0,0,0,0:21/S/tuzdyk=S2 | on North's side",
        "boqi | 5,1,6,2,14,13:5/0,1,3,3,0,13:6/S | pit 6, then pit 6"
      })
  void aReasonThatMisleadsIsNotGiven(String rules, String position, String misleading) {
    Game game = Game.from(Samples.position(rules, position));
    Hint hint = Tutor.create().hint(game);
    ReasonCheck.assertTrueOf(game, hint);
    assertFalse(hint.reasons().toString().contains(misleading), hint.reasons().toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sungka", "kalah:pits=7,seeds=7,relay=on"})
  void theHintsBankAMajorityInTheFirstTurnOfARelay(String rules) {
    Game game = Samples.game(rules, "");
    List<Move> turn = Tutor.create().hint(game).turn();
    assertTrue(turn.get(turn.size() - 1).after().store(Side.SOUTH) > 49, turn.toString());
    while (game.position().isToMove(Side.SOUTH) && game.position().store(Side.SOUTH) <= 49) {
      game = game.play(Tutor.create().hint(game).move().pit());
    }
    assertTrue(game.position().store(Side.SOUTH) > 49, game.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"sungka", "kalah:pits=7,seeds=7,relay=on"})
  void theStrongestBotDoesTheSame(String rules) {
    Game game = Samples.game(rules, "");
    Bot bot = Bot.of(Level.STRONGEST, 1);
    while (game.position().isToMove(Side.SOUTH) && game.position().store(Side.SOUTH) <= 49) {
      game = game.play(bot.chooseMove(game, Budget.ofNodes(300_000)));
    }
    assertTrue(game.position().store(Side.SOUTH) > 49, game.toString());
  }
}
