package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Side;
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

  final Gain gain;
  private final Side mover;

  Cause(Gain gain) {
    super(gain.way, gain.side, gain.seeds, gain.line);
    this.gain = gain;
    mover = gain.line.get(0).side();
  }

  /** Returns what went wrong. */
  public Kind kind() {
    boolean isMissed = gain.side == mover;
    if (gain.outlasts() && !gain.isAtOnce()) {
      return isMissed ? Kind.STARVING_MISSED : Kind.RUNS_OUT;
    }
    return switch (gain.way) {
      case CAPTURE -> isMissed ? Kind.CAPTURE_MISSED : Kind.CAPTURE_ALLOWED;
      case CHAIN -> isMissed ? Kind.CHAIN_MISSED : Kind.CHAIN_ALLOWED;
      case LEFTOVERS -> isMissed ? Kind.ENDING_MISSED : Kind.ENDS_TOO_SOON;
      case SEEDS -> isMissed ? Kind.SEEDS_MISSED : Kind.SEEDS_ALLOWED;
      case PIT -> Kind.NO_SPARE_MOVES;
    };
  }

  /** Returns the cells to point at: those that the seeds come from, or else the store. */
  public List<Cell> cells() {
    return gain.cells();
  }

  /** Returns the seeds at stake, which are at least a quarter of the move's cost. */
  public int seeds() {
    return gain.seeds;
  }

  /**
   * Returns the play that shows it, from the mistake or from the better move. It has at most five
   * turns, so of a cause that lies in the ending it may be just the beginning.
   */
  public List<Move> line() {
    return List.copyOf(Lines.firstTurns(gain.line, Contrast.TURNS));
  }

  /** Returns one sentence. */
  @Override
  public String toString(Wording wording) {
    boolean isNext = Lines.turns(gain.line).size() <= (gain.side == mover ? 1 : 2);
    String key = "cause." + UserText.code(kind());
    if (kind() == Kind.CAPTURE_MISSED && isNext && gain.line.size() > 1) {
      key += ".turn";
    } else if (isNext && wording.keys().contains(key + ".next")) {
      key += ".next";
    }
    Message move = Lines.said(gain.line.get(0));
    Side opponent = mover.opponent();
    Cell cell = cells().get(0);
    return wording.say(
        key, "move", move, "side", mover, "opponent", opponent, "seeds", gain.seeds, "cell", cell);
  }
}
