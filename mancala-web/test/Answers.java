import com.fasterxml.jackson.jr.ob.JSON;
import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import io.mancala.render.View;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Prints the JVM's answers that the command line has no command for, as one line of JSON for each
 * game on standard input. The arguments are the bots' seed and their budget of nodes. With no
 * arguments, it prints the presets.
 */
final class Answers {
  private Answers() {}

  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      List<String> ids = Rulesets.presets().stream().map(Ruleset::id).toList();
      System.out.println(JSON.std.asString(Map.of("presets", ids)));
      return;
    }
    long seed = Long.parseLong(args[0]);
    Budget budget = Budget.ofNodes(Long.parseLong(args[1]));
    View view = View.in(Wording.english());
    for (Transcript written : RecordReader.of(System.in, ReadOptions.defaults())) {
      Game game = written.toRecord().game();
      Map<String, Object> answers =
          Map.of(
              "botMoves",
              IntStream.rangeClosed(1, Bot.MAX_STRENGTH)
                  .map(strength -> Bot.ofStrength(strength, seed).chooseMove(game, budget))
                  .toArray(),
              "otherReadings",
              game.legalMoves().stream().map(game::preview).map(view::otherReadings).toList());
      System.out.writeBytes(JSON.std.asBytes(answers));
      System.out.println();
    }
  }
}
