package io.mancala.bench;

import io.mancala.Board;
import io.mancala.Clause;
import io.mancala.Ruleset;
import io.mancala.rules.Rulesets;
import java.util.List;

/** Kalah as a user's own ruleset is played: by its routine, on the general board. */
record Untuned(Ruleset routine) implements Ruleset {
  static final String ID = "untuned";

  static Ruleset parse(String id) {
    return id.equals(ID) ? new Untuned(Rulesets.kalah()) : Rulesets.parse(id);
  }

  @Override
  public String id() {
    return ID;
  }

  @Override
  public int pits() {
    return routine.pits();
  }

  @Override
  public int seeds() {
    return routine.seeds();
  }

  @Override
  public List<Clause> clauses() {
    return routine.clauses();
  }

  @Override
  public void play(Board board, int pit) {
    routine.play(board, pit);
  }

  @Override
  public void endIfOver(Board board) {
    routine.endIfOver(board);
  }
}
