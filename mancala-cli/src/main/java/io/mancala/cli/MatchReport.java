package io.mancala.cli;

import io.mancala.MancalaException;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.bot.Arena;
import io.mancala.notation.GameRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a match prints and saves, as its games end and when it is over. Safe across threads. */
final class MatchReport {
  private final Terminal terminal;
  private final MatchCommand options;
  private final Ruleset rules;
  private final int planned;
  private final Standings standings;
  private final ProgressBar bar;
  private final Set<Entrant> forfeiters = new HashSet<>();
  private int ended;
  private boolean closed;

  /** Makes the file for the games, if one is named, and refuses one that holds anything. */
  MatchReport(Terminal terminal, MatchCommand options, List<Entrant> entrants, int planned) {
    this.terminal = terminal;
    this.options = options;
    this.planned = planned;
    rules = options.rules();
    standings = new Standings(entrants);
    bar = new ProgressBar(terminal);
    if (options.save != null && options.save.toFile().length() > 0) {
      throw new MancalaException(options.save + " exists; choose another name for --save");
    }
    save("");
  }

  synchronized void add(Tournament.Fixture fixture, GameRecord played) {
    if (closed) {
      return;
    }
    GameRecord record =
        played
            .withTag("South", fixture.south().name())
            .withTag("North", fixture.north().name())
            .withTag("Round", Integer.toString(fixture.number()));
    standings.add(fixture, record);
    save(record.write() + "\n");
    String forfeit = record.tags().get(Arena.FORFEIT);
    Entrant loser =
        record.winner().equals(Optional.of(Side.SOUTH)) ? fixture.north() : fixture.south();
    if (forfeit != null && forfeiters.add(loser)) {
      bar.close();
      terminal.note(
          Terminal.oneLine(
              options.wording.say(
                  "command.match.forfeit",
                  "player",
                  loser.name(),
                  "n",
                  fixture.number(),
                  "cause",
                  forfeit)));
    }
    if (options.json) {
      terminal.print(
          new JsonLine()
              .put("game", fixture.number())
              .put("south", fixture.south().name())
              .put("north", fixture.north().name())
              .put("winner", record.winner().map(JsonLine::code).orElse("draw"))
              .put("forfeit", forfeit));
    }
    bar.accept(++ended / (double) planned);
  }

  /** Prints the table, once. A game that ends later is ignored. */
  synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    bar.close();
    if (!terminal.out.checkError()) {
      terminal.print(
          options.json ? toJson() : heading() + "\n" + standings.toString(options.wording));
    }
  }

  private JsonLine toJson() {
    return new JsonLine()
        .put("rules", rules.id())
        .put("games", standings.games())
        .put("cutShort", standings.games() < planned)
        .put("time", options.seconds)
        .put("grace", options.grace)
        .put("seed", options.seed)
        .put("standings", standings.toJson());
  }

  private String heading() {
    return options.wording.say(
        "command.match",
        "rules",
        rules.id(),
        "n",
        standings.games(),
        "all",
        planned,
        "time",
        plain(options.seconds),
        "grace",
        plain(options.grace),
        "seed",
        Long.toString(options.seed));
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private void save(String text) {
    if (options.save == null) {
      return;
    }
    try {
      Files.writeString(options.save, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      String cause = Terminal.describe(e).replace(options.save + ": ", "");
      throw new MancalaException("cannot write " + options.save + ": " + cause);
    }
  }
}
