package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.notation.Notation;
import io.mancala.notation.Transcript;
import io.mancala.referee.RulesetContract;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.ReviewedMove;
import io.mancala.tutor.Tutor;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right answers, one option or one large store away from the usual board. */
class UnusualBoardsTest {
  /** Ayo's relay, with no store sown: it can go round for ever. */
  private record Endless() implements Ruleset {
    @Override
    public String id() {
      return "endless";
    }

    @Override
    public int pits() {
      return 2;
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
      for (int cell = board.pit(board.toMove(), pit); board.seeds(cell) > 0; ) {
        board.lift(cell, board.seeds(cell), Clause.PICK);
        while (board.inHand() > 0) {
          cell = board.nextPit(cell);
          board.drop(cell, Clause.PICK);
        }
      }
    }

    @Override
    public void endIfOver(Board board) {}
  }

  @Test
  void aStoreOf256DoesNotSpillIntoAPit() {
    assertEquals(
        -2,
        Solver.create()
            .solve(Samples.position("kalah:seeds=43", "0,0,0,1,0,1:255/0,0,0,2,2,0:255/S"))
            .value());
  }

  @Test
  void largeStoresChangeNeitherAProofNorAnEstimate() {
    Game large = Game.from(Samples.position("kalah:seeds=11", "3,3,3,3,3,3:48/3,3,3,3,3,3:48/S"));
    Game small = Game.from(Rulesets.parse("kalah:seeds=3").start());
    assertEquals("+2", Tutor.create().hint(large).margin().toString());
    assertEquals(
        AlphaBeta.create().estimate(small, Budget.ofDepth(1)),
        AlphaBeta.create().estimate(large, Budget.ofDepth(1)));
  }

  @Test
  void aSwapBehindALongTurnDoesNotOutlastTheBudget() {
    assertFalse(
        Solver.create()
            .solve(Rulesets.parse("sungka:pie=on").start(), Budget.ofNodes(1000))
            .isExact());
  }

  @Test
  void aWorseMoveIsNotCalledBetter() {
    Game game =
        Notation.NATIVE.readMoves(
            Samples.position("kalah:pits=4,seeds=2,capture=none", "4,0,0,0:0/0,0,0,6:0/N"),
            "N4 S3 N1 S4 N2 S1 N3 S3 N4 N1 S2 N2 S4 N2 S3 N1 S4");
    ReviewedMove fourth =
        Tutor.create()
            .withSolver(Solver.create().withThreads(1))
            .withBudget(Budget.ofNodes(300))
            .review(game)
            .moves()
            .get(3);
    assertNotEquals(Optional.of(1), fourth.better().map(Move::pit), fourth.toString());
  }

  @Test
  void aMoveThatNeverEndsIsStoppedAndNamed() {
    Position start = new Endless().start();
    String named = "in 2,2:0/2,2:0/S does not end";
    assertRefused(LimitExceededException.class, "endless: pit 1 " + named, () -> start.play(1));
    assertRefused(
        LimitExceededException.class, named, () -> Bot.of(Level.HARD).chooseMove(Game.from(start)));
    assertRefused(AssertionError.class, named, () -> RulesetContract.check(start.rules()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boqi | Kalah | true
          kalah:pits=8,seeds=8,capture=occupied | kalah | true
          boqi:seeds=5 | boqi | true
          boqi:capture=occupied | kalah-standard | true
          kalah | boqi | false
          oware | kalah | false
          """)
  void aVariantTagMayNameTheFamilyOfTheRules(String rules, String variant, boolean agree) {
    String text = "[Rules \"" + rules + "\"] [Variant \"" + variant + "\"] 1";
    if (agree) {
      assertEquals(Rulesets.parse(rules), Transcript.parse(text).rules());
    } else {
      assertRefused(NotationException.class, "contradicts", () -> Transcript.parse(text));
    }
  }
}
