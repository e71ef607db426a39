package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Message;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.rules.Rulesets;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A clause as a ruling cites it: by its id, and by its number on the game's printed rule sheet if
 * it has one. Immutable and safe across threads.
 */
public final class Citation extends ValueObject implements Message {
  private final Ruleset rules;
  private final Clause clause;

  private Citation(Ruleset rules, Clause clause) {
    super(clause, rules.cite(clause, Wording.english()));
    this.rules = rules;
    this.clause = clause;
  }

  /** Cites a clause as its rules do. */
  public static Citation of(Ruleset rules, Clause clause) {
    return new Citation(rules, clause);
  }

  /** Returns the rule's number on the sheet, if it has one. */
  public OptionalInt sheetRule() {
    return rules.sheetRule(clause);
  }

  /** Returns the board of the rulebook's example of this clause, if it fits these rules. */
  public Optional<Position> example() {
    return ClauseExamples.rows()
        .filter(row -> row[0].equals(clause.id()) && !row[2].isEmpty())
        .filter(row -> Rulesets.usual(Rulesets.parse(row[1])).equals(Rulesets.usual(rules)))
        .findFirst()
        .flatMap(row -> Setup.parse(Rulesets.parse(row[1]), row[2]).withRules(rules).position())
        .filter(position -> !position.isOver());
  }

  /** Returns {@code K6a, rule 4 of the 4-seed sheet}, or just the id. */
  @Override
  public String toString(Wording wording) {
    return rules.cite(clause, wording);
  }
}
