package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Ruleset;
import io.mancala.bot.Weights;
import io.mancala.solver.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "learn",
    description = "Learn to play some rules, and write the weights for --weights.")
final class LearnCommand extends Subcommand {
  private static final double USUAL_SECONDS = 60;

  @Parameters(
      paramLabel = "FILE",
      description = "The file to write. Only weights for the same rules are replaced.")
  Path file = Path.of("");

  @Option(names = "--time", paramLabel = "SECONDS", description = "How long to learn. Default: 60.")
  @Nullable Double seconds;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Learn from this many positions, which gives the same weights every time.")
  @Nullable Long nodes;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  long seed = 1;

  @Override
  int run(Terminal terminal) throws IOException {
    Ruleset rules = rules();
    AtomicBoolean stopped = new AtomicBoolean();
    Budget limit = nodes == null ? Budget.unlimited() : Budget.ofNodes(nodes);
    Budget budget =
        (seconds == null && nodes != null
                ? limit
                : limit.withTime(SolverOptions.duration(seconds == null ? USUAL_SECONDS : seconds)))
            .withCancellation(stopped::get);
    requireRoom(rules);
    return Interrupt.during(
        () -> stopped.set(true),
        () -> {
          try (ProgressBar bar = new ProgressBar(terminal)) {
            Weights weights = Weights.learn(rules, budget, seed, bar);
            // Something else may have taken the name while this run was learning.
            requireRoom(rules);
            Terminal.save(file, weights.write());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
          terminal.print(
              json
                  ? new JsonLine().put("rules", rules.id()).put("file", file.toString())
                  : wording.say("command.wrote", "file", file));
          return DONE;
        });
  }

  /** Refuses a file that cannot be written, or that holds anything but weights for these rules. */
  private void requireRoom(Ruleset rules) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null
        || Files.isDirectory(file)
        || !Files.isDirectory(folder)
        || !Files.isWritable(folder)) {
      throw new MancalaException(
          "cannot write " + file + ": name a file in a folder that you can write to");
    }
    if (Files.isRegularFile(file) && Files.size(file) > 0) {
      try (InputStream in = Files.newInputStream(file)) {
        WeightsOption.parse(rules, in);
      } catch (NotationException e) {
        throw new MancalaException(
            file + " exists and is not weights for " + rules.id() + "; choose another name");
      }
    }
  }
}
