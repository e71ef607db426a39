package io.mancala.cli;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.IllegalRecordException;
import io.mancala.notation.Notation;
import io.mancala.referee.Sentence;
import io.mancala.render.View;
import io.mancala.tutor.Tutor;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The loop of {@code play}, and an example of how a game embeds the library. */
final class PlayLoop {

  private static final int LONGEST_LINE = 4096;

  private final Terminal terminal;
  private final Reader keyboard;
  private final SavedGame saved;
  private final Map<Side, Bot> bots;
  private final boolean counts;
  private final boolean json;
  private final Wording wording;
  private final Tutor tutor;

  PlayLoop(
      Terminal terminal,
      SavedGame saved,
      Map<Side, Bot> bots,
      Tutor tutor,
      boolean counts,
      boolean json,
      Wording wording) {
    this.wording = counts ? wording : wording.withoutCounts();
    this.terminal = terminal;
    this.keyboard = new BufferedReader(new InputStreamReader(terminal.in, terminal.charset));
    this.saved = saved;
    this.bots = bots;
    this.tutor = tutor;
    this.counts = counts;
    this.json = json;
  }

  void play() {
    tell(
        counts ? "play.welcome" : "play.welcome.manners",
        "rules",
        game().rules().id(),
        "help",
        wording.say("play.help"));
    if (game().rules().traits().has(Trait.BOTH_WAYS)) {
      tell("play.help.both-ways");
    }
    show();
    while (playRound() && saved.series().hasNext()) {
      saved.update(saved.series().next());
      tell("series.round", "n", saved.record().tags().getOrDefault("SeriesRound", ""));
      show();
    }
    Result result = saved.series().result();
    if (result.isKnown() && game().rules().rounds().isPresent()) {
      say(
          result
              .winner()
              .map(side -> wording.say("series.won", "side", side))
              .orElse(wording.say("series.drawn")));
    }
  }

  /** Plays to the end of a game or a round, and returns false if the players stop before that. */
  private boolean playRound() {
    boolean staying = true;
    while (staying && !saved.record().isOver()) {
      Bot bot = bots.get(game().toMove());
      if (bots.size() == 2 && goesRound()) {
        tell("play.goes-round");
        staying = false;
      } else if (bot != null) {
        advance(game().play(bot.chooseMove(game())));
      } else {
        staying = ask();
      }
    }
    if (staying) {
      say(
          saved.record().ending(wording).orElseThrow()
              + "\n"
              + wording.say("play.moves", "moves", game()));
    }
    return staying;
  }

  /**
   * Returns whether the position has occurred twice before: since a store last grew, or as the
   * start of a round.
   */
  private boolean goesRound() {
    Position now = game().position();
    long times =
        saved.series().rounds().stream()
            .filter(round -> round.game().isOver() && round.game().positionAt(0).equals(now))
            .count();
    for (int moves = game().moveCount();
        moves >= 0 && game().positionAt(moves).seedsInPlay() == now.seedsInPlay();
        moves--) {
      times += game().positionAt(moves).equals(now) ? 1 : 0;
    }
    return times >= 3;
  }

  /** Deals with one line from the player, and returns false if they have left. */
  private boolean ask() {
    if (!json) {
      terminal.out.print(
          game().toMove().toString(wording)
              + " "
              + game().legalMoves().stream()
                  .map(
                      pit ->
                          pit == Move.SWAP
                              ? name(pit)
                              : Move.pitNumber(pit) + (Move.isClockwise(pit) ? "<" : ""))
                  .toList()
              + "> ");
    }
    terminal.requireOpen();
    String line = readLine();
    if (line == null) {
      if (!json) {
        terminal.print("");
      }
      return false;
    }
    String[] words = line.strip().split("\\s+", 2);
    try {
      switch (command(words[0].toLowerCase(Locale.ROOT))) {
        case "quit", "q", "exit" -> {
          return false;
        }
        case "", "help", "?" -> tell("play.help");
        case "hint", "h" -> say(tutor.hint(game()).toString(wording));
        case "undo", "u" -> undo();
        case "why" -> why();
        case "save" -> saved.saveAs(words.length > 1 ? words[1] : "");
        case "resign" -> saved.update(saved.record().resignedBy(game().toMove()));
        default -> move(line);
      }
    } catch (IllegalRecordException e) {
      tell("play.not-allowed", "cause", e.replay().fault().orElseThrow().message(wording));
    } catch (MancalaException e) {
      tell("play.not-understood", "help", wording.say("play.help"));
    }
    return true;
  }

  /** Returns the English name of a command that was typed in the player's language. */
  private String command(String word) {
    return Stream.of("help", "hint", "undo", "why", "save", "resign", "quit")
        .filter(name -> wording.say("play.word." + name).equals(word))
        .findFirst()
        .orElse(word);
  }

  private String name(int pit) {
    return wording.say(pit == Move.SWAP ? "play.word.swap" : "hint.pit", "pit", pit);
  }

  private void move(String typed) {
    String text =
        IntStream.rangeClosed(Move.SWAP, game().rules().pits())
            .filter(pit -> name(pit).equals(typed.strip()))
            .mapToObj(pit -> pit == Move.SWAP ? "swap" : Integer.toString(pit))
            .findFirst()
            .orElse(typed);
    List<Move> moves = Notation.NATIVE.readMoves(game().position(), text).moves();
    if (moves.size() == 1) {
      advance(game().play(moves.get(0).pit()));
    } else {
      tell("play.one-move", "help", wording.say("play.help"));
    }
  }

  /** Takes back the last move that a person made, with the bot's replies. */
  private void undo() {
    Game game = game();
    Optional<Side> person =
        game.moves().stream()
            .map(Move::side)
            .filter(side -> !bots.containsKey(side))
            .reduce((earlier, later) -> later);
    if (person.isEmpty()) {
      tell("play.nothing-to-undo");
    } else if (!game.canUndo()) {
      tell("play.no-take-backs");
    } else {
      saved.update(saved.record().withGame(game.undoTo(person.get())));
      tell("play.taken-back");
      show();
    }
  }

  private void why() {
    say(
        game()
            .lastMove()
            .map(move -> explain(move, sentence -> true))
            .orElse(wording.say("play.no-move")));
  }

  private String explain(Move move, Predicate<Sentence> wanted) {
    return Sentence.explain(move).stream()
        .filter(wanted)
        .map(sentence -> sentence.text(wording) + " [" + sentence.clause().id() + "]")
        .collect(Collectors.joining("\n"));
  }

  private void advance(Game next) {
    saved.update(saved.record().withGame(next));
    Move move = next.lastMove().orElseThrow();
    String does = move.pit() == Move.SWAP ? "swap" : move.captured() > 0 ? "capture" : "move";
    tell(
        "play." + does + (move.earnsExtraMove() && move.pit() != Move.SWAP ? ".again" : ""),
        "side",
        move.side(),
        "pit",
        Subcommand.pit(move.pit(), wording),
        "seeds",
        move.captured());
    String gathered =
        next.isOver() ? explain(move, sentence -> sentence.code().endsWith("sweep")) : "";
    if (!gathered.isEmpty()) {
      say(gathered);
    }
    show();
  }

  private void show() {
    Position position = game().position();
    terminal.print(
        json
            ? new JsonLine().putAll(View.in(wording).of(position)).put("moves", game())
            : "\n"
                + (counts || position.isOver()
                    ? position.diagram()
                    : position.diagramWithoutCounts())
                + "\n");
  }

  private void tell(String key, Object... namesAndValues) {
    say(wording.say(key, namesAndValues));
  }

  private void say(String message) {
    terminal.print(json ? new JsonLine().put("message", message) : terminal.wrapped(message));
  }

  private Game game() {
    return saved.record().game();
  }

  private @Nullable String readLine() {
    StringBuilder line = new StringBuilder();
    try {
      for (int c = keyboard.read(); c != '\n'; c = keyboard.read()) {
        if (c < 0) {
          return line.isEmpty() ? null : line.toString();
        }
        if (line.append((char) c).length() > LONGEST_LINE) {
          throw new LimitExceededException("a line is limited to " + LONGEST_LINE + " characters");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }
}
