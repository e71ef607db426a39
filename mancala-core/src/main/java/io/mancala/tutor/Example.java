package io.mancala.tutor;

import io.mancala.Clause;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Refusal;
import io.mancala.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A board on which a move shows a clause at work. */
final class Example {
  /** An example is clearest if it sows about so many seeds. */
  private static final int CLEAREST = 3;

  /** A longer move is too much for a first lesson. */
  private static final int MOST_STEPS = 60;

  /** What the learner does, in the order taught. Most are to find a move with that kind of step. */
  enum Task {
    EXTRA_MOVE(4),
    LIFT(5),
    CAPTURE(3),
    MARK(2),
    /** Play a given move, and see that nothing happens. */
    NOTHING(8),
    /** Play a given move, and see where its seeds go. */
    WATCH(7),
    /** Find a move that is allowed, where the clause forbids another. */
    ALLOWED(0),
    END(1),
    SWEEP(6);

    /** Where a clause does several things, the one with the lowest rank is its point. */
    final int rank;

    Task(int rank) {
      this.rank = rank;
    }

    boolean isWatched() {
      return this == NOTHING || this == WATCH;
    }

    static Task of(Step step, Move move) {
      return switch (step.kind()) {
        case EXTRA_MOVE -> EXTRA_MOVE;
        case LIFT -> step.cell().isStore() ? WATCH : LIFT;
        case CAPTURE -> Lines.captures(move).contains(step) ? CAPTURE : WATCH;
        case MARK -> MARK;
        case END -> END;
        case SWEEP, NO_SWEEP -> SWEEP;
        case DROP, SKIP, SWAP -> WATCH;
        default -> NOTHING;
      };
    }
  }

  final Clause clause;
  final Task task;
  final Move move;

  /** The moves that do the task. */
  final Collection<Move> right;

  /** How much there is to distract a learner. */
  private final long clutter;

  private Example(Clause clause, Task task, Move move, Collection<Move> right) {
    this.clause = clause;
    this.task = task;
    this.move = move;
    this.right = right;
    List<Step> steps = move.steps();
    int legal = move.before().legalMoves().size();
    boolean isEnding = task == Task.END || task == Task.SWEEP;
    long drops = steps.stream().filter(step -> step.kind() == Step.Kind.DROP).count();
    long events = steps.stream().map(Step::kind).collect(Collectors.toSet()).size();
    boolean isOnlyOne = task == Task.ALLOWED || (right.size() == 1 && legal > 1);
    boolean isTypical =
        move.after().isOver() == isEnding && (task != Task.CAPTURE || Tactics.takes(move));
    clutter =
        Math.abs(drops - CLEAREST)
            + events
            + (legal < CLEAREST ? 2 : 0)
            + (isOnlyOne ? 0 : 10)
            + (isTypical ? 0 : 20);
  }

  static Example ofSowing(Position start) {
    return Lines.options(start)
        .map(move -> new Example(move.steps().get(0).clause(), Task.WATCH, move, List.of(move)))
        .reduce(Example::clearer)
        .get();
  }

  /** Returns all that a board can show, with South to move unless it offers the swap. */
  static List<Example> on(Position board) {
    Position position = board.isLegal(Move.SWAP) ? board : Lines.forSouth(board);
    List<Move> moves = Lines.options(position).collect(Collectors.toList());
    Map<Task, Set<Move>> doing = new EnumMap<>(Task.class);
    Map<Move, Map<Clause, Task>> shown = new LinkedHashMap<>();
    for (Move move : moves) {
      List<Step> steps = move.steps();
      Map<Clause, Task> tasks = new HashMap<>();
      for (Step step : steps.subList(move.pit() == Move.SWAP ? 0 : 1, steps.size())) {
        Task task = Task.of(step, move);
        doing.computeIfAbsent(task, none -> new HashSet<>()).add(move);
        tasks.merge(step.clause(), task, (one, other) -> one.rank <= other.rank ? one : other);
      }
      shown.put(move, steps.size() <= MOST_STEPS ? tasks : Map.of());
    }
    List<Example> examples = new ArrayList<>();
    for (Move move : moves) {
      for (Map.Entry<Clause, Task> point : Objects.requireNonNull(shown.get(move)).entrySet()) {
        Task task = point.getValue();
        Set<Move> right =
            task.isWatched() ? Set.of(move) : doing.get(task == Task.SWEEP ? Task.END : task);
        examples.add(new Example(point.getKey(), task, move, Objects.requireNonNull(right)));
      }
    }
    for (int pit = 1; pit <= position.rules().pits(); pit++) {
      Refusal refusal = position.refusal(pit).orElse(null);
      if (refusal != null) {
        examples.add(new Example(refusal.clause(), Task.ALLOWED, moves.get(0), moves));
      }
    }
    return examples;
  }

  /** Returns the better of two examples of one clause; this one, if they are as good. */
  Example clearer(Example other) {
    return (task == other.task ? clutter <= other.clutter : task.rank < other.task.rank)
        ? this
        : other;
  }
}
