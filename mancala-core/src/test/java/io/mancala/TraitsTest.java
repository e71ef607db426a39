package io.mancala;

import static io.mancala.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import io.mancala.referee.RulesetContract;
import io.mancala.referee.Ruling;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A user's rules can say all that the shipped ones say, and are held to it. */
class TraitsTest {
  /** Plays as shipped rules do, and declares only what it is given. */
  private record Declaring(Ruleset like, Traits traits) implements Ruleset {
    @Override
    public String id() {
      return "mine";
    }

    @Override
    public int pits() {
      return like.pits();
    }

    @Override
    public int seeds() {
      return like.seeds();
    }

    @Override
    public List<Clause> clauses() {
      return like.clauses();
    }

    @Override
    public void play(Board board, int pit) {
      like.play(board, pit);
    }

    @Override
    public void endIfOver(Board board) {
      like.endIfOver(board);
    }

    @Override
    public int legalMoves(Board board) {
      return like.legalMoves(board);
    }

    @Override
    public ExtraState extraState() {
      return like.extraState();
    }

    @Override
    public Optional<HistoryEnding> historyEnding() {
      return like.historyEnding();
    }
  }

  private static Ruleset like(String id, Trait... traits) {
    return new Declaring(Rulesets.parse(id), Traits.of(traits));
  }

  @Test
  void theContractFindsATraitThatIsFalse() {
    RulesetContract.check(like("kalah:pits=3", Trait.IGNORES_STORES));
    assertRefused(
        AssertionError.class,
        "looked at a store",
        () -> RulesetContract.check(like("kgp", Trait.IGNORES_STORES)));
    assertRefused(
        AssertionError.class,
        "keep a right to swap",
        () -> RulesetContract.check(like("kalah:pie=on", Trait.NEVER_SWAPS)));
  }

  @Test
  void aTraitChangesNoValue() {
    String id = "kalah:pits=3,seeds=3,pie=on";
    int value = Samples.minimax(Rulesets.parse(id).start());
    for (Ruleset rules : List.of(like(id), like(id, Trait.IGNORES_STORES, Trait.PIE_RULE))) {
      assertEquals(value, Solver.create().solve(rules.start()).value());
    }
  }

  @Test
  void aUsersRulesCanEndByTheirHistoryAndStopEarly() {
    Ruleset rules = like("oware:repetition=never,idle=4", Trait.MAY_STOP_EARLY);
    assertTrue(Notation.NATIVE.readMoves(rules.start(), "S1 N1 S2 N2").isOver());
    assertFalse(Solver.accepts(rules));
    assertTrue(
        Ruling.on(Transcript.parse("S1 24-24", ReadOptions.defaults().withRules(rules)))
            .isUpheld());
  }
}
