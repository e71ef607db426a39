package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Evaluation;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.text.UserText;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A position in which exactly one move of several does what is asked, proven. Immutable and safe
 * across threads.
 */
public final class Puzzle extends ValueObject {
  private static final int HARDEST = 10;
  private static final long NODES_A_LOOK = 200_000;

  /** What a puzzle asks for. A later release may add more. */
  public enum Theme {
    /** Earn as many extra moves in a row as the difficulty. */
    MOVE_AGAIN,
    /**
     * Capture seeds from the other row within as many moves as the difficulty, against any defence.
     */
    CAPTURE,
    /** Stop the opponent from capturing in that way. */
    SAVE_A_PIT,
    /** Win the game against any defence. In the easiest, the move ends it. */
    WIN_THE_ENDING
  }

  private final Theme theme;
  private final Game line;
  private final int difficulty;
  private final Reason reason;

  Puzzle(Theme theme, Game line, int difficulty, Reason reason) {
    super(theme, line, difficulty);
    this.theme = theme;
    this.line = line;
    this.difficulty = difficulty;
    this.reason = reason;
  }

  /** Returns the ending's puzzle at a position, if it has one. */
  static Optional<Puzzle> at(Position position, Searches searches) {
    Map<Integer, Solution> moves =
        position.legalMoves().size() > 1 ? searches.solveMoves(position, 40) : Map.of();
    boolean south = position.isToMove(Side.SOUTH);
    List<Solution> mayWin =
        moves.values().stream()
            .filter(after -> south ? after.upper() > 0 : after.lower() < 0)
            .collect(Collectors.toList());
    if (mayWin.size() != 1 || !mayWin.get(0).isExact()) {
      return Optional.empty();
    }
    Game line = searches.perfectLine(position, 18);
    if (!line.isOver()) {
      return Optional.empty();
    }
    Move move = line.moves().get(0);
    int turn = 1;
    while (line.positionAt(turn).isToMove(move.side())) {
      turn++;
    }
    Map<Integer, Figure> rivals = new HashMap<>();
    moves.forEach(
        (pit, after) ->
            rivals.put(pit, new Figure(south ? after.upper() : after.lower(), after.isExact())));
    rivals.remove(move.pit());
    Plan plan = new Plan(line.moves().subList(0, turn), new Figure(line.position().margin(), true));
    return Optional.of(
        new Puzzle(
            Theme.WIN_THE_ENDING,
            line,
            rate(move),
            Reasons.of(Game.from(position), plan, rivals, searches).get(0)));
  }

  /** Returns this puzzle with another difficulty. */
  Puzzle rated(int other) {
    return new Puzzle(theme, line, other, reason);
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

  /** Returns what is asked for. */
  public Theme theme() {
    return theme;
  }

  /** Returns the question in a wording. */
  public String question(Wording wording) {
    String key = "puzzle." + UserText.code(theme);
    return wording.say(
        difficulty > 1 && theme != Theme.WIN_THE_ENDING ? key + ".more" : key,
        "side",
        move().side(),
        "opponent",
        move().side().opponent(),
        "moves",
        difficulty);
  }

  /** Returns why the {@link #move()} is the answer. */
  public Reason reason() {
    return reason;
  }

  /** Returns the position to solve. */
  public Position position() {
    return line.positionAt(0);
  }

  /** Returns the answer. */
  public Move move() {
    return line.moves().get(0);
  }

  /** Returns play that shows the answer; for an ending, perfect play to the end of the game. */
  public Game line() {
    return line;
  }

  /**
   * Returns 1 to 10: how many moves ahead one must look, or in an ending how many turns, to see the
   * answer.
   */
  public int difficulty() {
    return difficulty;
  }

  /** Returns the position's text and the difficulty, and does not give the move away. */
  @Override
  public String toString() {
    return position() + " (" + difficulty + "/" + HARDEST + ")";
  }
}
