package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.Citation;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.referee.Standing;
import io.mancala.render.View;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "explain",
    description =
        "Tell each move step by step, citing the rulebook. With no move, say what the rules make of"
            + " --from, or what leads from it to --final.")
final class ExplainCommand extends GameCommand {
  @Option(names = "--move", paramLabel = "N", description = "Only this move, counted from 1.")
  @Nullable Integer only;

  @Mixin ClaimOptions claims;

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
    if (file == null
        && (moves == null || moves.isBlank())
        && only == null
        && (from != null || claims.result == null)
        && (from != null || claims.end != null)) {
      String board = from != null ? from : start().toString();
      List<Standing> cases = Standing.of(board, settings());
      cases
          .get(0)
          .notes(wording)
          .forEach(note -> terminal.note(wording.say("ruling.note", "note", note)));
      if (claims.end != null && claims.result == null) {
        return findMove(terminal, cases, Standing.rulingsBetween(board, claims.end, settings()));
      }
      if (claims.end == null && claims.result == null) {
        return tell(terminal, cases);
      }
      if (!json) {
        tell(terminal, cases);
      }
      moves = "";
    }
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
    if (!ruling.isUpheld()
        && !json
        && (only != null || (played.isEmpty() && !ruling.game().isOver()))) {
      terminal.print(ruling.game().position().diagram());
    }
    if (!json) {
      ruling.mismatch().ifPresent(mismatch -> terminal.print(mismatch.diagrams(wording)));
    }
    if (!ruling.isUpheld() || !ruling.notes().isEmpty() || (played.isEmpty() && from != null)) {
      terminal.print(
          json
              ? ReplayCommand.toJson(transcript.tags(), ruling, 1, wording)
              : ruling.toString(wording));
    }
    return ReplayCommand.status(ruling);
  }

  private void explain(Terminal terminal, int number, Move move) {

    if (json) {
      terminal.print(new JsonLine().put("move", number).putAll(View.in(wording).of(move)));
    } else {
      terminal.print(wording.say("page.move", "n", number, "move", move));
      if (only != null || number == 1) {
        terminal.print(move.before().diagram());
      }
      for (Sentence sentence : Sentence.explain(move)) {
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

  private int tell(Terminal terminal, List<Standing> cases) {
    if (!json) {
      terminal.print(cases.get(0).diagram());
    }
    for (Standing standing : cases) {

      terminal.print(
          !json
              ? standing.toString(wording)
              : new JsonLine().putAll(View.in(wording).of(standing)));
    }
    return DONE;
  }

  /** Reports on a claim that is about the first board itself, as no move was made. */
  private int judgeBoard(Terminal terminal, List<Standing> cases, Ruling ruling) {
    if (json) {
      terminal.print(ReplayCommand.toJson(Map.of(), ruling, 1, wording));
    } else {
      tell(
          terminal,
          cases.stream().filter(each -> each.position().equals(ruling.game().position())).toList());
      ruling.mismatch().ifPresent(mismatch -> terminal.print(mismatch.diagrams(wording)));
      terminal.print(ruling.toString(wording));
    }
    return ReplayCommand.status(ruling);
  }

  private int findMove(Terminal terminal, List<Standing> cases, List<Ruling> rulings) {
    if (!rulings.isEmpty() && rulings.get(0).game().moveCount() == 0) {
      return judgeBoard(terminal, cases, rulings.get(0));
    }
    List<Game> turns = rulings.stream().filter(Ruling::isUpheld).map(Ruling::game).toList();
    if (json) {
      terminal.print(new JsonLine().put("turns", turns));
    } else if (turns.isEmpty()) {
      terminal.print(cases.get(0).diagram() + "\n" + wording.say("standing.none"));
    } else {
      turns.forEach(turn -> terminal.print(wording.say("standing.leads", "moves", turn)));
    }
    if (turns.isEmpty()) {
      rulings.forEach(
          ruling ->
              terminal.print(
                  json
                      ? ReplayCommand.toJson(Map.of(), ruling, 1, wording)
                          .put("played", ruling.game())
                      : "\n"
                          + wording.say("standing.nearest", "moves", ruling.game())
                          + "\n"
                          + ruling.mismatch().orElseThrow().diagrams(wording)
                          + "\n"
                          + ruling.toString(wording)));
      return BREAKS_RULES;
    }
    List<Move> turn = turns.get(0).moves();
    IntStream.range(0, turn.size()).forEach(at -> explain(terminal, at + 1, turn.get(at)));
    return DONE;
  }
}
