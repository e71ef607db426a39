package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A clause as a ruling cites it: by its id, and by its number on the game's printed rule sheet if
 * it has one. Immutable and safe across threads.
 */
public final class Citation {
  /** The clauses of each numbered rule. */
  private static final List<String> FOUR_SEED_SHEET =
      List.of("", "K1", "G2 K2 K3 K4a", "G1 K5 K6a K7 K8", "K9a K10a", "G3");

  private static final List<String> BOQI_SHEET =
      List.of("K1", "K13", "G2 K2 K4a", "K3", "G1 K5", "K6a K7 K8", "K9a K10a G3");

  private final Clause clause;
  private final boolean boqi;
  private final int number;

  private Citation(Clause clause, boolean boqi, int number) {
    this.clause = clause;
    this.boqi = boqi;
    this.number = number;
  }

  /**
   * Cites a clause. Six-pit Kalah has Boqi's sheet with 6 seeds or manners, else the 4-seed one.
   */
  public static Citation of(Ruleset rules, Clause clause) {
    boolean boqi = rules.seeds() == Rulesets.boqi().seeds() || !rules.allowsCounting();
    List<String> sheet = boqi ? BOQI_SHEET : FOUR_SEED_SHEET;
    int number =
        rules instanceof KalahRules && rules.pits() == Rulesets.kalah().pits() ? sheet.size() : 0;
    while (number > 0
        && !Arrays.asList(sheet.get(number - 1).split(" ", -1)).contains(clause.id())) {
      number--;
    }
    return new Citation(clause, boqi && number > 0, number);
  }

  /** Returns the rule's number on the sheet, if it has one. */
  public OptionalInt sheetRule() {
    return number > 0 ? OptionalInt.of(number) : OptionalInt.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Citation that
        && clause.equals(that.clause)
        && boqi == that.boqi
        && number == that.number;
  }

  @Override
  public int hashCode() {
    return Objects.hash(clause, boqi, number);
  }

  /** Returns {@code K6a, rule 4 of the 4-seed sheet}, or just the id. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns the citation in a wording. */
  public String toString(Wording wording) {
    return number == 0
        ? clause.id()
        : wording.say(
            boqi ? "citation.boqi" : "citation.four-seed", "id", clause.id(), "n", number);
  }
}
