package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Evaluation;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A position in which exactly one move of several wins, proven. Immutable and safe across threads.
 */
public final class Puzzle {
  private static final int HARDEST = 10;
  private static final long NODES_A_LOOK = 200_000;

  private final Game line;
  private final int difficulty;

  private Puzzle(Game line, int difficulty) {
    this.line = line;
    this.difficulty = difficulty;
  }

  static Optional<Puzzle> at(Position position, Searches searches) {
    Map<Integer, Solution> moves =
        position.legalMoves().size() > 1 ? searches.solveMoves(position, 50) : Map.of();
    boolean south = position.isToMove(Side.SOUTH);
    List<Solution> mayWin =
        moves.values().stream()
            .filter(after -> south ? after.upper() > 0 : after.lower() < 0)
            .collect(Collectors.toList());
    if (mayWin.size() != 1 || !mayWin.get(0).isExact()) {
      return Optional.empty();
    }
    Game line = searches.perfectLine(position, 20);
    return line.isOver()
        ? Optional.of(new Puzzle(line, rate(line.moves().get(0))))
        : Optional.empty();
  }

  /** Returns the fewest turns at which the move gains the most, there and one turn deeper. */
  private static int rate(Move move) {
    boolean stoodOut = false;
    for (int turns = 1; turns <= HARDEST; turns++) {
      boolean standsOut = standsOut(move, turns);
      if (stoodOut && standsOut) {
        return turns - 1;
      }
      stoodOut = standsOut;
    }
    return HARDEST;
  }

  private static boolean standsOut(Move move, int turns) {
    Map<Integer, Integer> margins =
        AlphaBeta.create()
            .withEvaluation(Evaluation.STORES)
            .estimate(Game.from(move.before()), Budget.ofDepth(turns).withNodes(NODES_A_LOOK));
    return margins.keySet().iterator().next() == move.pit()
        && Collections.frequency(margins.values(), margins.get(move.pit())) == 1;
  }

  /** Returns the position to solve. */
  public Position position() {
    return line.positionAt(0);
  }

  /** Returns the one move that wins. */
  public Move move() {
    return line.moves().get(0);
  }

  /** Returns perfect play from the position to the end of the game. */
  public Game line() {
    return line;
  }

  /** Returns 1 to 10: how many turns ahead one must count seeds to see that the move is best. */
  public int difficulty() {
    return difficulty;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Puzzle that && line.equals(that.line) && difficulty == that.difficulty;
  }

  @Override
  public int hashCode() {
    return Objects.hash(line, difficulty);
  }

  /** Returns the position's text and the difficulty, and does not give the move away. */
  @Override
  public String toString() {
    return position() + " (" + difficulty + "/" + HARDEST + ")";
  }
}
