package io.mancala.cli;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.solver.Budget;
import io.mancala.solver.Progress;
import io.mancala.solver.Solution;
import io.mancala.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description =
        "Find South's final margin under perfect play. Ctrl-C prints the bounds proven so far.")
final class SolveCommand extends GameCommand {
  @Mixin SolverOptions resources;

  @Option(names = "--each", description = "Also solve each move.")
  boolean each;

  @Option(names = "--line", description = "Also find a perfect line.")
  boolean line;

  @Override
  int run(Terminal terminal) throws IOException {
    Position position = oneGame(terminal).toRecord().game().position();
    AtomicBoolean cancelled = new AtomicBoolean();
    Budget budget = shared(resources.budget(), cancelled);
    Solver solver =
        resources.solver(terminal).withProgress(progress -> terminal.note(toText(progress)));
    return Interrupt.during(
        () -> cancelled.set(true),
        () -> {
          Solution solution = solver.solve(position, budget);
          JsonLine object =
              toJson(position, solution)
                  .put("rules", position.rules().id())
                  .put("position", position);
          StringJoiner text = new StringJoiner("\n").add(toText(position, solution));
          if (each) {
            List<JsonLine> values = new ArrayList<>();
            solver
                .solveMoves(position, budget)
                .forEach(
                    (pit, after) -> {
                      values.add(
                          toJson(position.play(pit), after).put("move", position.preview(pit)));
                      text.add("  " + position.preview(pit) + ": " + value(after));
                    });
            object.put("moves", values);
          }
          if (line) {
            Game perfect = solver.perfectLine(position, budget);
            object.put("line", perfect).put("lineComplete", perfect.isOver());
            text.add(
                wording.say(
                    perfect.isOver() ? "command.line" : "command.line.partial", "line", perfect));
          }
          terminal.print(json ? object : text);
          terminal.out.flush();
          return DONE;
        });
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
