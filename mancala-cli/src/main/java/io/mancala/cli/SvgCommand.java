package io.mancala.cli;

import io.mancala.Game;
import io.mancala.render.Svg;
import io.mancala.render.View;
import java.io.IOException;
import picocli.CommandLine.Command;

@Command(name = "svg", description = "Draw the position, with the last move marked, as SVG.")
final class SvgCommand extends GameCommand {
  @Override
  int run(Terminal terminal) throws IOException {
    Game game = oneGame(terminal).toRecord().game();
    String svg =
        game.lastMove()
            .map(move -> Svg.of(move, wording))
            .orElseGet(() -> Svg.of(game.position(), wording));
    terminal.print(
        json ? new JsonLine().putAll(View.in(wording).of(game.position())).put("svg", svg) : svg);
    return DONE;
  }
}
