package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.internal.Traits;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A clause as a ruling cites it: by its id, and by its number on the game's printed rule sheet if
 * it has one. Immutable and safe across threads.
 */
public final class Citation {
  private final Clause clause;
  private final String sheet;
  private final int number;

  private Citation(Clause clause, String sheet, int number) {
    this.clause = clause;
    this.sheet = sheet;
    this.number = number;
  }

  /**
   * Cites a clause. Six-pit Kalah has Boqi's sheet with 6 seeds or manners, else the 4-seed one.
   */
  public static Citation of(Ruleset rules, Clause clause) {
    Traits traits = Traits.of(rules);
    int number = traits.sheetRules.getOrDefault(clause.id(), 0);
    return new Citation(clause, number > 0 ? traits.sheet : "", number);
  }

  /** Returns the rule's number on the sheet, if it has one. */
  public OptionalInt sheetRule() {
    return number > 0 ? OptionalInt.of(number) : OptionalInt.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Citation that
        && clause.equals(that.clause)
        && sheet.equals(that.sheet)
        && number == that.number;
  }

  @Override
  public int hashCode() {
    return Objects.hash(clause, sheet, number);
  }

  /** Returns {@code K6a, rule 4 of the 4-seed sheet}, or just the id. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the citation in a wording. */
  public String toString(Wording wording) {
    return number == 0 ? clause.id() : wording.say(sheet, "id", clause.id(), "n", number);
  }
}
