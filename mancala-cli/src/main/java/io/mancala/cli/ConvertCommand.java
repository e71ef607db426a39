package io.mancala.cli;

import io.mancala.Game;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "convert",
    description =
        "Write games as clean records, or their moves and last position in another notation.")
final class ConvertCommand extends GameCommand {
  @Option(names = "--to", paramLabel = "NAME", description = "A notation. Default: a full record.")
  @Nullable String target;

  @Option(
      names = "--whole",
      description =
          "With --to, write a whole file: for ogn and playstrategy, in that program's own form.")
  boolean whole;

  @Override
  int run(Terminal terminal) throws IOException {
    Notation notation = target == null ? null : Notation.parse(target);
    moves = file == null && moves == null && from != null ? "" : moves;
    return eachGame(
        terminal,
        (transcript, number) -> {
          GameRecord record = transcript.toRecord();
          Game game = record.game();
          Position start = game.positionAt(0);
          boolean setUp = game.moveCount() > 0 && !start.equals(game.rules().start());
          // Its moves name squares, which mean nothing on another game's board.
          if (notation == Notation.PLAYSTRATEGY) {
            notation.requireMadeFor(game.rules());
          }
          JsonLine object = new JsonLine().put("game", number);
          // Those two programs take a start only in a file of their own.
          String text =
              notation == null
                  ? record.write()
                  : whole
                          || (setUp
                              && (notation == Notation.OGN || notation == Notation.PLAYSTRATEGY))
                      ? notation.writeGame(record)
                      : null;
          if (text != null) {
            object.put("record", text);
          }
          if (notation != null) {
            String written = notation.writeMoves(game);
            String position = notation.writePosition(game.position());
            if (text == null) {
              noteOtherRules(terminal, notation, game, written);
            }
            object
                .put("moves", written)
                .put("position", position)
                .put("start", notation.writePosition(start))
                .put("first", game.moveCount() == 0 ? null : JsonLine.code(start.toMove()));
            text =
                text != null
                    ? text
                    : (setUp ? "[Start \"" + start + "\"]\n" : "") + written + "\n# " + position;
          }
          terminal.print(json ? object : Objects.requireNonNull(text));
          return DONE;
        });
  }

  /** Moves alone do not say their rules, and a program's notation brings that program's. */
  private void noteOtherRules(Terminal terminal, Notation notation, Game game, String written) {
    ReadOptions theirs = ReadOptions.defaults().withNotation(notation);
    Ruleset usual;
    try {
      usual = RecordReader.ofMoves("", theirs).only().rules();
    } catch (NotationException bringsNoRules) {
      return;
    }
    if (usual.equals(Rulesets.kalah())) {
      return;
    }
    Position start = game.positionAt(0);
    if (usual.pits() == start.rules().pits()
        && usual.extraState().equals(start.rules().extraState())) {
      Game read =
          RecordReader.ofMoves(written, theirs.withRules(usual).withStart(start.toString()))
              .only()
              .replay()
              .game();
      if (Arrays.equals(read.position().counts(), game.position().counts())) {
        return;
      }
    }
    terminal.note(
        wording.say(
            "ruling.note",
            "note",
            wording.say(
                "note.played-otherwise",
                "notation",
                notation,
                "usual",
                usual.id(),
                "rules",
                game.rules().id())));
  }
}
