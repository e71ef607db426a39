package io.mancala;

import static io.mancala.Samples.assertValue;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.mancala.bot.AlphaBeta;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.Citation;
import io.mancala.referee.Comparison;
import io.mancala.referee.Identification;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.Hint;
import io.mancala.tutor.Review;
import io.mancala.tutor.Tutor;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValueTypesTest {
  private static final Budget BUDGET = Budget.ofNodes(5000);

  /** Makes one of each type from a game, afresh on each call. */
  private static List<Object> values(String moves, String wrong) {
    Game game = Samples.game("kalah:seeds=1", moves);
    Transcript illegal = Transcript.parse(wrong);
    Tutor tutor = Tutor.create().withSolver(Solver.create().withThreads(1)).withBudget(BUDGET);
    Review review = tutor.review(game);
    Hint hint = tutor.hint(game);
    Comparison comparison = Comparison.of(illegal, Rulesets.parse("kalah:relay=on")).orElseThrow();
    return List.of(
        Solver.create().solve(game.position()),
        Budget.ofNodes(wrong.length()),
        hint,
        hint.margin(),
        hint.reasons().get(0),
        review,
        review.moves().get(0),
        illegal,
        illegal.replay(),
        game.position().toSetup(),
        Traits.of(Trait.values()[wrong.length() % 2]),
        Result.score(wrong.length(), 0),
        illegal.replay().fault().orElseThrow(),
        Sentence.explain(game.lastMove().orElseThrow()).get(0),
        comparison,
        comparison.first(),
        Ruling.on(illegal),
        Ruling.on(illegal).alternatives().get(0),
        Identification.of(illegal),
        Identification.of(illegal).findings().get(wrong.length() % 2),
        Citation.of(game.rules(), Clause.general().get(wrong.length() % 2)),
        Samples.verdicts("kalah\t\t" + moves + "\tillegal").get(0),
        ReadOptions.defaults().withResult(wrong),
        Wording.english().with("side.south", moves),
        AlphaBeta.create().withSeed(wrong.length()),
        AlphaBeta.create().analyse(game, BUDGET));
  }

  @Test
  void everyValueTypeHasEqualsHashCodeAndToString() {
    List<Object> values = values("6", "S6 N1 S2 N3 S6");
    List<Object> same = values("6", "S6 N1 S2 N3 S6");
    List<Object> others = values("1", "S1 swap");
    for (int i = 0; i < values.size(); i++) {
      assertValue(values.get(i), same.get(i), others.get(i));
      assertFalse(values.get(i).toString().matches("(io\\.mancala.*)?"), values.get(i).toString());
    }
  }
}
