package io.mancala.solver.search;

import io.mancala.solver.network.Network;

/** The order in which every search tries moves. A rank is larger for a move to be tried sooner. */
public final class MoveRank {
  private static final int PIT_BITS = 5;
  private static final int BEYOND_ANY_GAIN = 1 << 20;
  private static final int EXTRA_MOVE_BONUS = 3;

  private MoveRank() {}

  /** Ranks extra moves first, then by seeds gained, ties to the pit nearer the store. */
  public static int of(int pit, int gain, boolean again) {
    return (again ? BEYOND_ANY_GAIN : gain) << PIT_BITS | pit;
  }

  /** Ranks by the mover's expected lead after the move, in {@link Network#UNIT}s. */
  public static int byLead(int pit, int lead) {
    return lead << PIT_BITS | pit;
  }

  /**
   * Ranks by how far that lead exceeds the one to be proven. Once there is enough, more of it
   * counts for less than what shortens the proof: seeds off the board, and extra moves.
   */
  public static int forProof(int pit, int gain, boolean again, int surplus) {
    int safety = Math.min(surplus, surplus * 3 / 8);
    return byLead(pit, safety + Network.UNIT * (gain + (again ? EXTRA_MOVE_BONUS : 0)));
  }

  /** Ranks a move before all others. */
  public static int first(int pit) {
    return byLead(pit, Integer.MAX_VALUE >> PIT_BITS);
  }

  /** Returns the move of a rank. */
  public static int pit(int rank) {
    return rank & ((1 << PIT_BITS) - 1);
  }

  /** Adds a rank to the sorted run of an array that has so many from an index on. */
  public static void insert(int[] order, int at, int count, int rank) {
    int place = at + count;
    for (; place > at && order[place - 1] < rank; place--) {
      order[place] = order[place - 1];
    }
    order[place] = rank;
  }
}
