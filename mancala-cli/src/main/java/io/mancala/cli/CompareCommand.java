package io.mancala.cli;

import io.mancala.Ruleset;
import io.mancala.notation.Fault;
import io.mancala.referee.Comparison;
import io.mancala.render.View;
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
    Ruleset other = ruleset(otherId);
    return eachGame(
        terminal,
        (game, number) -> {
          Comparison parting = Comparison.of(game, other).orElse(null);
          if (parting == null) {
            Optional<Fault> fault = game.replay().fault();
            terminal.print(
                json
                    ? new JsonLine()
                        .put("game", number)
                        .put("same", true)
                        .put("reason", fault.orElse(null))
                    : wording.say(
                        fault.isPresent() ? "command.both-refuse" : "command.alike",
                        "first",
                        game.rules().id(),
                        "second",
                        other.id(),
                        "n",
                        fault.map(Fault::moveNumber).orElse(0),
                        "cause",
                        fault.map(refused -> refused.message(wording)).orElse("")));
            return fault.isPresent() ? BREAKS_RULES : DONE;
          }
          terminal.print(
              json
                  ? new JsonLine()
                      .put("game", number)
                      .put("same", false)
                      .put("move", parting.moveNumber())
                      .put("first", toJson(parting.first()))
                      .put("second", toJson(parting.second()))
                  : wording.say(
                          parting.moveNumber() == 0 ? "command.part.start" : "command.part",
                          "n",
                          parting.moveNumber())
                      + toText(parting.first())
                      + toText(parting.second()));
          return DONE;
        });
  }

  private JsonLine toJson(Comparison.Branch branch) {
    return new JsonLine()
        .put("rules", branch.position().rules().id())
        .putAll(View.in(wording).of(branch.position()))
        .put("clause", branch.clause().id())
        .put("message", branch.message(wording));
  }

  private String toText(Comparison.Branch branch) {
    return "\n\n"
        + wording.say(
            "command.clause",
            "rules",
            branch.position().rules().id(),
            "id",
            branch.clause().id(),
            "text",
            branch.clause().text(wording))
        + "\n"
        + branch.position().diagram()
        + "\n"
        + branch.message(wording);
  }
}
