package example;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Samples;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import io.mancala.referee.RulesetContract;
import io.mancala.render.GamePage;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MangalaTest {
  private final Ruleset rules = new Mangala();

  @Test
  void keepsTheContract() {
    assertDoesNotThrow(() -> RulesetContract.check(rules));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          4,4,4,4,4,4:0/4,4,4,4,4,4:0/S | 4 | 4,4,4,1,5,5:1/4,4,4,4,4,4:0/S
          1,1,0,0,0,4:0/4,3,4,4,4,4:0/S | 6 | 1,1,0,0,0,1:5/5,0,4,4,4,4:0/N
          1,0,0,0,0,4:0/4,4,4,4,7,4:0/S | 1 | 0,0,0,0,0,4:8/4,4,4,4,0,4:0/N
          1,0,0,0,0,4:0/4,4,4,4,0,4:0/S | 1 | 0,1,0,0,0,4:0/4,4,4,4,0,4:0/N
          0,0,0,0,0,1:9/1,2,0,0,0,0:9/S | 6 | 0,0,0,0,0,0:13/0,0,0,0,0,0:9/-
          """)
  void playsByItsRules(String before, int pit, String after) {
    assertEquals(after, Position.parse(rules, before).play(pit).toString());
  }

  @Test
  void getsUndoRecordsBotsSolverAndPicturesForFree() {
    Game game = Game.from(rules.start());
    while (!game.isOver()) {
      game = game.play(Bot.of(Level.MEDIUM, 1).chooseMove(game));
    }
    ReadOptions options =
        ReadOptions.defaults()
            .withResolver(id -> id.equals("mangala") ? rules : Rulesets.parse(id));
    GameRecord record = GameRecord.of(game);
    assertEquals(record, GameRecord.parse(record.write(), options));
    Position late = game.undo().undo().undo().position();
    assertEquals(Samples.minimax(late), Solver.create().solve(late).value());
    assertTrue(GamePage.of(record).contains("M5"));
  }

  @Test
  void staysItselfBesideTheShippedGameOfThatId() {
    Ruleset shipped = Rulesets.parse("mangala");
    assertNotEquals(shipped, rules);
    for (long seed = 0; seed < 200; seed++) {
      Game mine = Samples.randomGame(rules.start(), seed, 1000);
      assertEquals(
          Samples.randomGame(shipped.start(), seed, 1000).position().toString(),
          mine.position().toString());
      String record = GameRecord.of(mine).write();
      assertEquals(mine, GameRecord.parse(record, ReadOptions.defaults().withRules(rules)).game());
      assertEquals(
          mine, GameRecord.parse(record, ReadOptions.defaults().withResolver(id -> rules)).game());
    }
    assertEquals(
        "If the last seed falls into your store, move again.",
        rules.clauses().get(1).text(Wording.english()));
  }
}
