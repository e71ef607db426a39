package io.mancala.cli;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.bot.Bot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The engine's end of UCI. It goes on reading commands while another thread searches. */
final class UciServer {
  private static final Pattern OPTION = Pattern.compile("name (.+?)(?: value(?: (.*))?)?");
  private static final int LONGEST_MESSAGE = 500;

  /** How long, on leaving, a bot has to answer after its time. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final Terminal terminal;
  private final Bot bot;
  private final Function<String, Ruleset> rulesById;
  private final String usualRules;
  private final ExecutorService searcher = Executors.newSingleThreadExecutor();

  /** The searches that have yet to answer. */
  private final Set<UciSearch> searches = ConcurrentHashMap.newKeySet();

  private Position start;

  /** Null after a position or rules that were refused, so that no other game is searched. */
  private @Nullable Game game;

  private boolean rulesRefused;

  UciServer(Terminal terminal, Bot bot, Position start, Function<String, Ruleset> rulesById) {
    this.terminal = terminal;
    this.bot = bot;
    this.start = start;
    this.rulesById = rulesById;
    usualRules = start.rules().id();
    game = Game.from(start);
  }

  /** Obeys commands until {@code quit}, or until the input ends and its searches have answered. */
  void serve() throws IOException {
    Bots.warmUp(start);
    Reader in = new BufferedReader(new InputStreamReader(terminal.in, terminal.charset));
    try {
      for (String line = Lines.next(in); line != null; line = Lines.next(in)) {
        if (line.equals("quit")) {
          searches.forEach(UciSearch::stop);
          break;
        }
        try {
          String[] words = line.split(" ", 2);
          obey(words[0], words.length > 1 ? words[1] : "");
        } catch (MancalaException | IllegalArgumentException e) {
          tell(String.valueOf(e.getMessage()));
        }
        terminal.requireOpen();
      }
    } finally {
      finish();
    }
  }

  private void obey(String command, String rest) {
    switch (command) {
      case "uci" -> {
        say("id name mancala");
        say("id author the mancala project");
        say("option name Rules type string default " + usualRules);
        say("uciok");
      }
      case "isready" -> say("readyok");
      case "setoption" -> setOption(rest);
      case "ucinewgame" -> setPosition("startpos");
      case "position" -> setPosition(rest);
      case "go" -> go(rest);
      case "stop" -> searches.forEach(UciSearch::stop);
      case "ponderhit" -> searches.forEach(UciSearch::startClock);
      case "debug" -> {}
      default -> tell("unknown command " + command);
    }
  }

  private void setOption(String text) {
    Matcher option = OPTION.matcher(text);
    if (!option.matches()) {
      tell("expected setoption name NAME value VALUE");
    } else if (option.group(1).equalsIgnoreCase("Rules")) {
      setRules(Objects.toString(option.group(2), ""));
    } else if (!option.group(1).matches("(?i)OwnBook|Ponder")) {
      tell("unknown option " + option.group(1) + "; the only option is Rules");
    }
  }

  private void setRules(String id) {
    game = null;
    rulesRefused = true;
    Ruleset rules = rulesById.apply(id);
    if (!rules.equals(start.rules())) {
      start = rules.start();
      Bots.warmUp(start);
    }
    rulesRefused = false;
    game = Game.from(start);
  }

  private void setPosition(String text) {
    game = null;
    if (rulesRefused) {
      throw new MancalaException("the rules were refused; set the option Rules again");
    }
    game = UciText.readPosition(start, text);
  }

  private void go(String text) {
    stopEndless();
    UciSearch search = new UciSearch(game, text, this::say, this::tell);
    searches.add(search);
    searcher.execute(
        () -> {
          search.answer(bot);
          searches.remove(search);
        });
  }

  private void stopEndless() {
    searches.stream().filter(UciSearch::isEndless).forEach(UciSearch::stop);
  }

  private void finish() {
    stopEndless();
    searcher.shutdown();
    Duration wait = searches.stream().map(UciSearch::time).reduce(PATIENCE, Duration::plus);
    try {
      searcher.awaitTermination(wait.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void tell(String message) {
    say("info string " + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
  }

  private void say(String line) {
    terminal.out.print(line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?") + "\n");
    terminal.out.flush();
  }
}
