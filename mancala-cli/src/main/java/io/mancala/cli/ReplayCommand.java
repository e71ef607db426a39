package io.mancala.cli;

import io.mancala.Position;
import io.mancala.Wording;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import io.mancala.render.GamePage;
import io.mancala.render.View;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "replay", description = "Referee games: check every move and the claimed result.")
final class ReplayCommand extends GameCommand {
  @Mixin ClaimOptions claims;
  @Mixin PageOption html;

  /** The last game that could be read, which a later round of a series must follow. */
  private @Nullable Transcript last;

  private long lastNumber;

  @Override
  ReadOptions readOptions() {
    return claims.addTo(super.readOptions());
  }

  @Override
  Transcript withNotesTold(Terminal terminal, Transcript game) {
    return game;
  }

  @Override
  int run(Terminal terminal) throws IOException {
    html.resolve(this);
    if (html.page == null) {
      return eachGame(
          terminal,
          (game, number) -> {
            Transcript before = number == lastNumber + 1 ? last : null;
            last = game;
            lastNumber = number;
            return report(
                terminal, game, before == null ? Ruling.on(game) : Ruling.on(game, before), number);
          });
    }
    requireInput();
    Transcript game = oneGame(terminal);
    Ruling ruling = Ruling.on(game);
    return html.write(terminal, wording, GamePage.ruled(game, wording))
        ? report(terminal, game, ruling, 1)
        : status(ruling);
  }

  private int report(Terminal terminal, Transcript game, Ruling ruling, long number) {
    terminal.print(
        json
            ? toJson(game.tags(), ruling, number, wording)
            : (number > 1 ? "\n" : "") + toText(game, ruling, number));
    return status(ruling);
  }

  static int status(Ruling ruling) {
    return ruling.isUpheld() ? DONE : BREAKS_RULES;
  }

  private String toText(Transcript game, Ruling ruling, long number) {
    String names =
        Stream.of("Title", "South", "North")
            .filter(game.tags()::containsKey)
            .map(tag -> tag + ": " + Terminal.oneLine(game.tags().getOrDefault(tag, "")) + "\n")
            .collect(Collectors.joining());
    Position end = ruling.game().position();
    return wording.say(
            "command.game",
            "n",
            number,
            "rules",
            game.rules().id(),
            "moves",
            ruling.game().moveCount())
        + "\n"
        + names
        + ruling.mismatch().map(mismatch -> mismatch.diagrams(wording)).orElse(end.diagram())
        + "\n"
        + end
        + "\n"
        + ruling.toString(wording);
  }

  static JsonLine toJson(Map<String, String> tags, Ruling ruling, long number, Wording wording) {
    return new JsonLine().put("game", number).putAll(View.in(wording).of(ruling)).put("tags", tags);
  }
}
