package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Bot;
import io.mancala.bot.Level;
import io.mancala.solver.Budget;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Finds the bot that a name on the command line stands for. */
final class Bots {
  static final String LEVELS =
      "beginner, easy, medium, hard, strongest, or a strength from 1 to 11";
  static final String KINDS =
      LEVELS + "; a file of weights; a Java source file or class that is a Bot";

  private static final Budget WARM_UP = Budget.ofNodes(20_000).withTime(Duration.ofMillis(200));

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description = "The folders and jars that hold bots' classes. Default: the working folder.")
  String classPath = ".";

  /** Returns the bot of a level or a strength, if the name is one. */
  static Optional<Bot> level(String name, AlphaBeta search, long seed) {
    if (name.matches("\\d{1,9}")) {
      return Optional.of(search.atStrength(Integer.parseInt(name)));
    }
    return Stream.of(Level.values())
        .filter(level -> level.name().equalsIgnoreCase(name))
        .map(level -> level == Level.STRONGEST ? search : Bot.of(level, seed))
        .findFirst();
  }

  /** Returns the library's bot for each seed, if the name is a level, a strength or weights. */
  static Optional<LongFunction<Bot>> library(String name, Ruleset rules, Terminal terminal) {
    AlphaBeta search = AlphaBeta.create();
    if (level(name, search, 0).isPresent()) {
      return Optional.of(seed -> level(name, search.withSeed(seed), seed).orElseThrow());
    }
    if (name.endsWith(".java") || name.endsWith(".class") || !Files.isRegularFile(Path.of(name))) {
      return Optional.empty();
    }
    WeightsOption weights = new WeightsOption();
    weights.file = name;
    try {
      return Optional.of(
          search.withEvaluation(weights.read(terminal, rules).orElseThrow())::withSeed);
    } catch (MancalaException e) {
      throw new MancalaException(e.getMessage() + "; a program enters a match as uci:COMMAND");
    }
  }

  /** Loads the shipped weights and the search, so that no move's time is spent on that. */
  static void warmUp(Position start) {
    if (!start.isOver()) {
      AlphaBeta.create().analyse(Game.from(start), WARM_UP);
    }
  }

  /** Returns a user's bot, by its source file, class file or class name, and runs none of it. */
  Class<? extends Bot> own(String name, Terminal terminal) throws IOException {
    if (name.endsWith(".java")) {
      return JavaSource.find(Path.of(name), Bot.class, terminal);
    }
    List<URL> places = new ArrayList<>();
    String className = name;
    if (name.endsWith(".class")) {
      terminal.open(name).close();
      Path file = Path.of(name).toAbsolutePath();
      places.add(file.resolveSibling("").toUri().toURL());
      className = String.valueOf(file.getFileName()).replaceFirst("\\.class$", "");
    }
    for (String place : classPath.split(File.pathSeparator, -1)) {
      places.add(Path.of(place).toUri().toURL());
    }
    ClassLoader loader = new URLClassLoader(places.toArray(URL[]::new), Bot.class.getClassLoader());
    try {
      return Class.forName(className, false, loader).asSubclass(Bot.class);
    } catch (ClassNotFoundException e) {
      throw new MancalaException(
          "unknown player "
              + name
              + ", which is no file, and no class on --class-path; a player is "
              + KINDS
              + "; or, in a match, uci:COMMAND");
    } catch (ClassCastException e) {
      throw new MancalaException("the class " + name + " is not a Bot");
    } catch (LinkageError e) {
      throw new MancalaException(
          "cannot load " + name + ": " + e + "; give a class's full name, with --class-path");
    }
  }
}
