package io.mancala.cli;

import io.mancala.Wording;
import io.mancala.notation.GameRecord;
import io.mancala.render.GamePage;
import io.mancala.tutor.Review;
import io.mancala.tutor.ReviewedMove;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "review", description = "Say what each move of a game cost, and where it turned.")
final class ReviewCommand extends GameCommand {
  @Mixin SolverOptions resources;
  @Mixin PageOption html;

  @Override
  int run(Terminal terminal) throws IOException {
    html.resolve(this);
    requireInput();
    GameRecord record = oneGame(terminal).toRecord();
    Review review = resources.tutor(terminal).review(record.game());
    if (html.page == null || html.write(terminal, wording, GamePage.of(record, review, wording))) {
      terminal.print(
          !json
              ? review.toString(wording)
              : new JsonLine()
                  .put("startMargin", review.startMargin().seeds())
                  .put("startExact", review.startMargin().isExact())
                  .put("turningPoint", review.turningPoint().map(ReviewedMove::number).orElse(null))
                  .put(
                      "moves",
                      review.moves().stream().map(move -> toJson(move, wording)).toList()));
    }
    return DONE;
  }

  static JsonLine toJson(ReviewedMove move, Wording wording) {
    return new JsonLine()
        .put("move", move.number())
        .put("played", move.move())
        .put("cost", move.cost().seeds())
        .put("exact", move.cost().isExact())
        .put("better", move.better().orElse(null))
        .put("reply", move.reply())
        .put("margin", move.margin().seeds())
        .put("marginExact", move.margin().isExact())
        .put("text", move.toString(wording));
  }
}
