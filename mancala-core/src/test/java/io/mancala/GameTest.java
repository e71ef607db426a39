package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.mancala.cells.KeySet;
import io.mancala.rules.Rulesets;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameTest {
  private final Game game = Samples.game("kalah", "S3 S6 N2 N1");

  @Test
  void playingLeavesTheOldGameAsItWas() {
    Game next = game.play(Side.SOUTH, 4);
    assertEquals("S3 S6 N2 N1", game.toString());
    assertEquals("S4", next.lastMove().orElseThrow().toString());
    assertEquals(game.preview(4), next.lastMove().orElseThrow());
    assertEquals(Optional.empty(), next.outcome());
    assertEquals(Optional.empty(), Game.from(game.position()).outcome());
    assertEquals(Optional.empty(), Game.from(game.position()).lastMove());
  }

  @Test
  void theSideIsCheckedWhenGiven() {
    assertEquals(Side.SOUTH, game.toMove());
    assertRefused(IllegalMoveException.class, "South's turn", () -> game.play(Side.NORTH, 4));
    assertEquals(Refusal.Reason.NOT_YOUR_TURN, game.refusal(Side.NORTH, 4).orElseThrow().reason());
  }

  @Test
  void undoGoesBackAMoveOrAWholeTurn() {
    assertEquals("S3 S6 N2", game.undo().toString());
    assertEquals("S3 S6", game.undoTurn().toString());
    assertEquals("S3 S6", game.undo().undoTurn().toString());
    Game start = game.undoTurn().undoTurn();
    assertEquals(0, start.moveCount());
    assertFalse(start.canUndo());
    assertRefused(TakeBackException.class, "no move", start::undo);
  }

  @Test
  void everyEarlierPositionCanBeSeen() {
    Game whole = Samples.randomGame(Rulesets.togyzkumalak().start(), 1, 1000);
    List<Move> moves = whole.moves();
    for (int i = 0; i < moves.size(); i++) {
      assertEquals(moves.get(i).before(), whole.positionAt(i));
    }
    assertEquals(whole.position(), whole.positionAt(moves.size()));
    assertRefused(IndexOutOfBoundsException.class, "after 5 moves", () -> game.positionAt(5));
    assertRefused(IndexOutOfBoundsException.class, "after -1 moves", () -> game.positionAt(-1));
  }

  @Test
  void gamesAreEqualByStartAndMoves() {
    Samples.assertValue(
        game, Samples.game("kalah", "3 6 2 1").forStudy(), game.undo(), Game.from(game.position()));
  }

  @Test
  void theOutcomeGivesScoresAndTheReason() {
    Outcome outcome = ending("kalah", "0,0,0,0,0,1:22/2,0,0,0,0,3:20/S");
    assertEquals(
        List.of(
            23, 25, Optional.of(Side.NORTH), Outcome.Reason.EMPTY_ROW, "K9a", "North wins 25-23"),
        List.of(
            outcome.score(Side.SOUTH),
            outcome.score(Side.NORTH),
            outcome.winner(),
            outcome.reason(),
            outcome.clause().id(),
            outcome.toString()));
    Samples.assertValue(
        outcome,
        ending("kalah", "0,0,0,0,0,1:22/5,0,0,0,0,0:20/S"),
        ending("kalah", "0,0,0,0,0,1:21/5,0,0,0,0,0:20/S"),
        ending("kalah", "0,0,0,0,0,1:22/4,0,0,0,0,0:20/S"));
    assertNotEquals(ending("kalah:end=mover", "0,0,0,0,0,1:22/5,0,0,0,0,0:20/S"), outcome);
  }

  @Test
  void aFinishedStartHasAnOutcomeToo() {
    for (String text : List.of("0,0:5/1,0:2/-", "1,0:5/0,0:2/-")) {
      Outcome outcome =
          Game.from(Samples.position("kalah:pits=2,end=mover,leftovers=nobody", text))
              .outcome()
              .orElseThrow();
      assertEquals("South wins 5-2 K9b", outcome + " " + outcome.clause().id());
    }
  }

  @Test
  void theSetOfSeenKeysKeepsEveryKeyAndItsOldVersions() {
    KeySet set = KeySet.of(0);
    for (int size = 1; size < 300; size++) {
      KeySet larger = set.with(size * -7919L % 1009);
      assertEquals(0, set.count(size * -7919L % 1009));
      for (int i = 0; i <= size; i++) {
        assertEquals(1, larger.count(i * -7919L % 1009));
      }
      set = larger;
    }
    assertEquals(300, set.size);
  }

  private static Outcome ending(String rules, String text) {
    return Game.from(Samples.position(rules, text)).play(6).outcome().orElseThrow();
  }
}
