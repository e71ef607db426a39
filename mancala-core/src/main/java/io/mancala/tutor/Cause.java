package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.util.List;

/**
 * Why a move was a mistake: something that follows from it or from the better move, but not from
 * both. Its sentence names both players. Immutable and safe across threads.
 */
public final class Cause extends ValueObject implements Message {
  /** What went wrong. A later release may add more. */
  public enum Kind {
    /** The opponent can capture the seeds from the cells. */
    CAPTURE_ALLOWED,
    /** The better move leads to a capture of the seeds from the cells. */
    CAPTURE_MISSED,
    /** The opponent can bank the seeds in one turn of extra moves. */
    CHAIN_ALLOWED,
    /** The better move leads to such a turn. */
    CHAIN_MISSED,
    /** The game ends, and the opponent gets the seeds that are left in the cells. */
    ENDS_TOO_SOON,
    /** The better move leads to an ending that gives the mover the seeds left in the cells. */
    ENDING_MISSED,
    /** The opponent can bank so many more seeds than after the better move, a few at a time. */
    SEEDS_ALLOWED,
    /** The better move banks so many more seeds, in no one capture or turn of extra moves. */
    SEEDS_MISSED,
    /** The mover runs out of moves first, and the opponent keeps the seeds in the cells. */
    RUNS_OUT,
    /** The better move leaves the opponent's row to starve, and the mover keeps the seeds. */
    STARVING_MISSED,
    /** The mover runs out of spare moves, and must empty a pit that now holds the seeds. */
    NO_SPARE_MOVES
  }

  private final Kind kind;
  private final List<Cell> cells;
  private final int seeds;
  private final List<Move> line;
  private final Move worse;
  private final Move better;

  /** The same fact as advice to play the better move. */
  final Reason reason;

  Cause(Gain gain, Move worse, Move better) {
    this(
        kind(gain, gain.side == worse.side()),
        gain.cells(),
        gain.seeds,
        gain.line,
        worse,
        better,
        Reasons.of(gain));
  }

  /** Takes the later move that empties a pit, and the line that leads to it. */
  Cause(Move emptying, int seeds, List<Move> line, Move better) {
    this(
        Kind.NO_SPARE_MOVES,
        List.of(Cell.pitOf(better.side(), Move.pitNumber(emptying.pit()))),
        seeds,
        line,
        line.get(0),
        better,
        new Reason(
            Reason.Kind.KEEPS_MOVES, List.of(emptying), seeds, "keeps-moves", better.side()));
  }

  private Cause(
      Kind kind,
      List<Cell> cells,
      int seeds,
      List<Move> line,
      Move worse,
      Move better,
      Reason reason) {
    super(kind, seeds, line, worse, better);
    this.kind = kind;
    this.cells = List.copyOf(cells);
    this.seeds = seeds;
    this.line = line;
    this.worse = worse;
    this.better = better;
    this.reason = reason;
  }

  private static Kind kind(Gain gain, boolean isMissed) {
    if (gain.outlasts() && !gain.isAtOnce()) {
      return isMissed ? Kind.STARVING_MISSED : Kind.RUNS_OUT;
    }
    return switch (gain.way) {
      case CAPTURE -> isMissed ? Kind.CAPTURE_MISSED : Kind.CAPTURE_ALLOWED;
      case CHAIN -> isMissed ? Kind.CHAIN_MISSED : Kind.CHAIN_ALLOWED;
      case LEFTOVERS -> isMissed ? Kind.ENDING_MISSED : Kind.ENDS_TOO_SOON;
      case SEEDS -> isMissed ? Kind.SEEDS_MISSED : Kind.SEEDS_ALLOWED;
    };
  }

  /** Returns what went wrong. */
  public Kind kind() {
    return kind;
  }

  /** Returns the cells to point at: those that the seeds come from, or else the store. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the seeds at stake, which are at least a quarter of the move's cost. */
  public int seeds() {
    return seeds;
  }

  /**
   * Returns the play that shows it, from the mistake or from the better move. It has at most five
   * turns, so of a cause that lies in the ending it may be just the beginning.
   */
  public List<Move> line() {
    return List.copyOf(Lines.firstTurns(line, Contrast.TURNS));
  }

  /** Returns one sentence. */
  @Override
  public String toString(Wording wording) {
    boolean isMissed = line.get(0).equals(better);
    boolean isNext = Lines.turns(line).size() <= (isMissed ? 1 : 2);
    String key = "cause." + UserText.code(kind);
    return wording.say(
        isNext && wording.keys().contains(key + ".next") ? key + ".next" : key,
        "move",
        line.get(0),
        "side",
        worse.side(),
        "opponent",
        worse.side().opponent(),
        "seeds",
        seeds,
        "cell",
        cells.get(0));
  }
}
