package io.mancala.solver.search;

import io.mancala.solver.tables.RowIndex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A position that a {@link KalahSearch} is inside. It is used again once that is decided. */
final class Ply {
  /** A position, with the mover's row first, and the move that led to it. */
  static final class Node {
    long own;
    long other;
    int seeds;

    /** The seeds that the mover must win. */
    int need;

    /** Its address in the endgame table if it is there, or else its key for the bounds. */
    long key;

    int gain;
    boolean again;

    /** Whether the mover is expected to fall short, so that every move will be searched. */
    boolean isDoomed;

    /** Returns what the move wins for its maker, given what the mover here wins. */
    int wonByMove(int won) {
      return gain + (again ? won : seeds - won);
    }
  }

  /** The ply of the move before; or, while this one is spare, the next that is. */
  @Nullable Ply above;

  /** The position after each pit's move. */
  final Node[] children = new Node[RowIndex.PITS + 1];

  /** The position being searched, and the count of nodes when that began. */
  Node node = new Node();

  long began;

  /** The most that any move has won so far. */
  int best;

  /** A mask of the pits whose moves do not end the game. */
  int unfinished;

  /** The {@link MoveRank}s of the open moves, and after them those that were put off. */
  final int[] order = new int[2 * RowIndex.PITS];

  int open;
  int putOff;
  int tried;

  /** How many of its moves are being searched. */
  int running;

  Ply() {
    Arrays.setAll(children, pit -> new Node());
  }
}
