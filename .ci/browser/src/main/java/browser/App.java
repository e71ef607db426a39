package browser;

import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.notation.GameRecord;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.tutor.Tutor;
import java.util.Locale;

/** Prints what must be the same on the JVM and in JavaScript: games, records and hints. */
public final class App {
  public static void main(String[] args) {
    Budget budget = Budget.ofNodes(300);
    Tutor tutor = Tutor.create().withBudget(Budget.ofNodes(2000));
    for (Ruleset rules : Rulesets.presets()) {
      Game game = Game.from(rules.start());
      while (!game.isOver() && game.moveCount() < 200) {
        if (game.moveCount() % 20 == 5) {
          System.out.println(tutor.hint(game));
        }
        Level level = Level.values()[game.moveCount() % Level.values().length];
        game = game.play(Bot.of(level, 1).chooseMove(game, budget));
      }
      String record = GameRecord.of(game).withTag("Event", "播棋").write();
      System.out.println(record + GameRecord.parse(record).game().position().key());
      Wording chinese = Wording.of(Locale.SIMPLIFIED_CHINESE);
      game.outcome().ifPresent(outcome -> System.out.println(outcome.toString(chinese)));
    }
    for (String tag : Wording.english().say("shipped").split(" ")) {
      Wording you = Wording.of(new Locale(tag)).addressing(Side.SOUTH);
      for (int seeds : new int[] {0, 1, 3, 12, 21, 1_000_000}) {
        System.out.println(you.say("play.capture", "side", Side.SOUTH, "pit", 1, "seeds", seeds));
      }
    }
  }
}
