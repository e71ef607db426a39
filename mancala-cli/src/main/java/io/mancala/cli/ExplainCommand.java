package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.notation.Transcript;
import io.mancala.referee.Citation;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "explain", description = "Tell each move step by step, citing the rulebook.")
final class ExplainCommand extends GameCommand {
  @Option(names = "--move", paramLabel = "N", description = "Only this move, counted from 1.")
  @Nullable Integer only;

  @Override
  Transcript withNotesTold(Terminal terminal, Transcript game) {
    return game;
  }

  @Override
  int run(Terminal terminal) throws IOException {
    requireInput();
    Transcript transcript = oneGame(terminal);
    if (only != null && (only < 1 || only > transcript.moveCount())) {
      throw new MancalaException(
          "there is no move " + only + ": the game has " + transcript.moveCount());
    }
    Ruling ruling = Ruling.on(transcript);
    List<Move> played = ruling.game().moves();
    for (int number = 1; number <= played.size(); number++) {
      if (only == null || only == number) {
        explain(terminal, number, played.get(number - 1));
      }
    }
    if (!ruling.isUpheld() && !json && (only != null || played.isEmpty())) {
      terminal.print(ruling.game().position().diagram());
    }
    if (!ruling.isUpheld() || !ruling.notes().isEmpty()) {
      terminal.print(
          json ? ReplayCommand.toJson(transcript, ruling, 1, wording) : ruling.toString(wording));
    }
    return ReplayCommand.status(ruling);
  }

  private void explain(Terminal terminal, int number, Move move) {
    List<Sentence> sentences = Sentence.explain(move);
    if (json) {
      terminal.print(
          new JsonLine()
              .put("move", number)
              .put("played", move)
              .put("before", move.before())
              .putPosition(move.after())
              .put(
                  "sentences",
                  sentences.stream()
                      .map(
                          sentence ->
                              new JsonLine()
                                  .put("code", sentence.code())
                                  .putClause(move.before().rules(), sentence.clause())
                                  .put("arguments", sentence.arguments())
                                  .put("text", sentence.text(wording)))
                      .toList()));
    } else {
      terminal.print(wording.say("page.move", "n", number, "move", move));
      if (only != null || number == 1) {
        terminal.print(move.before().diagram());
      }
      for (Sentence sentence : sentences) {
        terminal.print(
            "  "
                + sentence.text(wording)
                + " ["
                + Citation.of(move.before().rules(), sentence.clause()).toString(wording)
                + "]");
      }
      terminal.print(move.after().diagram() + "\n");
    }
  }
}
