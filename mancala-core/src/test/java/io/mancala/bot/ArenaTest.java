package io.mancala.bot;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Position;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Termination;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ArenaTest {
  private static final Position START = Rulesets.kalah().start();
  private static final Budget BUDGET = Budget.ofNodes(500);
  private static final Arena ARENA = Arena.of(START, BUDGET);
  private static final Bot FIRST_PIT = (game, budget) -> game.legalMoves().get(0);
  private static final Bot THROWS =
      (game, budget) -> {
        throw new StackOverflowError("\"]\n" + "x".repeat(GameRecord.MAX_LENGTH));
      };

  @Test
  void aBotThatThrowsLosesEachGameAndItsRecordSaysWhy() {
    List<GameRecord> records = new ArrayList<>();
    Match match = ARENA.match(THROWS, FIRST_PIT, 2, records::add);
    assertEquals(List.of(4, 4, 4), List.of(match.losses(), match.forfeits(), records.size()));
    assertEquals(match, Match.play(START, THROWS, FIRST_PIT, BUDGET, 2));
    assertEquals(0, Match.play(START, FIRST_PIT, THROWS, BUDGET, 2).forfeits());
    for (GameRecord record : records) {
      assertEquals("second", record.tags().get(record.winner().orElseThrow().toString()));
      assertTrue(reason(record).startsWith("failed: java.lang.StackOverflowError"));
      assertEquals(record, GameRecord.parse(record.write()));
    }
  }

  @Test
  void anIllegalMoveLoses() {
    GameRecord record = ARENA.game(0, FIRST_PIT, (game, budget) -> 7);
    assertEquals(Optional.of(Side.SOUTH), record.winner());
    assertTrue(reason(record).startsWith("illegal move 7: "), reason(record));
  }

  @Test
  void aBotThatNeverAnswersLosesOnTime() {
    Semaphore never = new Semaphore(0);
    Bot hangs =
        (game, budget) -> {
          never.acquireUninterruptibly();
          return 1;
        };
    Arena brief = Arena.of(START, Budget.ofTime(Duration.ofMillis(5))).withGrace(Duration.ZERO);
    GameRecord record = brief.game(0, hangs, hangs);
    never.release();
    assertEquals(Optional.of(Termination.TIME), record.termination());
    assertEquals(Optional.of(record.game().toMove().opponent()), record.winner());
    assertEquals("no move within 5 ms", reason(record));
    assertRefused(
        IllegalArgumentException.class, "grace", () -> brief.withGrace(Duration.ofNanos(-1)));
  }

  @Test
  void aSeedFixesTheOpeningOfBothGamesOfAPair() {
    List<GameRecord> records = new ArrayList<>();
    ARENA.withSeed(7).match(FIRST_PIT, FIRST_PIT, 1, records::add);
    assertEquals(records.get(0).game(), records.get(1).game());
    assertEquals(records.get(0).game(), ARENA.withSeed(7).game(0, FIRST_PIT, FIRST_PIT).game());
    assertNotEquals(records.get(0).game(), ARENA.game(0, FIRST_PIT, FIRST_PIT).game());
  }

  @Test
  void aBotThatIsStoppedForfeitsNothing() {
    AtomicBoolean stopped = new AtomicBoolean();
    Bot stops =
        (game, budget) -> {
          stopped.set(true);
          return -1;
        };
    assertFalse(
        Arena.of(START, BUDGET.withCancellation(stopped::get)).game(0, stops, stops).isOver());
  }

  private static String reason(GameRecord record) {
    return record.tags().getOrDefault(Arena.FORFEIT, "");
  }
}
