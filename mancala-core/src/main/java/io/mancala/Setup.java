package io.mancala;

import io.mancala.cells.Cells;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A board as someone wrote it or laid it out, which need not be a position under its rules. It may
 * leave out who is to move and the extra state. Immutable and safe across threads.
 *
 * <pre>{@code
 * Optional<Position> position = Setup.of(rules, counts).withToMove(Side.NORTH).position();
 * }</pre>
 */
public final class Setup extends ValueObject {
  static final int UNSTATED = -1;

  final Ruleset rules;
  final int[] counts;

  /** The index of the side to move, {@link Cells#OVER} or {@link #UNSTATED}. */
  final int turn;

  final @Nullable String extra;

  /** If so, it must be right about whether the game is over; if not, an ending is carried out. */
  final boolean marksEnding;

  Setup(Ruleset rules, int[] counts, int turn, @Nullable String extra, boolean marksEnding) {
    super(rules, counts, turn, extra, marksEnding);
    this.rules = Objects.requireNonNull(rules);
    this.counts = counts;
    this.turn = turn;
    this.extra = extra;
    this.marksEnding = marksEnding;
  }

  /** Returns a board with counts in the order of {@link Position#counts()}. */
  public static Setup of(Ruleset rules, int... counts) {
    return new Setup(rules, counts.clone(), UNSTATED, null, false);
  }

  /**
   * Reads the text of a position, without asking whether the rules allow it.
   *
   * @throws NotationException if the text is malformed
   */
  public static Setup parse(Ruleset rules, String text) {
    return PositionText.read(rules, text);
  }

  /**
   * Returns this board with a side to move. If the game is then over, its ending is carried out.
   */
  public Setup withToMove(Side side) {
    return new Setup(rules, counts, side.index, extra, false);
  }

  /** Returns this board with extra state, written as the fourth field of a position's text. */
  public Setup withExtraState(String field) {
    return rules.layout().hasEnds
        ? PositionText.withEnds(this, field)
        : with(counts, Objects.requireNonNull(field));
  }

  /** Returns this board with the mark of the rules' {@link Layout} on just these pits. */
  public Setup withMarks(Collection<Cell> marked) {
    if (!marked.isEmpty() && !rules.layout().hasMark()) {
      throw new NotationException(rules.id() + " can mark no pit, as its layout() has no mark");
    }
    return with(counts, Marks.field(rules.layout(), marked));
  }

  Setup with(int[] changed, String field) {
    return new Setup(rules, changed, turn, field, marksEnding);
  }

  /** Returns this board under other rules. Extra state stays if both keep the same kind. */
  public Setup withRules(Ruleset other) {
    boolean keepsExtra = other.extraState().equals(rules.extraState());
    Setup changed = new Setup(other, counts, turn, keepsExtra ? extra : null, marksEnding);
    // A piece may be worth another number of seeds there.
    boolean keepsEnds =
        keepsExtra && extra != null && rules.layout().hasEnds && rules.pits() == other.pits();
    return keepsEnds ? changed.withExtraState(PositionText.ends(this)) : changed;
  }

  /** Returns the rules. */
  public Ruleset rules() {
    return rules;
  }

  /** Returns a new array of the counts. */
  public int[] counts() {
    return counts.clone();
  }

  /** Returns the side that is said to be to move, if one is. */
  public Optional<Side> toMove() {
    return turn == UNSTATED || turn == Cells.OVER ? Optional.empty() : Optional.of(Side.at(turn));
  }

  /** Returns whether the game is said to be over. */
  public boolean isMarkedOver() {
    return turn == Cells.OVER;
  }

  /**
   * Returns the position on this board. Who is to move may be left out only if the game is over.
   *
   * @throws NotationException with the cause, if the board is not a position
   * @throws LimitExceededException if it holds more than {@link Ruleset#MAX_SEEDS} seeds
   */
  public Position toPosition() {
    return PositionSetup.of(this);
  }

  /** Returns what {@link #toPosition()} does; empty if the board is not a position. */
  public Optional<Position> position() {
    try {
      return Optional.of(toPosition());
    } catch (NotationException notAPosition) {
      return Optional.empty();
    }
  }

  /** Returns the steps by which the game ends on this board with a side to move, if it does. */
  public List<Step> endingSteps(Side toMove) {
    Form form = new Form(rules);
    Board board = PositionSetup.board(form, PositionSetup.cells(form, this), toMove.index);
    Trace trace = new Trace(toMove);
    board.traceTo(trace);
    board.settle();
    return Collections.unmodifiableList(trace.steps);
  }

  /** Returns whether all that this board says is true of a position. */
  public boolean describes(Position position) {
    Setup actual = position.toSetup();
    return Arrays.equals(counts, actual.counts)
        && describesTurn(position)
        && (extra == null
            || actual.with(counts, extra).position().equals(Optional.of(position))
            || extra.equals(actual.extra));
  }

  /** Returns whether what it says of the turn, if anything, is true of a position. */
  public boolean describesTurn(Position position) {
    return position.isOver()
        ? turn == Cells.OVER || !marksEnding
        : turn == UNSTATED || turn == position.toMove().index;
  }

  /** Returns the text of a position, with {@code ?} if it does not say who is to move. */
  @Override
  public String toString() {
    return PositionText.write(this);
  }
}
