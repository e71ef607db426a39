package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.internal.Typed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Words a move's steps. It knows no game: every reason comes from a step's clause. */
final class Explainer {
  private Explainer() {}

  static List<Sentence> explain(Move move) {
    List<Step> steps = move.steps();
    List<Sentence> sentences = new ArrayList<>();
    int from = 0;
    while (from < steps.size()) {
      int to = from + 1;
      while (to < steps.size() && continues(steps.get(from), steps.get(to))) {
        to++;
      }
      boolean endsSowing = steps.get(from).kind() == Step.Kind.DROP && !dropsAgain(steps, to);
      sentences.add(sentence(steps.subList(from, to), endsSowing));
      from = to;
    }
    move.outcome()
        .ifPresent(
            outcome ->
                sentences.add(
                    new Sentence(
                        "result",
                        Map.of(
                            "south", outcome.score(Side.SOUTH), "north", outcome.score(Side.NORTH)),
                        Clause.RESULT,
                        outcome + ".")));
    return sentences;
  }

  private static boolean isRun(Step step) {
    return step.kind() == Step.Kind.DROP || step.kind() == Step.Kind.SWEEP;
  }

  private static boolean continues(Step first, Step next) {
    return isRun(first)
        && next.kind() == first.kind()
        && next.side() == first.side()
        && next.clause().equals(first.clause());
  }

  private static boolean dropsAgain(List<Step> steps, int from) {
    int next = from;
    while (next < steps.size()
        && steps.get(next).kind() != Step.Kind.LIFT
        && steps.get(next).kind() != Step.Kind.DROP) {
      next++;
    }
    return next < steps.size() && steps.get(next).kind() == Step.Kind.DROP;
  }

  private static Sentence sentence(List<Step> run, boolean endsSowing) {
    Step step = run.get(0);
    Side side = step.side();
    Cell cell = step.cell();
    Cell last = run.get(run.size() - 1).cell();
    int count = run.stream().mapToInt(Step::seeds).sum();
    String seeds = Typed.plural(count, "seed");
    String because = ", because " + step.clause().summary() + ".";
    String text =
        switch (step.kind()) {
          case LIFT -> side + " lifts " + seeds + " from " + cell + ".";
          case DROP ->
              run.size() == 1
                  ? (endsSowing ? "The last seed" : "One seed") + " falls into " + cell + "."
                  : "One seed each falls into "
                      + places(run)
                      + (endsSowing ? "; the last is in " + last + "." : ".");
          case SKIP -> "The sowing passes over " + cell + because;
          case CAPTURE -> side + " takes " + seeds + " from " + cell + because;
          case MARK -> cell + " now belongs to " + side + ".";
          case NO_CAPTURE -> "Nothing is captured" + because;
          case NO_EXTRA_MOVE -> "There is no extra move" + because;
          case EXTRA_MOVE -> "That earns " + side + " another move.";
          case TURN_PASSES -> "The turn passes to " + side + ".";
          case SWAP -> side + " swaps: the rows and the stores change sides.";
          case END -> "The game is over" + because;
          case SWEEP -> side + " gets the " + seeds + " left in " + cell.side() + "'s row.";
          case NO_SWEEP -> side + "'s row keeps its seeds" + because;
        };
    Map<String, Object> arguments =
        new HashMap<>(Map.of("side", side, "cell", cell, "seeds", count));
    if (isRun(step)) {
      arguments.put("last", last);
    }
    return new Sentence(
        step.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
        arguments,
        step.clause(),
        text);
  }

  /**
   * Lists the cells of a sowing, joining neighbouring pits: "South's pits 4 to 6 and South's
   * store".
   */
  private static String places(List<Step> drops) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    while (from < drops.size()) {
      Cell first = drops.get(from).cell();
      int length = 1;
      while (!first.isStore()
          && from + length < drops.size()
          && drops.get(from + length).cell().side() == first.side()
          && drops.get(from + length).cell().pit() == first.pit() + length) {
        length++;
      }
      parts.add(
          length == 1
              ? first.toString()
              : first.side()
                  + "'s pits "
                  + first.pit()
                  + (length == 2 ? " and " : " to ")
                  + (first.pit() + length - 1));
      from += length;
    }
    return String.join(", then ", parts);
  }
}
