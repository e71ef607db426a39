package io.mancala.cli;

import io.mancala.Ruleset;
import io.mancala.notation.ReadOptions;
import io.mancala.referee.Identification;
import io.mancala.referee.Ruling;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "identify",
    description = "Work out which options of Kalah or Oware a game was played under.")
final class IdentifyCommand extends GameCommand {
  @Mixin ClaimOptions claims;

  @Override
  ReadOptions readOptions() {
    return claims.addTo(super.readOptions());
  }

  @Override
  int run(Terminal terminal) throws IOException {
    return eachGame(
        terminal,
        (game, number) -> {
          Identification found = Identification.of(game);
          List<String> ids = found.rulesets().stream().map(Ruleset::id).toList();
          if (json) {
            terminal.print(
                new JsonLine()
                    .put("game", number)
                    .put(
                        "nearest",
                        found.nearest().stream().map(near -> near.ruleset().id()).toList())
                    .put("fitting", ids)
                    .put(
                        "options",
                        found.findings().stream()
                            .map(
                                finding ->
                                    new JsonLine()
                                        .put("option", finding.option())
                                        .put("tested", finding.isTested())
                                        .put("fitting", finding.fitting())
                                        .put("ruledOut", finding.ruledOut()))
                            .toList()));
          } else if (ids.isEmpty()) {
            terminal.print(
                wording.say("command.none-fit", "rules", game.rules().id())
                    + "\n"
                    + Ruling.on(game).toString(wording));
          } else {
            terminal.print(found.toString(wording));
          }
          return ids.isEmpty() ? BREAKS_RULES : DONE;
        });
  }
}
