package io.mancala.cli;

import io.mancala.Ruleset;
import io.mancala.notation.ReadOptions;
import io.mancala.referee.Identification;
import io.mancala.referee.Ruling;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "identify", description = "Work out which Kalah options a game was played under.")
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
          List<String> ids = found.fitting().stream().map(Ruleset::id).toList();
          if (json) {
            terminal.print(
                new Json()
                    .put("game", number)
                    .put("fitting", ids)
                    .put(
                        "options",
                        found.findings().stream()
                            .map(
                                finding ->
                                    new Json()
                                        .put("option", finding.option())
                                        .put("tested", finding.isTested())
                                        .put("fitting", finding.fitting())
                                        .put("ruledOut", finding.ruledOut()))
                            .toList()));
          } else if (ids.isEmpty()) {
            terminal.print(
                "No combination of options fits on the board of "
                    + game.rules().id()
                    + ".\n"
                    + Ruling.on(game));
          } else {
            terminal.print(
                "Combinations of options that fit: "
                    + ids.size()
                    + ". The nearest is "
                    + ids.get(0)
                    + ".");
            found.findings().forEach(finding -> terminal.print("  " + finding));
          }
          return ids.isEmpty() ? BREAKS_RULES : DONE;
        });
  }
}
