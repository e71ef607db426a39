package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Layout;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.referee.slips.Slips;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a claimed board differs from the one that the moves lead to, and why it might. Immutable and
 * safe across threads.
 */
public final class Mismatch extends ValueObject implements Message {
  /** A pit or store that is claimed wrongly. */
  public static final class Difference extends ValueObject implements Message {
    private final Cell cell;
    private final int claimed;
    private final int actual;

    private Difference(Cell cell, int claimed, int actual) {
      super(cell, claimed, actual);
      this.cell = cell;
      this.claimed = claimed;
      this.actual = actual;
    }

    /** Returns the pit or store. */
    public Cell cell() {
      return cell;
    }

    /** Returns the seeds that it is said to hold. */
    public int claimed() {
      return claimed;
    }

    /** Returns the seeds that it holds. */
    public int actual() {
      return actual;
    }

    /** Returns the cell and both counts. */
    @Override
    public String toString(Wording wording) {
      return wording.say("mismatch.cell", "cell", cell, "claimed", claimed, "actual", actual);
    }
  }

  private static final int MOST_CAUSES = 3;

  /** What {@link Conformance#check} calls it. */
  final RowVerdict.Kind kind;

  private final int[] claimed;
  private final int[] counts;
  private final Position actual;
  private final List<Difference> differences = new ArrayList<>();
  private final List<Message> causes;

  /** Takes a board that is not true of a game's position. */
  Mismatch(Setup board, Game game) {
    super(board, game.position(), game.lastMove());
    claimed = board.counts();
    actual = game.position();
    int[] unswept = game.lastMove().map(Move::countsBeforeSweep).orElse(actual.counts());
    // A board that still has seeds in its rows is meant as it was before they were gathered.
    Layout layout = actual.rules().layout();
    List<Cell> cells = layout.cells();
    boolean gathered =
        IntStream.range(0, claimed.length)
            .allMatch(at -> claimed[at] == 0 || layout.row(cells.get(at)) == 1);
    counts = gathered ? actual.counts() : unswept;
    for (int at = 0; at < counts.length; at++) {
      if (claimed[at] != counts[at]) {
        differences.add(new Difference(cells.get(at), claimed[at], counts[at]));
      }
    }

    int[] counted = unswept.clone();
    counted[actual.rules().pits()] = actual.store(Side.SOUTH);
    counted[counted.length - 1] = actual.store(Side.NORTH);
    long gained = Arrays.stream(claimed).asLongStream().sum() - Arrays.stream(counts).sum();
    if (Arrays.equals(claimed, actual.counts())) {
      boolean turn = !board.describesTurn(actual);
      kind = turn ? RowVerdict.Kind.WRONG_TURN : RowVerdict.Kind.UNEXPLAINED;
      Message wrongTurn =
          actual.isOver()
              ? Message.of("mismatch.over")
              : Message.of("mismatch.turn", "side", actual.toMove());
      causes = List.of(turn ? wrongTurn : Message.of("mismatch.extra"));
    } else if (Arrays.equals(claimed, unswept) || Arrays.equals(claimed, counted)) {
      kind = RowVerdict.Kind.MISSING_SWEEP;
      causes = List.of(Message.of("mismatch.unswept"));
    } else if (gained != 0) {
      kind = RowVerdict.Kind.SEEDS_NOT_CONSERVED;
      String key = gained > 0 ? "mismatch.more" : "mismatch.fewer";
      causes = List.of(Message.of(key, "seeds", Math.abs(gained)));
    } else {
      kind = RowVerdict.Kind.UNEXPLAINED;
      causes =
          Arrays.equals(claimed, actual.counts(Side.NORTH))
              ? List.of(Message.of("mismatch.mirrored"))
              : game.lastMove().map(last -> Slips.of(last, claimed)).orElse(List.of());
    }
  }

  /** Returns the cells that differ, in the order of {@link Position#counts()}. */
  public List<Difference> differences() {
    return Collections.unmodifiableList(differences);
  }

  /**
   * Returns up to three likely causes in a wording, such as a pit skipped in the last move. Each
   * gives the claimed board exactly; there may be none.
   */
  public List<String> causes(Wording wording) {
    return List.of(
        causes.stream()
            .limit(MOST_CAUSES)
            .map(cause -> cause.toString(wording))
            .toArray(String[]::new));
  }

  /** Draws the claimed board and the true one in text, each under a heading. */
  public String diagrams(Wording wording) {
    return String.join(
        "\n",
        wording.say("mismatch.claimed"),
        draw(claimed, actual),
        wording.say("mismatch.actual"),
        draw(counts, actual));
  }

  /** Draws some counts with a position's marks, where the counts leave room for them. */
  static String draw(int[] board, Position marks) {
    Layout layout = marks.rules().layout();
    return layout.diagram(
        board,
        cell -> {
          int seeds = board[cell.index(marks.rules())];
          return marks.isMarked(cell)
              && (layout.worth() == 0 ? seeds == 0 : seeds >= layout.worth());
        });
  }

  /** Returns whether a slip in the last move explains it. */
  boolean isSlip() {
    return kind == RowVerdict.Kind.UNEXPLAINED && !causes.isEmpty() && !differences.isEmpty();
  }

  /** Returns the differences, then a line for each cause. */
  @Override
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>();
    if (!differences.isEmpty()) {

      lines.add(
          wording.say("mismatch.cells", "cells", Message.joined("mismatch.and", differences)));
    }
    String key = "mismatch.cause";
    for (String cause : causes(wording)) {
      lines.add(wording.say(key, "cause", cause));
      key = "mismatch.cause.or";
    }
    return String.join("\n", lines);
  }
}
