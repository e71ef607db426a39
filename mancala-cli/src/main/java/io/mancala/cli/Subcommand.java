package io.mancala.cli;

import io.mancala.IllegalMoveException;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.notation.IllegalRecordException;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Transcript;
import io.mancala.rules.Rulesets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  private static final Pattern SOURCE = Pattern.compile("(.+\\.java)(:[^/\\\\]*)?");

  @Option(
      names = "--rules",
      paramLabel = "ID",
      description =
          "The rules, such as boqi, kalah:capture=occupied or your own Mine.java. Default: those of"
              + " the notation's program, or kalah.")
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
      completionCandidates = Languages.class,
      description =
          "The language: ${COMPLETION-CANDIDATES}. All but en, the default, are"
              + " machine-translated.")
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

  /** The rules that were compiled from files named on the command line, by file. */
  private final Map<String, Ruleset> compiled = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException {
    Locale locale = Locale.forLanguageTag(language.replace('_', '-'));
    wording = Wording.of(locale);
    if (!Locale.forLanguageTag(wording.toString()).getLanguage().equals(locale.getLanguage())) {
      throw new MancalaException(
          "--lang is one of " + String.join(", ", new Languages()) + ", not " + language);
    }
    Terminal terminal = Objects.requireNonNull(main).terminal;
    try {
      return run(terminal);
    } catch (NotationException | LimitExceededException e) {
      return terminal.fail(told(e));
    } catch (IllegalRecordException | IllegalMoveException e) {
      terminal.fail((isEnglish() ? "illegal " : "") + told(e));
      return BREAKS_RULES;
    } catch (MancalaException | UncheckedIOException e) {
      throw e;
    } catch (RuntimeException e) {
      if (compiled.isEmpty()) {
        throw e;
      }
      return terminal.fail(
          e + "; to find a fault in your rules, run: mancala contract --rules " + rulesId);
    }
  }

  /** The English has details that a player's sentence lacks, so it follows any other language. */
  String told(MancalaException error) {
    String english = String.valueOf(error.getMessage());
    String sentence = error.message(wording);
    return isEnglish() || sentence.equals(english) ? english : sentence + " (" + english + ")";
  }

  private boolean isEnglish() {
    return wording.toString().equals("en");
  }

  /** Returns the rules that an option names: an id, or a source file with any options after it. */
  Ruleset ruleset(String name) {
    Matcher source = SOURCE.matcher(name);
    if (!source.matches()) {
      return known(name);
    }
    Ruleset own = compiled.computeIfAbsent(source.group(1), this::compile);
    return source.group(2) == null
        ? own
        : Rulesets.parse(Rulesets.usual(own).id() + source.group(2), List.of(own));
  }

  /** Returns the rules with an id, which is never taken for a file. */
  Ruleset known(String id) {
    return Rulesets.parse(id, List.copyOf(compiled.values()));
  }

  private Ruleset compile(String file) {
    try {
      return JavaSource.load(Path.of(file), Ruleset.class, Objects.requireNonNull(main).terminal);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
    // An id in a record is only ever looked up, and never taken for a file.
    ReadOptions options = ReadOptions.defaults().withResolver(this::known);
    options = rulesId == null ? options : options.withRules(ruleset(rulesId));
    options = notationName == null ? options : options.withNotation(Notation.parse(notationName));

    return toMove == null ? options : options.withToMove(side(toMove));
  }

  /** Reads a side, also by the name that it has in the chosen language. */
  private Side side(String name) {
    return Stream.of(Side.values())
        .filter(side -> side.toString(wording).equalsIgnoreCase(name))
        .findFirst()
        .orElseGet(() -> Side.parse(name));
  }

  /** Tells of any doubt about how a game was read. */
  Transcript noted(Terminal terminal, Transcript game) {
    game.notes(wording).forEach(note -> terminal.note(wording.say("ruling.note", "note", note)));
    return game;
  }

  /** Returns a move's pit, and its direction if that is clockwise. */
  static String pit(int move, Wording wording) {
    return Move.isClockwise(move)
        ? wording.say("play.clockwise", "pit", Move.pitNumber(move))
        : Integer.toString(move);
  }

  /** The tags of the languages that the library has. */
  static final class Languages implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of(Wording.english().say("shipped").split(" ", -1)).iterator();
    }
  }

  /** The names of the notations. */
  static final class Notations implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Notation.values()).map(Notation::toString).iterator();
    }
  }
}
