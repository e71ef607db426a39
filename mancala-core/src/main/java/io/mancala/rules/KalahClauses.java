package io.mancala.rules;

import io.mancala.Clause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The written rules of the Kalah family. Clauses that differ by a letter are readings of one rule,
 * listed here in the order of their option's values.
 */
final class KalahClauses {
  static final Clause SOW = Clause.worded("K2");
  static final Clause SKIP_STORE = Clause.worded("K3");
  static final Clause SOW_STORE = Clause.worded("K3b");
  static final Clause LAP_SOW = Clause.worded("K4a");
  static final Clause LAP_SKIP = Clause.worded("K4b");
  static final Clause NOT_EMPTY = Clause.worded("K7");
  static final Clause NOT_OWN = Clause.worded("K8");
  static final Clause MAJORITY = Clause.worded("K11");
  static final Clause PIE = Clause.worded("K12");
  static final Clause MANNERS = Clause.worded("K13");
  static final Clause RELAY = Clause.worded("K14");
  static final Clause SINGLE_OPENING = Clause.worded("K15");

  private static final Clause[] AGAIN = readings("K5", "K5b", "K5c");
  private static final Clause[] CAPTURE = readings("K6a", "K6b", "K6c", "K6d");
  private static final Clause[] END = readings("K9a", "K9b", "K9c");
  private static final Clause[] LEFTOVERS = readings("K10a", "K10b", "K10c");

  private KalahClauses() {}

  static Clause again(KalahRules rules) {
    return AGAIN[rules.value(RuleOption.AGAIN)];
  }

  static Clause capture(KalahRules rules) {
    return CAPTURE[rules.value(RuleOption.CAPTURE)];
  }

  static Clause end(KalahRules rules) {
    return END[rules.value(RuleOption.END)];
  }

  static Clause leftovers(KalahRules rules) {
    return LEFTOVERS[rules.value(RuleOption.LEFTOVERS)];
  }

  /** Returns the clauses that can apply under some rules. */
  static List<Clause> of(KalahRules rules) {
    boolean captures = rules.capture() != KalahRules.Capture.NONE;
    List<Clause> clauses = new ArrayList<>();
    BiConsumer<Clause, Boolean> addIf =
        (clause, applies) -> clauses.addAll(applies ? List.of(clause) : List.of());
    clauses.add(rules.setUpClause("K1"));
    clauses.add(SOW);
    clauses.add(rules.sowsBothStores() ? SOW_STORE : SKIP_STORE);
    clauses.add(rules.lap() == KalahRules.Lap.SOW ? LAP_SOW : LAP_SKIP);
    clauses.add(again(rules));
    clauses.add(capture(rules));
    addIf.accept(NOT_EMPTY, captures && !rules.hasRelay());
    addIf.accept(NOT_OWN, captures);
    clauses.add(end(rules));
    addIf.accept(leftovers(rules), rules.end() != KalahRules.End.ALL);
    addIf.accept(MAJORITY, rules.hasMajority());
    addIf.accept(PIE, rules.hasPie());
    addIf.accept(MANNERS, !rules.allowsTakeBacks());
    addIf.accept(RELAY, rules.hasRelay());
    addIf.accept(SINGLE_OPENING, rules.hasSingleOpening());
    return Collections.unmodifiableList(clauses);
  }

  private static Clause[] readings(String... ids) {
    return Arrays.stream(ids).map(Clause::worded).toArray(Clause[]::new);
  }
}
