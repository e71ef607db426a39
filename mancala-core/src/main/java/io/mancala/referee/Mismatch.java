package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.internal.Message;
import io.mancala.internal.Setup;
import io.mancala.internal.text.TextDiagram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a claimed board differs from the one that the moves lead to, and why it might. Immutable and
 * safe across threads.
 */
public final class Mismatch {
  /** A pit or store that is claimed wrongly. */
  public static final class Difference {
    private final Cell cell;
    private final int claimed;
    private final int actual;

    private Difference(Cell cell, int claimed, int actual) {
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

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Difference that
          && cell.equals(that.cell)
          && claimed == that.claimed
          && actual == that.actual;
    }

    @Override
    public int hashCode() {
      return Objects.hash(cell, claimed, actual);
    }

    /** Returns the cell and both counts. */
    @Override
    public String toString() {
      return message().in(Wording.english()::say);
    }

    private Message message() {
      return new Message("mismatch.cell", "cell", cell, "claimed", claimed, "actual", actual);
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
    claimed = board.counts;
    actual = game.position();
    int[] unswept = game.lastMove().map(Claims::beforeSweep).orElse(actual.counts());
    // A board that still has seeds in its rows is meant as it was before they were gathered.
    int pits = actual.rules().pits();
    boolean gathered =
        IntStream.range(0, claimed.length)
            .allMatch(at -> claimed[at] == 0 || cell(pits, at).isStore());
    counts = gathered ? actual.counts() : unswept;
    IntStream.range(0, counts.length)
        .filter(at -> claimed[at] != counts[at])
        .forEach(at -> differences.add(new Difference(cell(pits, at), claimed[at], counts[at])));

    int[] counted = unswept.clone();
    counted[pits] = actual.store(Side.SOUTH);
    counted[counted.length - 1] = actual.store(Side.NORTH);
    long gained = Arrays.stream(claimed).asLongStream().sum() - Arrays.stream(counts).sum();
    if (Arrays.equals(claimed, actual.counts())) {
      boolean turn = !Claims.hasTurnOf(board, actual);
      kind = turn ? RowVerdict.Kind.WRONG_TURN : RowVerdict.Kind.UNEXPLAINED;
      causes =
          List.of(
              !turn
                  ? new Message("mismatch.extra")
                  : actual.isOver()
                      ? new Message("mismatch.over")
                      : new Message("mismatch.turn", "side", actual.toMove()));
    } else if (Arrays.equals(claimed, unswept) || Arrays.equals(claimed, counted)) {
      kind = RowVerdict.Kind.MISSING_SWEEP;
      causes = List.of(new Message("mismatch.unswept"));
    } else if (gained != 0) {
      kind = RowVerdict.Kind.SEEDS_NOT_CONSERVED;
      causes =
          List.of(
              new Message(
                  gained > 0 ? "mismatch.more" : "mismatch.fewer", "seeds", Math.abs(gained)));
    } else {
      kind = RowVerdict.Kind.UNEXPLAINED;
      causes =
          Arrays.equals(claimed, actual.counts(Side.NORTH))
              ? List.of(new Message("mismatch.mirrored"))
              : game.lastMove().map(last -> Slips.of(last, claimed)).orElse(List.of());
    }
  }

  static Cell cell(int pits, int index) {
    Side side = index > pits ? Side.NORTH : Side.SOUTH;
    int pit = (index + 1) % (pits + 1);
    return pit == 0 ? Cell.storeOf(side) : Cell.pitOf(side, pit);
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
            .map(cause -> cause.in(wording::say))
            .toArray(String[]::new));
  }

  /** Draws the claimed board and the true one in text, each under a heading. */
  public String diagrams(Wording wording) {
    return String.join(
        "\n",
        wording.say("mismatch.claimed"),
        draw(claimed),
        wording.say("mismatch.actual"),
        draw(counts));
  }

  private String draw(int[] board) {
    return TextDiagram.draw(
        board,
        at ->
            board[at] == 0
                && actual.isMarked(
                    cell(actual.rules().pits(), at).side(), cell(actual.rules().pits(), at).pit()),
        true);
  }

  /** Returns whether a slip in the last move explains it. */
  boolean isSlip() {
    return kind == RowVerdict.Kind.UNEXPLAINED && !causes.isEmpty() && !differences.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mismatch that
        && differences.equals(that.differences)
        && causes.equals(that.causes);
  }

  @Override
  public int hashCode() {
    return differences.hashCode();
  }

  /** Returns the differences, then a line for each cause. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns that in a wording. */
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>();
    differences.stream()
        .map(Difference::message)
        .reduce((first, rest) -> new Message("mismatch.and", "first", first, "rest", rest))
        .ifPresent(cells -> lines.add(wording.say("mismatch.cells", "cells", cells)));
    int first = lines.size();
    causes(wording)
        .forEach(
            cause ->
                lines.add(
                    wording.say(
                        lines.size() == first ? "mismatch.cause" : "mismatch.cause.or",
                        "cause",
                        cause)));
    return String.join("\n", lines);
  }
}
