package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.referee.RulesetContract;
import io.mancala.rules.GameOption;
import io.mancala.rules.Rulesets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "contract",
    description = "Check a ruleset in random games, and print the moves that show any fault.")
final class ContractCommand extends Subcommand {
  @Option(
      names = "--games",
      paramLabel = "N",
      description = "For each choice of an option. Default: 100.")
  int games = 100;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  long seed = 1;

  @Override
  int run(Terminal terminal) {
    if (games < 1) {
      throw new MancalaException("--games is at least 1, not " + games);
    }
    Set<Position> starts = new LinkedHashSet<>(List.of(start()));
    for (GameOption option : from == null ? Rulesets.options(rules()) : List.<GameOption>of()) {
      for (String choice : option.commonChoices()) {
        Rulesets.with(rules(), Map.of(option, choice))
            .ifPresent(other -> starts.add(other.start()));
      }
    }
    int status = DONE;
    for (Position start : starts) {
      String fault = fault(start);
      status = fault == null ? status : BREAKS_RULES;
      terminal.print(
          json
              ? new JsonLine()
                  .put("rules", start.rules().id())
                  .put("games", games)
                  .put("fault", fault)
              : fault != null
                  ? fault
                  : wording.say("command.contract", "rules", start.rules(), "n", games));
    }
    return status;
  }

  private @Nullable String fault(Position start) {
    try {
      RulesetContract.check(start, games, seed);
      return null;
    } catch (AssertionError broken) {
      return broken.getMessage();
    }
  }
}
