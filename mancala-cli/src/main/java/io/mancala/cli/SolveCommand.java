package io.mancala.cli;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Analysis;
import io.mancala.solver.Budget;
import io.mancala.solver.Progress;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description =
        "Find South's final margin under perfect play. Ctrl-C prints the bounds proven so far.")
final class SolveCommand extends GameCommand {
  private static final long ESTIMATE_NODES = 500_000;

  @Mixin SolverOptions resources;

  @Option(names = "--each", description = "Also solve each move.")
  boolean each;

  @Option(names = "--line", description = "Also find a perfect line.")
  boolean line;

  @Override
  int run(Terminal terminal) throws IOException {
    Game game = oneGame(terminal).toRecord().game();
    Position position = game.position();
    AtomicBoolean cancelled = new AtomicBoolean();
    Budget budget = shared(resources.budget(), cancelled);
    Solver solver =
        resources.solver(terminal).withProgress(progress -> terminal.note(toText(progress)));
    return Interrupt.during(
        () -> cancelled.set(true),
        () -> {
          Solution solution = solver.solve(game, each ? half(budget) : budget);
          JsonLine object =
              toJson(position, solution)
                  .put("rules", position.rules().id())
                  .put("position", position);
          StringJoiner text = new StringJoiner("\n").add(toText(position, solution));
          if (!solution.isExact()) {
            estimate(game, solution, object, text);
          }
          if (each) {
            List<JsonLine> values = new ArrayList<>();
            solver
                .solveMoves(game, budget)
                .forEach(
                    (pit, after) -> {
                      values.add(
                          toJson(game.play(pit).position(), after)
                              .put("move", position.preview(pit)));
                      text.add("  " + position.preview(pit) + ": " + value(after));
                    });
            object.put("moves", values);
          }
          if (line) {
            Game whole = solver.perfectLine(game, budget);
            String perfect =
                whole.moves().stream()
                    .skip(game.moveCount())
                    .map(Move::toString)
                    .collect(Collectors.joining(" "));

            object.put("line", perfect).put("lineComplete", whole.isOver());
            if (!perfect.isEmpty()) {
              String key = whole.isOver() ? "command.line" : "command.line.partial";
              text.add(wording.say(key, "line", perfect));
            }
          }
          terminal.print(json ? object : text);
          terminal.out.flush();
          return DONE;
        });
  }

  /** Leaves time for the moves, however hard their position is. */
  private Budget half(Budget budget) {
    return resources.seconds == null ? budget : budget.withTime(budget.time().dividedBy(2));
  }

  /** Adds what a short search makes of a position that is not solved. */
  private void estimate(Game game, Solution solution, JsonLine object, StringJoiner text) {
    Analysis guess =
        AlphaBeta.create()
            .analyse(game, Budget.ofNodes(Math.min(resources.budget().nodes(), ESTIMATE_NODES)));
    int margin = Math.max(solution.lower(), Math.min(solution.upper(), guess.margin()));
    boolean wins = solution.sureLead(game.toMove()) > 0;
    Move move = game.preview(wins ? solution.safeMove().orElseThrow() : guess.line().get(0));
    object.put("estimate", margin).put("estimatedBest", move);
    text.add(wording.say("command.estimate", "value", signed(margin), "move", move));
  }

  /** Returns a budget for each call to the solver, such that all of them keep to the whole. */
  private Budget shared(Budget whole, AtomicBoolean cancelled) {
    long began = System.nanoTime();
    long nanos = whole.time().toNanos();
    int calls = 1 + (each ? 1 : 0) + (line ? 1 : 0);
    return whole
        .withNodes(resources.nodes == null ? whole.nodes() : Math.max(1, whole.nodes() / calls))
        .withCancellation(() -> cancelled.get() || System.nanoTime() - began >= nanos);
  }

  private static @Nullable Move best(Position position, Solution solution) {
    return solution.bestMove().isPresent()
        ? position.preview(solution.bestMove().getAsInt())
        : null;
  }

  private static JsonLine toJson(Position position, Solution solution) {
    return new JsonLine()
        .put("value", solution.isExact() ? solution.value() : null)
        .put("best", best(position, solution))
        .put("exact", solution.isExact())
        .put("lower", solution.lower())
        .put("upper", solution.upper());
  }

  private String toText(Position position, Solution solution) {
    Move best = best(position, solution);
    String key =
        !solution.isExact()
            ? "command.unsolved"
            : best == null ? "command.solved.over" : "command.solved";
    return wording.say(key, "value", value(solution), "move", String.valueOf(best));
  }

  private String toText(Progress progress) {
    return wording.say(
        "command.progress",
        "seconds",
        progress.elapsed().toSeconds(),
        "nodes",
        progress.nodes(),
        "value",
        value(progress.bounds()));
  }

  private String value(Solution solution) {
    return solution.isExact()
        ? solution.toString()
        : wording.say(
            "command.between",
            "lower",
            signed(solution.lower()),
            "upper",
            signed(solution.upper()));
  }

  private static String signed(int margin) {
    return (margin > 0 ? "+" : "") + margin;
  }
}
