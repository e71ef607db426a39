package io.mancala.cli;

import io.mancala.referee.Conformance;
import picocli.CommandLine.Command;

@Command(
    name = "conformance",
    description = "Print the conformance rows: all, or those of --rules and --from.")
final class ConformanceCommand extends Subcommand {
  @Override
  int run(Terminal terminal) {
    String id = rules().id();
    String start = start().toString();
    Conformance.file()
        .lines()
        .forEach(
            line -> {
              String[] cells = line.split("\t", -1);
              boolean wanted =
                  (rulesId == null || cells[0].equals(id))
                      && (from == null || cells[1].equals(start));
              if (line.startsWith("#") ? !json : wanted) {
                terminal.print(
                    json
                        ? new JsonLine()
                            .put("rules", cells[0])
                            .put("start", cells[1])
                            .put("moves", cells[2])
                            .put("end", cells[3])
                            .put("clause", cells[4])
                        : line);
              }
            });
    return DONE;
  }
}
