package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import io.mancala.rules.Rulesets;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchBoardTest {
  /** The counts are those of girving/kalah, CMancala, jkgp and Aalina. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          kalah                           | 0 | 1
          kalah                           | 9 | 2743126
          boqi                            | 8 | 961846
          kalah-standard                  | 9 | 2763490
          kalah-standard:seeds=6          | 8 | 962153
          kalah-standard:pits=4,seeds=3   | 11 | 340951
          kalah-standard:pits=12,seeds=12 | 4 | 18921
          oware                           | 8 | 711414
          """)
  void perftAgreesWithOtherPrograms(String rules, int depth, long nodes) {
    assertEquals(nodes, SearchBoard.of(Rulesets.parse(rules).start()).perft(depth));
  }

  @Test
  void perftDepthIsLimited() {
    SearchBoard board = SearchBoard.of(Rulesets.kalah().withPits(1).start());
    assertEquals(0, board.perft(1000));
    assertRefused(LimitExceededException.class, "1001", () -> board.perft(1001));
    assertRefused(LimitExceededException.class, "-1", () -> board.perft(-1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kalah", "kalah:lap=skip", "oware"})
  void noMisuseLeavesItCorrupt(String rules) {
    Game game = Samples.game(rules, "1");
    SearchBoard board = SearchBoard.of(game);
    assertRefused(IllegalStateException.class, "no move to unmake", board::unmake);
    board.make(1);
    assertRefused(IllegalMoveException.class, "South's pit 1 is empty", () -> board.make(1));
    assertEquals(
        List.of(1, 0, 5, false, true, false),
        List.of(
            board.depth(),
            board.seeds(Side.NORTH, 1),
            board.seeds(Side.NORTH, 2),
            board.isOver(),
            board.isToMove(Side.SOUTH),
            board.isToMove(Side.NORTH)));
    board.make(2);
    board.unmakeAll();
    assertThrows(IllegalStateException.class, board::unmake);
    assertEquals(
        List.of(game.position(), game.rules(), 0),
        List.of(board.position(), board.rules(), board.depth()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kalah", "kgp", "oware", "togyzkumalak"})
  void unmakingRestoresBothStoresAtEveryMove(String rules) {
    Game game = Samples.randomGame(Rulesets.parse(rules).start(), 1, 40);
    SearchBoard board = SearchBoard.of(game.positionAt(0));
    game.moves().forEach(move -> board.make(move.pit()));
    for (int at = game.moveCount() - 1; at >= 0; at--) {
      board.unmake();
      for (Side side : Side.values()) {
        assertEquals(game.positionAt(at).store(side), board.store(side));
      }
    }
  }

  @Test
  void aFinishedPositionHasNoMoves() {
    SearchBoard board =
        SearchBoard.of(Samples.position("kalah", "0,0,0,0,0,0:29/0,0,0,0,0,0:19/-"));
    assertTrue(board.isOver());
    assertThrows(IllegalStateException.class, board::toMove);
    assertRefused(IllegalMoveException.class, "over", () -> board.make(1));
  }

  @Test
  void everyPackedPresetHasATunedBoardThatTakesOnlyItsOwnPositions() {
    Position other = Rulesets.kalah().withSeeds(5).start();
    for (Ruleset rules : Rulesets.presets()) {
      assertEquals(
          rules.id().matches("mangala|ouri") || rules.getClass().getName().contains(".games."),
          SearchBoard.of(rules.start()) instanceof RoutineBoard);
      assertRefused(IllegalArgumentException.class, "kalah:seeds=5", () -> rules.tunedBoard(other));
    }
    assertThrows(IllegalArgumentException.class, () -> new example.Mangala().tunedBoard(other));
  }

  @Test
  void aPlayoutStartsFromTheCurrentMoveAndLeavesItInPlace() {
    SearchBoard board = SearchBoard.of(Samples.position("kalah:pits=2", "0,3:0/1,0:0/S"));
    Set<Integer> margins =
        LongStream.range(0, 50).mapToObj(board::playout).collect(Collectors.toSet());
    assertEquals(Set.of(-2), margins);
    SearchBoard opening = SearchBoard.of(Rulesets.kalah().start());
    opening.make(3);
    assertTrue(LongStream.range(0, 50).mapToObj(opening::playout).distinct().count() > 10);
    assertEquals("4,4,0,5,5,5:1/4,4,4,4,4,4:0/S", opening.toString());
    opening.unmake();
    assertEquals(Rulesets.kalah().start(), opening.position());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kalah",
        "boqi",
        "oware",
        "kgp",
        "avalanche",
        "togyzkumalak",
        "oware:pits=8",
        "sungka",
        "manchester",
        "kalah:seeds=40",
        "congkak",
        "o-an-quan",
        "pallanguzhi",
        "ayoayo",
        "nam-nam",
        "ouri",
        "bohnenspiel"
      })
  void makingAndUnmakingAllocatesNothing(String rules) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    SearchBoard board = SearchBoard.of(Rulesets.parse(rules).start());
    board.perft(5);
    long before = threads.getCurrentThreadAllocatedBytes();
    long moves = board.perft(5) + board.perft(6);
    assertTrue(threads.getCurrentThreadAllocatedBytes() - before < moves / 2);
  }
}
