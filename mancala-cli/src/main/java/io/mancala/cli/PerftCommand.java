package io.mancala.cli;

import io.mancala.Position;
import io.mancala.SearchBoard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "perft", description = "Count the move sequences of a given length.")
final class PerftCommand extends Subcommand {
  @Option(
      names = "--depth",
      required = true,
      paramLabel = "N",
      description = "The number of moves.")
  int depth;

  @Override
  int run(Terminal terminal) {
    Position start = start();
    long nodes = SearchBoard.of(start).perft(depth);
    terminal.print(
        json
            ? new JsonLine()
                .put("rules", start.rules().id())
                .put("depth", depth)
                .put("nodes", nodes)
            : nodes);
    return DONE;
  }
}
