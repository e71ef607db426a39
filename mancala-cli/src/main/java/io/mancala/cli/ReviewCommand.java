package io.mancala.cli;

import io.mancala.Game;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.render.GamePage;
import io.mancala.render.View;
import io.mancala.tutor.Review;
import io.mancala.tutor.Tutor;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "review",
    description = "Say what each move of some games cost, and where each turned.")
final class ReviewCommand extends GameCommand {
  @Mixin SolverOptions resources;
  @Mixin PageOption html;
  @Mixin WeightsOption weights;
  @Mixin SideOption reader;

  @Override
  int run(Terminal terminal) throws IOException {
    html.resolve(this);
    requireInput();
    Tutor tutor = resources.tutor(terminal);
    if (html.page == null) {
      return eachGame(
          terminal,
          (game, number) ->
              print(terminal, review(terminal, tutor, game.toRecord().game()), number));
    }
    GameRecord record = oneGame(terminal).toRecord();
    Review review = review(terminal, tutor, record.game());
    return html.write(terminal, wording, GamePage.of(record, review, wording))
        ? print(terminal, review, 1)
        : DONE;
  }

  private Review review(Terminal terminal, Tutor tutor, Game game) {
    Optional<Side> side = reader.side();
    try (ProgressBar bar = new ProgressBar(terminal)) {
      Review review =
          weights
              .advising(tutor, terminal, wording, Game.from(game.positionAt(0)))
              .review(game, bar);
      return side.map(review::forSide).orElse(review);
    }
  }

  private int print(Terminal terminal, Review review, long number) {
    terminal.print(
        !json
            ? (number == 1 ? "" : "\n" + wording.say("command.review.game", "n", number) + "\n")
                + review.toString(wording)
            : new JsonLine().put("game", number).putAll(View.in(wording).of(review)));
    return DONE;
  }
}
