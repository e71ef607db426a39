package io.mancala;

/**
 * One thing that happens in a move, with the clause that caused it. Applying a move's steps in
 * order turns the board before it into the board after it. Immutable and safe across threads.
 */
public final class Step extends ValueObject {
  /** What a step does. Only the first five kinds move seeds. */
  public enum Kind {
    /** The seeds go from the cell into the hand. */
    LIFT,
    /** One seed goes from the hand into the cell. */
    DROP,
    /** The seeds go from the cell into the side's store. */
    CAPTURE,
    /** At the end of the game, the seeds go from the cell into the side's store. */
    SWEEP,
    /** The rows and the stores change sides. */
    SWAP,
    /** The hand passes over the cell. */
    SKIP,
    /** The side marks the cell as its own. */
    MARK,
    /** The last seed, in the cell, captures nothing. */
    NO_CAPTURE,
    /** The last seed, in the cell, earns no further move. */
    NO_EXTRA_MOVE,
    /** The side moves again. */
    EXTRA_MOVE,
    /** The turn passes to the side. */
    TURN_PASSES,
    /** The game ends; any sweep follows. */
    END,
    /** At the end of the game, the side's row keeps its seeds, which score for nobody. */
    NO_SWEEP
  }

  private final Kind kind;
  private final Side side;
  private final Cell cell;
  private final int seeds;
  private final Clause clause;

  Step(Kind kind, Side side, Cell cell, int seeds, Clause clause) {
    super(kind, side, cell, seeds, clause);
    this.kind = kind;
    this.side = side;
    this.cell = cell;
    this.seeds = seeds;
    this.clause = clause;
  }

  /** Returns what happens. */
  public Kind kind() {
    return kind;
  }

  /** Returns who receives the seeds or the turn; in other steps, the mover. */
  public Side side() {
    return side;
  }

  /** Returns where it happens; for a step that has no place, the side's store. */
  public Cell cell() {
    return cell;
  }

  /** Returns how many seeds move, or 0. */
  public int seeds() {
    return seeds;
  }

  /** Returns the rule behind the step. */
  public Clause clause() {
    return clause;
  }

  @Override
  public String toString() {
    return kind + " " + seeds + " at " + cell + " for " + side + " (" + clause.id() + ")";
  }
}
