package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.referee.RulesetContract;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a faulty or unusual ruleset meets. */
class BoardTest {
  /** Rules that never end, and whose every move is the given routine. */
  private record Custom(int pits, Consumer<Board> routine, ExtraState extraState)
      implements Ruleset {
    @Override
    public String id() {
      return "custom";
    }

    @Override
    public int seeds() {
      return 2;
    }

    @Override
    public List<Clause> clauses() {
      return List.of();
    }

    @Override
    public void play(Board board, int pit) {
      routine.accept(board);
    }

    @Override
    public void endIfOver(Board board) {
      LENT.add(board);
    }
  }

  private record Counters(int cellsPerSide) implements ExtraState {
    @Override
    public String write(Board board) {
      return board.extra(Side.SOUTH, 1) + "," + board.extra(Side.NORTH, 1);
    }

    @Override
    public void read(String field, Board board) {
      board.setExtra(Side.SOUTH, 1, Integer.parseInt(field));
    }
  }

  private static final List<Board> LENT = new ArrayList<>();

  private static Position start(Consumer<Board> routine) {
    return new Custom(1, routine, new Marks(Layout.of(1))).start();
  }

  @Test
  void aRulesetCannotMakeOrLoseSeeds() {
    assertRefused(
        IllegalStateException.class,
        "lifted 3",
        () -> start(board -> board.lift(0, 3, Clause.PICK)).play(1));
    assertRefused(
        IllegalStateException.class,
        "lifted 0",
        () -> start(board -> board.lift(0, 0, Clause.PICK)).play(1));
    assertRefused(
        IllegalStateException.class,
        "empty hand",
        () -> start(board -> board.drop(0, Clause.PICK)).play(1));
    assertRefused(
        IllegalStateException.class,
        "left 1 seeds",
        () -> start(board -> board.lift(0, 1, Clause.PICK)).play(1));
    assertRefused(
        IllegalStateException.class,
        "neither ended",
        () -> start(board -> board.capture(2, Side.SOUTH, Clause.PICK)).play(1));
  }

  @Test
  void aRulesetThatThrowsLeavesTheSearchBoardAsItWas() {
    SearchBoard board = SearchBoard.of(start(lent -> lent.lift(0, 1, Clause.PICK)));
    assertThrows(IllegalStateException.class, () -> board.make(1));
    assertEquals("2:0/2:0/S", board.toString());
  }

  @Test
  void aKeptBoardCannotChangeAPosition() {
    LENT.clear();
    Position start = start(board -> {});
    Position next = start.play(1);
    assertEquals(2, LENT.size());
    LENT.forEach(
        kept ->
            assertThrows(
                IndexOutOfBoundsException.class, () -> kept.capture(0, Side.SOUTH, Clause.PICK)));
    assertEquals("2:0/2:0/S 2:0/2:0/N", start + " " + next);
  }

  @Test
  void aMoveMayEndTheGameItself() {
    Outcome outcome =
        start(board -> board.end(Outcome.Reason.OTHER, Clause.RESULT))
            .preview(1)
            .outcome()
            .orElseThrow();
    assertEquals(
        List.of(Outcome.Reason.OTHER, Optional.empty(), "Draw 0-0"),
        List.of(outcome.reason(), outcome.winner(), outcome.toString()));
  }

  @Test
  void extraCellsAreMirroredWrittenAndHashed() {
    Ruleset rules = new Custom(1, board -> board.setExtra(Side.NORTH, 1, 7), new Counters(2));
    Position position = Position.parse(rules, "2:0/2:0/S/5").play(1);
    assertEquals("2:0/2:0/N/5,7 2:0/2:0/S/7,5", position + " " + position.mirrored());
    assertEquals(position.key(), SearchBoard.of(position).key());
    assertFalse(position.isMarked(Side.SOUTH, 1));
    assertRefused(
        IndexOutOfBoundsException.class,
        "no extra cell -1",
        () -> start(board -> board.extra(Side.SOUTH, -1)).play(1));
  }

  @Test
  void theBoardsSizeIsLimited() {
    assertEquals(64, new Custom(16, board -> {}, new Counters(16)).start().seedsInPlay());
    for (Custom rules :
        List.of(
            new Custom(17, board -> {}, new Counters(0)),
            new Custom(0, board -> {}, new Counters(0)),
            new Custom(1, board -> {}, new Counters(17)),
            new Custom(1, board -> {}, new Counters(-1)))) {
      assertRefused(LimitExceededException.class, "limits", rules::start);
    }
  }

  @Test
  void theDefaultsForbidNothing() {
    Position start = start(board -> {});
    assertTrue(start.rules().allowsCounting() && start.rules().allowsTakeBacks());
    assertEquals(Clause.PICK, start.rules().restriction(start.scratch(), 1));
  }

  @Test
  void theContractNamesTheBrokenPromise() {
    assertRefused(
        AssertionError.class,
        "mirroring commutes",
        () ->
            RulesetContract.check(
                start(
                    board -> {
                      board.lift(0, 1, Clause.PICK);
                      board.drop(1, Clause.PICK);
                    }),
                1,
                1));
    Clause unlisted = Clause.of("X9", "x", "X.");
    assertRefused(
        AssertionError.class,
        "clauses() lists X9",
        () -> RulesetContract.check(start(board -> board.skip(0, unlisted)).rules()));
  }
}
