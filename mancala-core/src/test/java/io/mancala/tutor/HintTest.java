package io.mancala.tutor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Generators;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Samples;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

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
    assertTrue(hint.toString().matches(".*ends the game.* You win by \\d+\\."), hint.toString());
  }

  @Test
  void aMoveThatEndsTheGameSaysWhoGetsTheRest() {
    Hint hint = hint("0,0,0,0,1,0:12/1,0,4,3,0,6:21/N");
    Reason first = hint.reasons().get(0);
    assertEquals(
        List.of("reason.ends-later.you", Side.SOUTH), List.of(first.key(), first.opponent()));
    String text = hint.toString();
    assertTrue(text.contains("pit 1 to end the game, and you get the seeds left over."), text);
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames().filter(game -> game.moveCount() > 0 && game.rules().pits() <= 9);
  }

  @Property(seed = "1", tries = 150)
  void everyReasonIsTrueOfThePosition(@ForAll("games") Game whole, @ForAll int moves) {
    Game game = Game.from(whole.positionAt(Math.floorMod(moves, whole.moveCount())));
    assertReasonsAreTrue(game, tutor.withBudget(Budget.ofNodes(1000)).hint(game));
  }

  @Test
  void thePinnedHintsAreTrueAndGiveEveryReason() throws IOException {
    Set<String> unseen = new TreeSet<>(Wording.english().keys());
    unseen.removeIf(key -> !key.startsWith("reason."));
    Samples.assertPinned(
        "hints.txt",
        question -> {
          String[] words = question.split(" ", -1);
          Game game = Game.from(Samples.position(words[0], words[1]));
          Hint hint = tutor.withBudget(Budget.ofNodes(100_000)).hint(game);
          assertReasonsAreTrue(game, hint);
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
    assertReasonsAreTrue(game, hint);
    assertFalse(hint.margin().isExact());
    assertTrue(tutor.withBudget(Budget.ofTime(Duration.ofHours(1))).hint(game).margin().isExact());
  }

  @Test
  void aFinishedGameHasNoHint() {
    assertThrows(
        IllegalStateException.class, () -> tutor.hint(Samples.game("kalah:pits=1,seeds=1", "1")));
  }

  private static void assertReasonsAreTrue(Game game, Hint hint) {
    Game turn = game.play(hint.move().pit());
    assertNotEquals(Reason.Kind.OUTLOOK, hint.reasons().get(0).kind());
    for (Reason reason : hint.reasons()) {
      switch (reason.kind()) {
        case ONLY_MOVE -> assertEquals(reason.pits(), game.legalMoves());
        case EXTRA_MOVE -> assertEquals(game.toMove(), turn.toMove());
        case CHAIN -> {
          turn = play(game, reason.pits());
          assertEquals(
              reason.seeds(),
              turn.position().store(game.toMove()) - game.position().store(game.toMove()));
        }
        case CAPTURE ->
            assertTrue(
                turn.moves().stream()
                    .anyMatch(
                        move ->
                            move.pit() == reason.pits().get(0)
                                && move.captured() == reason.seeds()));
        case ENDS_GAME ->
            assertEquals(
                reason.seeds(),
                play(game, reason.pits()).outcome().orElseThrow().score(game.toMove()));
        case ALLOWS_CAPTURE -> assertCaptures(turn, reason);
        case MEETS_THREAT -> {
          assertCaptures(Game.from(game.position().withToMove(reason.opponent())), reason);
          assertTrue(
              turn.legalMoves().stream()
                  .map(turn::preview)
                  .allMatch(reply -> reply.captured() < reason.seeds()));
        }
        case MAKES_THREAT ->
            assertCaptures(Game.from(turn.position().withToMove(game.toMove())), reason);
        case AVOIDS_CAPTURE -> {
          assertNotEquals(List.of(hint.move().pit()), reason.pits());
          assertTrue(canCapture(play(game, reason.pits()).position(), reason));
        }
        case BANKS ->
            assertEquals(
                reason.seeds(),
                turn.position().store(game.toMove()) - game.position().store(game.toMove()));
        case FEEDS, KEEPS_SEEDS ->
            assertEquals(
                reason.kind() == Reason.Kind.FEEDS ? reason.seeds() : 0,
                theirs(turn, game.toMove()) - theirs(game, game.toMove()));
        case SWAP -> assertEquals(Move.SWAP, hint.move().pit());
        default -> {
          assertEquals(hint.margin().seeds(), reason.seeds());
          int lead = Integer.signum(hint.margin().leadOf(game.toMove()));
          assertTrue(reason.key().endsWith(List.of("loss", "draw", "win").get(lead + 1)));
        }
      }
    }
  }

  private static void assertCaptures(Game game, Reason reason) {
    assertEquals(reason.seeds(), play(game, reason.pits()).lastMove().orElseThrow().captured());
    assertTrue(reason.seeds() > 1);
  }

  /** Returns whether some move of the opponent's turn captures the reason's seeds. */
  private static boolean canCapture(Position position, Reason reason) {
    return position.isToMove(reason.opponent())
        && position.legalMoves().stream()
            .map(position::preview)
            .anyMatch(
                move -> move.captured() == reason.seeds() || canCapture(move.after(), reason));
  }

  private static int theirs(Game game, Side mover) {
    return Arrays.stream(game.position().counts(mover)).skip(game.rules().pits() + 1L).sum();
  }

  private static Game play(Game game, List<Integer> pits) {
    return pits.isEmpty()
        ? game
        : play(game.play(game.toMove(), pits.get(0)), pits.subList(1, pits.size()));
  }
}
