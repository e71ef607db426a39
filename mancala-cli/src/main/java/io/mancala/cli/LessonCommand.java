package io.mancala.cli;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.referee.Sentence;
import io.mancala.render.View;
import io.mancala.tutor.Answer;
import io.mancala.tutor.Exercise;
import io.mancala.tutor.Lesson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;

@Command(name = "lesson", description = "Learn the rules, one step at a time.")
final class LessonCommand extends Subcommand {
  /** A side, a pit and a direction, any of which may be left out. */
  private static final Pattern NAMED = Pattern.compile("([sn]?) *(\\d{0,2}) *(<?)");

  @Override
  int run(Terminal terminal) throws IOException {
    Lesson lesson = Lesson.of(rules());
    if (json) {
      terminal.print(new JsonLine().putAll(View.in(wording).of(lesson)));
      return DONE;
    }
    BufferedReader keyboard =
        new BufferedReader(new InputStreamReader(terminal.in, terminal.charset));
    terminal.print(wording.say("command.lesson.help"));
    List<Lesson.Part> parts = lesson.parts();
    for (int step = 0; step < parts.size(); step++) {
      Lesson.Part part = parts.get(step);
      terminal.print("\n" + part.position().diagram());
      terminal.print(
          wording.say(
              "command.lesson.step",
              "n",
              step + 1,
              "all",
              parts.size(),
              "sentence",
              part.sentence(wording)));
      if (!ask(terminal, keyboard, part)) {
        return DONE;
      }
    }
    terminal.print("\n" + wording.say("command.lesson.done"));
    return DONE;
  }

  /** Asks until the learner gets it right, and returns false if they leave first. */
  private boolean ask(Terminal terminal, BufferedReader keyboard, Lesson.Part part)
      throws IOException {
    while (true) {
      terminal.print(part.question(wording));
      terminal.out.flush();
      String line = keyboard.readLine();
      String typed =
          line == null
              ? "quit"
              : Normalizer.normalize(line, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
      if (typed.equals("quit") || typed.equals(wording.say("play.word.quit"))) {
        return false;
      }
      Answer answer = choice(typed, part).map(part::check).orElse(null);
      terminal.print(
          answer == null ? wording.say("command.lesson.help") : answer.toString(wording));
      if (answer != null && answer.isRight()) {
        answer.line().forEach(move -> show(terminal, move));
        return true;
      }
    }
  }

  private Optional<Integer> choice(String typed, Lesson.Part part) {
    Ruleset rules = part.position().rules();
    Matcher named = NAMED.matcher(typed);
    if (typed.equals("swap") || typed.equals(wording.say("play.word.swap"))) {
      return Optional.of(Move.SWAP).filter(swap -> part.asks() == Exercise.Asks.MOVE);
    }
    if (typed.isEmpty() || !named.matches()) {
      return Optional.empty();
    }
    Side side = named.group(1).isEmpty() ? Side.SOUTH : Side.parse(named.group(1));
    int pit = named.group(2).isEmpty() ? 0 : Integer.parseInt(named.group(2));
    if (part.asks() == Exercise.Asks.CELL) {
      return pit > rules.pits()
          ? Optional.empty()
          : Optional.of((pit == 0 ? Cell.storeOf(side) : Cell.pitOf(side, pit)).index(rules));
    }
    boolean isPit = pit > 0 && pit <= Ruleset.MAX_PITS && part.position().isToMove(side);
    return isPit
        ? Optional.of(named.group(3).isEmpty() ? pit : Move.clockwise(pit))
        : Optional.empty();
  }

  private void show(Terminal terminal, Move move) {
    Sentence.explain(move).forEach(sentence -> terminal.print("  " + sentence.text(wording)));
    terminal.print(move.after().diagram());
  }
}
