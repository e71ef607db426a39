package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.notation.IllegalRecordException;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reads games from a file, standard input or {@code --moves}. */
abstract class GameCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A file of game records, or - for standard input.")
  @Nullable String file;

  @Option(
      names = "--moves",
      paramLabel = "TEXT",
      description = "The moves, such as \"S3 S6 N2\", in place of a file.")
  @Nullable String moves;

  /** Reads every game, going on past those that are unreadable, and returns the worst status. */
  int eachGame(Terminal terminal, GameAction action) throws IOException {
    requireInput();
    try (Reader in = open(terminal)) {
      RecordReader reader = reader(in);
      int worst = DONE;
      long number = 0;
      if (!reader.hasNext()) {
        reader.only();
      }
      while (reader.hasNext()) {
        number++;
        try {
          worst = Math.max(worst, action.apply(withNotesTold(terminal, reader.next()), number));
        } catch (MancalaException e) {
          boolean illegal = e instanceof IllegalRecordException;
          worst = Math.max(worst, illegal ? BREAKS_RULES : UNREADABLE);
          terminal.fail(source() + ", game " + number + ": " + told(e));
          if (json) {
            terminal.print(
                new JsonLine()
                    .put("game", number)
                    .put("legal", false)
                    .put("status", illegal ? "illegal-move" : "unreadable")
                    .put("reason", e.getMessage())
                    .putPlace(e)
                    .put("notes", List.of()));
          }
        }
      }
      return worst;
    }
  }

  /** Reads the one game given; with no input, that is a game of no moves. */
  Transcript oneGame(Terminal terminal) throws IOException {
    try (Reader in = open(terminal)) {
      return withNotesTold(terminal, reader(in).only());
    }
  }

  /** Passes on the notes on a game, unless the command prints them in its ruling. */
  Transcript withNotesTold(Terminal terminal, Transcript game) {
    return noted(terminal, game);
  }

  void requireInput() {
    if (file == null && moves == null) {
      throw new MancalaException("give a FILE, - for standard input, or --moves TEXT");
    }
  }

  private Reader open(Terminal terminal) throws IOException {
    if (file != null && moves != null) {
      throw new MancalaException("give a FILE or --moves, not both; put several moves in quotes");
    }
    return file == null ? Reader.nullReader() : terminal.openText(file);
  }

  private RecordReader reader(Reader in) {
    return file == null
        ? RecordReader.ofMoves(Objects.toString(moves, ""), readOptions())
        : RecordReader.of(in, readOptions());
  }

  private String source() {
    return file == null ? "--moves" : file.equals("-") ? "standard input" : file;
  }

  /** What a command does with one game. */
  interface GameAction {
    /** Returns the exit status for this game, numbered from 1. */
    int apply(Transcript game, long number);
  }
}
