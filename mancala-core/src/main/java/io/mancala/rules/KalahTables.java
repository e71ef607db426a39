package io.mancala.rules;

import io.mancala.Position;
import io.mancala.SearchBoard;
import io.mancala.rules.packed.KalahPlan;
import io.mancala.rules.packed.Kernel;
import io.mancala.rules.packed.Route;
import io.mancala.rules.packed.TunedBoard;
import io.mancala.rules.packed.WideKalahFrames;
import io.mancala.rules.packed.WideSowing;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Turns the options of a Kalah game into the tables of the packed boards. */
final class KalahTables {
  /** Tables take some 100 KB each, and a program may try thousands of rulesets. */
  private static final int KEPT = 32;

  private static final Map<Settings, KalahTables> RECENT = new ConcurrentHashMap<>();

  private final Route route;
  private final KalahPlan plan;

  // Made when first needed; a race only makes them twice.
  private volatile @Nullable Kernel kernel;
  private volatile WideSowing @Nullable [] wide;

  private KalahTables(KalahRules rules) {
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
                next(rules, ownEmpty, otherEmpty, again, majority));
  }

  static KalahTables of(KalahRules rules) {
    if (RECENT.size() > KEPT) {
      RECENT.clear();
    }
    // The tables do not depend on the pie rule or the manners. They depend on the number of seeds
    // only if they must recognise the opening position.
    Settings shared = rules.settings.with(RuleOption.PIE.row, 0).with(RuleOption.MANNERS.row, 0);
    return RECENT.computeIfAbsent(
        rules.hasSingleOpening() ? shared : shared.with(GameOption.SEEDS, 0),
        key -> new KalahTables(new KalahRules(key)));
  }

  private Kernel kernel() {
    Kernel known = kernel != null ? kernel : new Kernel(plan);
    kernel = known;
    return known;
  }

  SearchBoard board(Position root) {
    if (TunedBoard.isSmall(root)) {
      return new TunedBoard(root, kernel());
    }
    WideSowing[] sowings = wide != null ? wide : WideSowing.table(route);
    wide = sowings;
    return new TunedBoard(root, cells -> new WideKalahFrames(plan, sowings, cells));
  }

  private static KalahPlan.Next next(
      KalahRules rules, boolean ownEmpty, boolean otherEmpty, boolean again, boolean majority) {
    boolean ends =
        switch (rules.end()) {
          case EITHER -> ownEmpty || otherEmpty;
          case MOVER -> again ? ownEmpty : otherEmpty;
          case ALL -> ownEmpty && otherEmpty;
        };
    if (ends) {
      return switch (rules.leftovers()) {
        case OWNER -> KalahPlan.Next.ROWS_TO_OWNERS;
        case FINISHER -> ownEmpty ? KalahPlan.Next.ROWS_TO_MOVER : KalahPlan.Next.ROWS_TO_OPPONENT;
        case NOBODY -> KalahPlan.Next.ROWS_STAY;
      };
    }
    if (majority && rules.hasMajority()) {
      return KalahPlan.Next.ROWS_TO_OWNERS;
    }
    return (again ? !ownEmpty : otherEmpty)
        ? KalahPlan.Next.MOVER_MOVES
        : KalahPlan.Next.OPPONENT_MOVES;
  }
}
