package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.bot.Arena;
import io.mancala.bot.Bot;
import io.mancala.solver.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "match", description = "Play bots against each other, in a match or a round robin.")
final class MatchCommand extends Subcommand {
  private static final String UCI = "uci:";
  private static final int MOST_GAMES = 100_000_000;

  /** A word of a command, in which either kind of quotes may hold spaces. */
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|'[^']*+'|[^\\s\"'])++");

  @Parameters(
      arity = "2..*",
      paramLabel = "PLAYER",
      description = "Each is " + Bots.KINDS + "; or uci:COMMAND.")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "The games of each pairing, an even number. Default: 20.")
  int games = 20;

  @Option(names = "--time", paramLabel = "SECONDS", description = "For each move. Default: 0.1.")
  double seconds = 0.1;

  @Option(
      names = "--grace",
      paramLabel = "SECONDS",
      description = "How far a move may run over its time before it forfeits. Default: 1.")
  double grace = 1;

  @Option(names = "--seed", paramLabel = "N", description = "Fixes the openings. Default: 0.")
  long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The games played at once. Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save each game to this new file as it ends.")
  @Nullable Path save;

  @Option(
      names = "--trace",
      description = "Show every line to and from the engines, on standard error.")
  boolean trace;

  @Mixin Bots bots = new Bots();

  @Override
  int run(Terminal terminal) throws IOException {
    checkOptions();
    Position start = start();
    if (start.isOver()) {
      throw new MancalaException("the game is over at --from, so there is nothing to play");
    }
    List<Entrant> entrants = entrants(start.rules(), terminal);
    AtomicBoolean stopped = new AtomicBoolean();
    Budget perMove = Budget.ofTime(SolverOptions.duration(seconds)).withCancellation(stopped::get);
    Arena arena = Arena.of(start, perMove).withGrace(SolverOptions.duration(grace));
    Engines engines = new Engines(trace ? terminal::note : line -> {});
    Tournament tournament = new Tournament(arena, start.rules(), seed, entrants, games, engines);
    MatchReport report = new MatchReport(terminal, this, entrants, tournament.games());
    Runnable finish =
        () -> {
          stopped.set(true);
          engines.close();
          report.close();
        };
    return Interrupt.during(
        finish,
        () -> {
          try {
            Bots.warmUp(start);
            tournament.play(threads, report::add);
          } finally {
            finish.run();
          }
          return DONE;
        });
  }

  private void checkOptions() {
    require(
        games > 0 && games % 2 == 0,
        "--games is an even number above 0, since each opening is played from both seats; not "
            + games);
    require(
        players.size() * (players.size() - 1L) / 2 * games <= MOST_GAMES,
        "a match is limited to " + MOST_GAMES + " games in all");
    require(
        Double.isFinite(seconds) && seconds > 0,
        "--time is a number of seconds above 0, not " + seconds);
    require(Double.isFinite(grace) && grace >= 0, "--grace is a number of seconds, not " + grace);
    require(threads > 0, "--threads is at least 1, not " + threads);
    require(!Path.of("-").equals(save), "--save needs a file, not -");
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new MancalaException(complaint);
    }
  }

  private List<Entrant> entrants(Ruleset rules, Terminal terminal) throws IOException {
    List<Entrant> entrants = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (String player : players) {
      String name = player;
      for (int copy = 2; !names.add(name); copy++) {
        name = player + " #" + copy;
      }
      if (player.startsWith(UCI)) {
        entrants.add(new Entrant.Program(name, command(player)));
        continue;
      }
      Optional<LongFunction<Bot>> library = Bots.library(player, rules, terminal);
      entrants.add(
          library.isPresent()
              ? new Entrant.Library(name, library.get())
              : new Entrant.Program(name, hosting(player, rules, terminal)));
    }
    return entrants;
  }

  private static List<String> command(String player) {
    String text = player.substring(UCI.length());
    require(
        WORD.matcher(text).replaceAll("").isBlank(), player + " has a quote that is not closed");
    List<String> words =
        WORD.matcher(text)
            .results()
            .map(word -> word.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
            .toList();
    require(!words.isEmpty(), "uci: needs a command after it, as in \"uci:python3 bot.py\"");
    Child.requireProgram(words.get(0));
    return words;
  }

  /**
   * Returns the command that runs a user's Java bot as an engine. In this process, one that spins,
   * exits or fills the heap would take the other games with it.
   */
  private List<String> hosting(String player, Ruleset rules, Terminal terminal) throws IOException {
    bots.own(player, terminal);
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName(),
        "engine",
        "--rules=" + Objects.requireNonNullElse(rulesId, rules.id()),
        "--class-path=" + bots.classPath,
        "--player=" + player);
  }
}
