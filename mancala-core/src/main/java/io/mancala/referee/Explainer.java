package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Groups a move's steps into sentences. Every reason comes from a step's clause. */
final class Explainer {
  private Explainer() {}

  /** Tells the steps that lead to a position. */
  static List<Sentence> explain(List<Step> steps, Position after) {
    List<Sentence> sentences = new ArrayList<>();
    int from = 0;
    while (from < steps.size()) {
      int to = from + 1;
      while (to < steps.size() && continues(steps.get(from), steps.get(to))) {
        to++;
      }
      sentences.add(sentence(steps.subList(from, to), variety(after.rules(), steps, from, to)));
      from = to;
    }
    after.outcome().ifPresent(outcome -> sentences.add(result(outcome)));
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

  /** Returns the end of the key, where a kind of step has several wordings. */
  private static String variety(Ruleset rules, List<Step> steps, int from, int to) {
    Step step = steps.get(from);
    return switch (step.kind()) {
      case LIFT -> step.cell().isStore() ? ".store" : from > 0 ? ".relay" : "";
      case DROP -> (to - from > 1 ? ".run" : "") + (dropsAgain(steps, to) ? "" : ".last");
      case CAPTURE -> isLoneSeed(rules, steps, from) ? ".lone" : "";
      case EXTRA_MOVE ->
          rules.traits().passing().equals(Optional.of(step.clause())) ? ".passed" : "";
      case END -> rules.rounds().isPresent() ? ".round" : "";
      default -> "";
    };
  }

  /**
   * Returns whether a step banks a last seed that nothing faced, as a printed rule sheet allows.
   */
  static boolean isLoneSeed(Ruleset rules, List<Step> steps, int at) {
    return steps.get(at).kind() == Step.Kind.CAPTURE
        && rules.sheetRule(steps.get(at).clause()).isPresent()
        && steps.get(at).cell().side() == steps.get(at).side()
        && steps.get(at - 1).kind() == Step.Kind.DROP
        && steps.get(at - 1).cell().equals(steps.get(at).cell())
        && steps.get(at + 1).kind() != Step.Kind.CAPTURE;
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

  private static Sentence sentence(List<Step> run, String variety) {
    Step step = run.get(0);
    Map<String, Object> arguments = new HashMap<>();
    arguments.put("side", step.side());
    arguments.put("cell", step.cell());
    arguments.put("seeds", run.stream().mapToInt(Step::seeds).sum());
    if (isRun(step)) {
      arguments.put("last", run.get(run.size() - 1).cell());
    }
    String code = UserText.code(step.kind());
    List<Cell> cells = run.stream().map(Step::cell).collect(Collectors.toList());
    return new Sentence(code, "sentence." + code + variety, arguments, cells, step.clause());
  }

  private static Sentence result(Outcome outcome) {
    String key = "sentence.result." + outcome.winner().map(UserText::code).orElse("draw");
    Map<String, Object> scores =
        Map.of("south", outcome.score(Side.SOUTH), "north", outcome.score(Side.NORTH));
    return new Sentence("result", key, scores, List.of(), Clause.RESULT);
  }
}
