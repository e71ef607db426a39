package io.mancala.cli;

import io.mancala.Clause;
import io.mancala.Position;
import io.mancala.render.View;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(name = "rules", description = "Print the rules, options applied.")
final class RulesCommand extends Subcommand {
  @Override
  int run(Terminal terminal) {
    Position start = start();
    List<Clause> clauses =
        Stream.concat(Clause.general().stream(), rules().clauses().stream()).toList();
    if (json) {
      terminal.print(new JsonLine().putAll(View.in(wording).of(rules())).put("start", start));
    } else {
      terminal.print(rules().id() + "\n\n" + start.diagram() + "\n");
      clauses.forEach(
          clause ->
              terminal.print(
                  String.format(
                      Locale.ROOT,
                      "%-5s%s",
                      clause.id(),
                      clause
                          .text(wording)
                          .replaceAll("(.{1,75})( |$)", "$1\n     ")
                          .stripTrailing())));
    }
    return DONE;
  }
}
