package io.mancala.cli;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.Mismatch;
import io.mancala.referee.Ruling;
import io.mancala.render.GamePage;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "replay", description = "Referee games: check every move and the claimed result.")
final class ReplayCommand extends GameCommand {
  @Mixin ClaimOptions claims;
  @Mixin PageOption html;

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
      return eachGame(terminal, (game, number) -> report(terminal, game, Ruling.on(game), number));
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
    Game game = ruling.game();
    JsonLine json =
        new JsonLine()
            .put("game", number)
            .put("rules", game.rules().id())
            .put("legal", ruling.fault().isEmpty())
            .put("status", JsonLine.code(ruling.status()))
            .putPosition(game.position())
            .put("moves", game.moveCount());
    ruling
        .fault()
        .ifPresent(
            fault ->
                json.put("move", fault.moveNumber())
                    .put("reason", fault.message(wording))
                    .put("code", fault.reason().map(JsonLine::code).orElse("wrong-effect"))
                    .putClause(game.rules(), fault.clause())
                    .put("text", fault.text())
                    .put("line", fault.line())
                    .put("column", fault.column())
                    .put("legalMoves", game.legalMoves().stream().map(game::preview).toList()));
    if (ruling.status() == Ruling.Status.WRONG_CLAIM) {
      json.put("reason", ruling.message(wording));
    }
    ruling
        .mismatch()
        .ifPresent(
            mismatch ->
                json.put(
                        "differences",
                        mismatch.differences().stream().map(ReplayCommand::toJson).toList())
                    .put("causes", mismatch.causes(wording)));
    return json.put("message", ruling.message(wording))
        .put(
            "variants",
            ruling.alternatives().stream()
                .map(
                    variant ->
                        new JsonLine()
                            .put("rules", variant.ruleset().id())
                            .put("text", variant.toString(wording)))
                .toList())
        .put("notes", ruling.notes(wording))
        .put("tags", tags);
  }

  private static JsonLine toJson(Mismatch.Difference difference) {
    Cell cell = difference.cell();
    return new JsonLine()
        .put(
            "cell",
            (cell.side() == Side.SOUTH ? "S" : "N") + (cell.isStore() ? "-store" : cell.pit()))
        .put("claimed", difference.claimed())
        .put("actual", difference.actual());
  }
}
