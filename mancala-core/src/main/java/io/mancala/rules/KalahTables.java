package io.mancala.rules;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.internal.packed.KalahPlan;
import io.mancala.internal.packed.Kernel;
import io.mancala.internal.packed.Route;
import io.mancala.internal.packed.WideKalahLine;
import io.mancala.internal.packed.WideSowing;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the options of a Kalah game into the tables of the packed boards. */
final class KalahTables {
  /** Tables take some 100 KB each, and a program may try thousands of rulesets. */
  private static final int KEPT = 16;

  /** By rules, the least recently used first. */
  private static final Map<KalahRules, KalahTables> RECENT = new LinkedHashMap<>(32, 0.75f, true);

  private final Route route;
  private final KalahPlan plan;
  private final @Nullable String basic;
  private @Nullable Kernel kernel;
  private WideSowing @Nullable [] wide;

  private KalahTables(KalahRules rules) {
    KalahRules bare = rules.withPie(false).withManners(false).withSeeds(4);
    basic =
        bare.equals(Rulesets.kalah()) || bare.equals(Rulesets.kalahStandard()) ? bare.id() : null;
    KalahRules.Capture capture = rules.capture();
    route =
        new Route(rules.pits(), rules.sowsBothStores() ? 2 : 1, rules.lap() == KalahRules.Lap.SKIP);
    plan =
        new KalahPlan(
            route,
            rules.hasRelay(),
            capture == KalahRules.Capture.NONE
                ? KalahPlan.NEVER
                : capture == KalahRules.Capture.ALWAYS ? 0 : 1,
            capture != KalahRules.Capture.OPPOSITE,
            rules.again() != KalahRules.Again.NEVER,
            rules.again() == KalahRules.Again.CAPTURE,
            rules.hasSingleOpening() ? rules.seeds() : 0,
            (ownEmpty, otherEmpty, again, majority) ->
                sequel(rules, ownEmpty, otherEmpty, again, majority));
  }

  static synchronized KalahTables of(KalahRules rules) {
    KalahTables tables = RECENT.computeIfAbsent(rules, KalahTables::new);
    if (RECENT.size() > KEPT) {
      RECENT.remove(RECENT.keySet().iterator().next());
    }
    return tables;
  }

  synchronized SearchBoard board(Position root) {
    if (TunedBoard.isSmall(root)) {
      kernel = kernel != null ? kernel : new Kernel(plan, basic);
      return new TunedBoard(root, kernel);
    }
    WideSowing[] sowings = wide != null ? wide : WideSowing.table(route);
    wide = sowings;
    return new TunedBoard(root, cells -> new WideKalahLine(plan, sowings, cells));
  }

  private static KalahPlan.Sequel sequel(
      KalahRules rules, boolean ownEmpty, boolean otherEmpty, boolean again, boolean majority) {
    boolean ends =
        switch (rules.end()) {
          case EITHER -> ownEmpty || otherEmpty;
          case MOVER -> again ? ownEmpty : otherEmpty;
          case ALL -> ownEmpty && otherEmpty;
        };
    if (ends) {
      return switch (rules.leftovers()) {
        case OWNER -> KalahPlan.Sequel.ROWS_TO_OWNERS;
        case FINISHER ->
            ownEmpty ? KalahPlan.Sequel.ROWS_TO_MOVER : KalahPlan.Sequel.ROWS_TO_OPPONENT;
        case NOBODY -> KalahPlan.Sequel.ROWS_STAY;
      };
    }
    if (majority && rules.hasMajority()) {
      return KalahPlan.Sequel.ROWS_TO_OWNERS;
    }
    return (again ? !ownEmpty : otherEmpty)
        ? KalahPlan.Sequel.MOVER_MOVES
        : KalahPlan.Sequel.OPPONENT_MOVES;
  }
}
