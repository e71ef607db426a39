import com.fasterxml.jackson.jr.ob.JSON;
import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import io.mancala.render.View;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.Lesson;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Prints the JVM's answers as one line of JSON for each game on standard input. The arguments are a
 * seed and a budget of nodes. With no arguments, it prints the presets.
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
              "rules",
              view.of(game.rules()),
              "state",
              view.of(game),
              "moves",
              game.legalMoves().stream().map(game::preview).map(view::of).toList(),
              "otherReadings",
              game.legalMoves().stream().map(game::preview).map(view::otherReadings).toList(),
              "botMoves",
              IntStream.rangeClosed(1, Bot.MAX_STRENGTH)
                  .map(strength -> Bot.ofStrength(strength, seed).chooseMove(game, budget))
                  .toArray(),
              "hint",
              view.of(tutor(budget).hint(game)),
              "values",
              view.of(game, tutor(budget).values(game)).get("values"),
              "review",
              view.of(tutor(budget).review(game).forSide(Side.SOUTH)),
              "puzzles",
              Tutor.create().puzzles(game.rules(), Puzzle.Theme.CAPTURE, 1, 1, seed).stream()
                  .map(view::of)
                  .toList(),
              "lesson",
              view.of(Lesson.of(game.rules())));
      System.out.writeBytes(JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).asBytes(answers));
      System.out.println();
    }
  }

  /** A browser's search has one thread. */
  private static Tutor tutor(Budget budget) {
    return Tutor.create().withSolver(Solver.create().withThreads(1)).withBudget(budget);
  }
}
