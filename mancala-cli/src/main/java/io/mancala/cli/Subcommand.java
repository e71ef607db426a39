package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** The options that every command has. */
@Command(sortOptions = false, usageHelpWidth = 100)
abstract class Subcommand implements Callable<Integer> {
  static final int DONE = 0;
  static final int BREAKS_RULES = 1;
  static final int UNREADABLE = 2;

  @Option(
      names = "--rules",
      paramLabel = "ID",
      description =
          "The rules, such as boqi or kalah:capture=occupied. Default: those of the notation's"
              + " program, or kalah.")
  @Nullable String rulesId;

  @Option(
      names = "--from",
      paramLabel = "POSITION",
      description = "The starting position, such as 4,4,0,5,5,0:2/5,5,5,5,4,4:0/N.")
  @Nullable String from;

  @Option(
      names = "--notation",
      paramLabel = "NAME",
      completionCandidates = Notations.class,
      description = "How moves and positions are written: ${COMPLETION-CANDIDATES}.")
  @Nullable String notationName;

  @Option(
      names = "--to-move",
      paramLabel = "S|N",
      description = "Who moves first: from the usual start, or a --from that does not say.")
  @Nullable String toMove;

  @Option(
      names = "--lang",
      paramLabel = "TAG",
      description = "The language: en (the default) or zh.")
  String language = "en";

  @ParentCommand @Nullable Main main;

  /** What is said to the player. */
  Wording wording = Wording.english();

  @Option(names = "--json", description = "Print one JSON object a line.")
  boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Override
  public Integer call() throws IOException {
    Locale locale = Locale.forLanguageTag(language.replace('_', '-'));
    wording = Wording.of(locale);
    if (!Locale.forLanguageTag(wording.toString()).getLanguage().equals(locale.getLanguage())) {
      throw new MancalaException("--lang is en or zh, not " + language);
    }
    return run(Objects.requireNonNull(main).terminal);
  }

  /** Returns the exit status. */
  abstract int run(Terminal terminal) throws IOException;

  Ruleset rules() {
    return start().rules();
  }

  Position start() {
    return RecordReader.ofMoves("", readOptions()).only().start();
  }

  ReadOptions readOptions() {
    return from == null ? settings() : settings().withStart(from);
  }

  /** Returns how to read, apart from the start. */
  ReadOptions settings() {
    ReadOptions options = ReadOptions.defaults();
    options = rulesId == null ? options : options.withRules(Rulesets.parse(rulesId));
    options = notationName == null ? options : options.withNotation(Notation.parse(notationName));
    if (toMove != null && !toMove.matches("(?i)s|n|south|north")) {
      throw new MancalaException("--to-move is S or N, not " + toMove);
    }
    return toMove == null
        ? options
        : options.withToMove(toMove.matches("(?i)s.*") ? Side.SOUTH : Side.NORTH);
  }

  /** Tells of any doubt about how a game was read. */
  Transcript noted(Terminal terminal, Transcript game) {
    game.notes(wording).forEach(note -> terminal.note(wording.say("ruling.note", "note", note)));
    return game;
  }

  /** The names of the notations. */
  static final class Notations implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Notation.values()).map(Notation::toString).iterator();
    }
  }
}
