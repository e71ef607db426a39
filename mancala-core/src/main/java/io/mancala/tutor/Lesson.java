package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.platform.Dice;
import io.mancala.referee.Citation;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A first lesson in some rules: the aim, the sowing, and then one rule a step. It has a step for
 * each clause that one move can show. Immutable and safe across threads.
 *
 * <pre>{@code
 * for (Lesson.Part part : Lesson.of(rules).parts()) {
 *   show(part.position(), part.sentence(wording), part.question(wording));
 *   Answer answer = part.check(tried);
 * }
 * }</pre>
 */
public final class Lesson extends ValueObject {
  /** The random games in which example boards are looked for. */
  private static final int GAMES = 40;

  /** One step of a lesson. */
  public static final class Part extends Exercise {
    private final Clause clause;

    private Part(Clause clause, Position position, Asks asks, Message task, List<Answer> known) {
      super(position, asks, task, known);
      this.clause = clause;
    }

    /** Returns the rule that it teaches. */
    public Clause clause() {
      return clause;
    }

    /** Returns the rule in one sentence. */
    public String sentence(Wording wording) {
      String summary = clause.summary(wording);
      // The rulebook's own clauses may have plainer words for a beginner.
      boolean isOwn = !clause.equals(Clause.worded(clause.id()));
      return Reason.sentence(
          isOwn ? summary : wording.sayOr("lesson." + clause.id(), summary), wording);
    }
  }

  private final List<Part> parts;

  private Lesson(List<Part> parts) {
    super(parts);
    this.parts = List.copyOf(parts);
  }

  /** Makes the lesson for some rules, the same every time. */
  public static Lesson of(Ruleset rules) {
    Map<Clause, Example> examples = new HashMap<>();
    for (Position board : boards(rules)) {
      Example.on(board)
          .forEach(example -> examples.merge(example.clause, example, Example::clearer));
    }

    Position start = rules.start();
    int store = Cell.storeOf(Side.SOUTH).index(rules);
    List<Answer> known = List.of(new Answer(store, true, List.of(), Message.of("lesson.right")));
    List<Part> parts = new ArrayList<>();
    parts.add(
        new Part(Clause.RESULT, start, Exercise.Asks.CELL, Message.of("lesson.store"), known));
    Example sowing = Example.ofSowing(start);
    examples.remove(sowing.clause);
    parts.add(part(sowing));
    rules.clauses().stream()
        .map(examples::get)
        .filter(Objects::nonNull)
        .sorted(Comparator.comparing(example -> example.task))
        .forEach(example -> parts.add(part(example)));
    return new Lesson(parts);
  }

  /** Returns the rulebook's example boards, and those of some random games. */
  private static Set<Position> boards(Ruleset rules) {
    Set<Position> boards = new LinkedHashSet<>();
    rules.clauses().forEach(clause -> Citation.of(rules, clause).example().ifPresent(boards::add));
    Dice dice = new Dice(1);
    for (int game = 0; game < GAMES; game++) {
      Lines.randomGame(rules.start(), dice).forEach(move -> boards.add(move.before()));
    }
    return boards;
  }

  private static Part part(Example example) {
    Message pit = Reason.name(List.of(example.move));
    Position position = example.move.before();
    List<Answer> answers = new ArrayList<>();
    for (int choice : position.legalMoves()) {
      Move move = position.preview(choice);
      boolean isRight = example.right.contains(move);
      String wrong =
          example.task.isWatched() || choice == Move.SWAP ? "lesson.other-pit" : "lesson.not-that";
      Cell landing = move.landing().orElse(Cell.storeOf(move.side()));
      Message text = Message.of(isRight ? "lesson.right" : wrong, "pit", pit, "cell", landing);
      answers.add(new Answer(choice, isRight, List.of(move), text));
    }
    String key = example.task.isWatched() ? "watch" : UserText.code(example.task);
    Message task = Message.of("lesson." + key, "pit", pit);
    return new Part(example.clause, position, Exercise.Asks.MOVE, task, answers);
  }

  /** Returns the steps, in order. */
  public List<Part> parts() {
    return parts;
  }
}
