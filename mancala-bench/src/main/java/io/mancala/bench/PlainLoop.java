package io.mancala.bench;

import io.mancala.Position;
import io.mancala.Side;
import java.util.Arrays;

/**
 * The baseline: six-pit Kalah sown seed by seed in an int array, with a stack of copies and no
 * checks.
 */
final class PlainLoop {
  private static final int TURN = 14;

  long checksum;
  private final int[][] stack = new int[32][TURN + 1];
  private long random = 1;

  PlainLoop(Position start) {
    stack[0] = cells(start);
  }

  static int[] cells(Position position) {
    if (position.rules().pits() != 6) {
      throw new IllegalArgumentException("the plain loop has six pits");
    }
    int[] cells = Arrays.copyOf(position.counts(), TURN + 1);
    cells[TURN] = position.isToMove(Side.SOUTH) ? 0 : 1;
    return cells;
  }

  static int legalMoves(int[] cells) {
    int row = 7 * cells[TURN];
    int moves = 0;
    for (int pit = 0; pit < 6; pit++) {
      moves |= cells[row + pit] == 0 ? 0 : 2 << pit;
    }
    return moves;
  }

  private static void play(int[] cells, int pit) {
    int row = 7 * cells[TURN];
    int home = row + 6;
    int cell = row + pit;
    int seeds = cells[cell];
    cells[cell] = 0;
    while (seeds > 0) {
      cell = cell == 13 ? 0 : cell + 1;
      if (cell != 13 - row) {
        cells[cell]++;
        seeds--;
      }
    }
    if (cell != home) {
      cells[TURN] ^= 1;
      if (cell >= row && cell < home && cells[cell] == 1) {
        cells[home] += cells[12 - cell] + 1;
        cells[12 - cell] = 0;
        cells[cell] = 0;
      }
    }
    int south = rowSeeds(cells, 0);
    int north = rowSeeds(cells, 7);
    if (south == 0 || north == 0) {
      cells[6] += south;
      cells[13] += north;
      Arrays.fill(cells, 0, 6, 0);
      Arrays.fill(cells, 7, 13, 0);
    }
  }

  private static int rowSeeds(int[] cells, int row) {
    return cells[row]
        + cells[row + 1]
        + cells[row + 2]
        + cells[row + 3]
        + cells[row + 4]
        + cells[row + 5];
  }

  long perft(int ply, int depth) {
    int[] cells = stack[ply];
    if (ply == depth) {
      checksum += cells[6];
      return 1;
    }
    long leaves = 0;
    for (int pit = 0; pit < 6; pit++) {
      if (cells[7 * cells[TURN] + pit] != 0) {
        System.arraycopy(cells, 0, stack[ply + 1], 0, TURN + 1);
        play(stack[ply + 1], pit);
        leaves += perft(ply + 1, depth);
      }
    }
    return leaves;
  }

  /** Plays one random game on a single copy of the start, and returns its length. */
  int playout() {
    int[] cells = stack[1];
    System.arraycopy(stack[0], 0, cells, 0, TURN + 1);
    long state = random;
    int length = 0;
    for (int moves = legalMoves(cells); moves != 0; moves = legalMoves(cells)) {
      state = Dice.next(state);
      play(cells, Dice.pick(moves, state) - 1);
      length++;
    }
    random = state;
    checksum += cells[6];
    return length;
  }
}
