package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.rules.Rulesets;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** What a game keeps between runs, and shows between moves. */
class SavedStateTest {
  private static Object copy(Object value) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
  }

  @Test
  void rulesPositionsGamesAndRecordsComeBackEqual() throws IOException, ClassNotFoundException {
    for (Ruleset rules : Rulesets.presets()) {
      Game game = Samples.randomGame(rules.start(), 1, 300);
      List<Object> state =
          List.of(rules, game.position(), game, GameRecord.of(game).withComment(1, "a } remark"));
      assertEquals(state, copy(state));
    }
    assertTrue(((Game) copy(Samples.game("boqi", "1").forStudy())).canUndo());
  }

  @Test
  void aRecordForStudyCanStillUndo() throws IOException, ClassNotFoundException {
    assertTrue(
        ((GameRecord) copy(GameRecord.of(Samples.game("boqi", "1").forStudy()))).game().canUndo());
  }

  @Provide
  Arbitrary<Game> games() {
    return Generators.wholeGames();
  }

  @Property(seed = "1")
  void aFinishedPositionKeepsItsEnding(@ForAll("games") Game game)
      throws IOException, ClassNotFoundException {
    Generators.cover(
        "a majority", 10, game.outcome().orElseThrow().reason() == Outcome.Reason.MAJORITY);
    assertKeepsItsEnding(game);
  }

  @Test
  void soDoesOneThatEndsByRepetitionOrWithinAUsersMove()
      throws IOException, ClassNotFoundException {
    assertKeepsItsEnding(
        Notation.NATIVE.readMoves(Samples.position("oware:pits=2", "0,1:7/0,1:7/S"), "2 2 1 1"));
    assertKeepsItsEnding(Game.from(new Sudden().start()).play(1));
  }

  private static void assertKeepsItsEnding(Game game) throws IOException, ClassNotFoundException {
    SearchBoard board = SearchBoard.of(game.positionAt(0));
    game.moves().forEach(move -> board.make(move.pit()));
    assertEquals(game.outcome(), board.position().outcome());
    assertEquals(game.outcome(), SearchBoard.of(game).position().outcome());
    assertEquals(game.outcome(), ((Position) copy(game.position())).outcome());
  }

  /** The first move ends the game, and leaves no sign of that on the board. */
  private record Sudden() implements Ruleset, Serializable {
    @Override
    public String id() {
      return "sudden";
    }

    @Override
    public int pits() {
      return 1;
    }

    @Override
    public int seeds() {
      return 1;
    }

    @Override
    public List<Clause> clauses() {
      return List.of(Clause.of("X1", "any move ends it", "Any move ends the game."));
    }

    @Override
    public void play(Board board, int pit) {
      board.end(Outcome.Reason.OTHER, clauses().get(0));
    }

    @Override
    public void endIfOver(Board board) {}
  }

  @Test
  void framesKeepEverySeedAndEndOnThePosition() {
    for (Ruleset rules : Rulesets.presets()) {
      int seeds = rules.start().seedsInPlay();
      for (Move move : Samples.randomGame(rules.start(), 2, 300).moves()) {
        List<StepFrame> frames = move.frames();
        frames.forEach(
            frame -> assertEquals(seeds, frame.hand() + Arrays.stream(frame.counts()).sum()));
        assertEquals(
            Arrays.toString(move.after().counts()),
            Arrays.toString(frames.get(frames.size() - 1).counts()));
      }
    }
  }

  @Test
  void undoingToASideTakesBackItsLastMoveAndTheReplies() {
    Game game = Samples.game("kalah", "3 6 2 1");
    assertEquals(
        List.of("S3", "S3 S6 N2"),
        List.of(game.undoTo(Side.SOUTH).toString(), game.undoTo(Side.NORTH).toString()));
    assertEquals(
        List.of(true, false),
        Arrays.stream(Side.values()).map(Samples.game("kalah", "1")::canUndoTo).toList());
  }
}
