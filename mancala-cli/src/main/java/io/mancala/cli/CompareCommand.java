package io.mancala.cli;

import io.mancala.Ruleset;
import io.mancala.notation.Fault;
import io.mancala.referee.Comparison;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    description = "Find where a game first goes differently under other rules.")
final class CompareCommand extends GameCommand {
  @Option(names = "--with", required = true, paramLabel = "ID", description = "The other rules.")
  String otherId = "";

  @Override
  int run(Terminal terminal) throws IOException {
    Ruleset other = Rulesets.parse(otherId);
    return eachGame(
        terminal,
        (game, number) -> {
          Comparison parting = Comparison.of(game, other).orElse(null);
          if (parting == null) {
            Optional<Fault> fault = game.replay().fault();
            terminal.print(
                json
                    ? new Json()
                        .put("game", number)
                        .put("same", true)
                        .put("reason", fault.orElse(null))
                    : game.rules().id()
                        + " and "
                        + other.id()
                        + fault
                            .map(refused -> " agree, and both refuse " + refused)
                            .orElse(" play this game alike")
                        + ".");
            return fault.isPresent() ? BREAKS_RULES : DONE;
          }
          terminal.print(
              json
                  ? new Json()
                      .put("game", number)
                      .put("same", false)
                      .put("move", parting.moveNumber())
                      .put("first", toJson(parting.first()))
                      .put("second", toJson(parting.second()))
                  : "The rules part at "
                      + (parting.moveNumber() == 0 ? "the start" : "move " + parting.moveNumber())
                      + "."
                      + toText(parting.first())
                      + toText(parting.second()));
          return DONE;
        });
  }

  private static Json toJson(Comparison.Branch branch) {
    return new Json()
        .put("rules", branch.position().rules().id())
        .putPosition(branch.position())
        .put("clause", branch.clause().id())
        .put("message", branch.message());
  }

  private static String toText(Comparison.Branch branch) {
    return "\n\n"
        + branch.position().rules().id()
        + ", clause "
        + branch.clause().id()
        + ": "
        + branch.clause().text()
        + "\n"
        + branch.position().diagram()
        + "\n"
        + branch.message();
  }
}
