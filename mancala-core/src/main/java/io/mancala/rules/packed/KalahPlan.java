package io.mancala.rules.packed;

import java.util.Arrays;

/** The options of a Kalah game, as the tables of both packed boards are filled from them. */
public final class KalahPlan {
  /** What follows a move. */
  public enum Next {
    MOVER_MOVES,
    OPPONENT_MOVES,
    ROWS_TO_OWNERS,
    ROWS_TO_MOVER,
    ROWS_TO_OPPONENT,
    ROWS_STAY
  }

  /** Decides what follows a move from how it leaves the board. */
  public interface Ending {
    /** Returns what follows, given which rows are empty and whether an extra move was earned. */
    Next after(boolean ownEmpty, boolean otherEmpty, boolean again, boolean majority);
  }

  /** For {@link #leastFacing}, when nothing is ever captured. */
  public static final int NEVER = Integer.MAX_VALUE;

  final Route route;
  final boolean relay;

  /** The fewest facing seeds with which a lone last seed captures. */
  final int leastFacing;

  /** Whether a capturing seed goes to the store too. */
  final boolean banksLast;

  final boolean againFromStore;
  final boolean againFromCapture;

  /** The seeds a pit of the start from which South earns no extra move, or 0. */
  final int singleOpening;

  private final Next[] table = new Next[16];

  /** Fixes the options; see the fields. */
  public KalahPlan(
      Route route,
      boolean relay,
      int leastFacing,
      boolean banksLast,
      boolean againFromStore,
      boolean againFromCapture,
      int singleOpening,
      Ending ending) {
    this.route = route;
    this.relay = relay;
    this.leastFacing = leastFacing;
    this.banksLast = banksLast;
    this.againFromStore = againFromStore;
    this.againFromCapture = againFromCapture;
    this.singleOpening = singleOpening;
    Arrays.setAll(table, i -> ending.after((i & 1) != 0, (i & 2) != 0, (i & 4) != 0, i >= 8));
  }

  Next next(boolean ownEmpty, boolean otherEmpty, boolean again, boolean majority) {
    return table[(ownEmpty ? 1 : 0) | (otherEmpty ? 2 : 0) | (again ? 4 : 0) | (majority ? 8 : 0)];
  }

  /** Returns whether a move that is only a sowing, and leaves the mover seeds, may be more. */
  boolean needsChecks() {
    return singleOpening > 0
        || hasMajority()
        || next(false, true, true, false) != Next.ROWS_TO_OWNERS;
  }

  /** Returns the most that a store can hold without a majority that ends the game. */
  int majorityLimit(int totalSeeds) {
    return hasMajority() ? totalSeeds / 2 : totalSeeds;
  }

  boolean hasMajority() {
    return next(false, false, false, true) != Next.OPPONENT_MOVES;
  }
}
