package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Step;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The seeds that a side wins in one way, by the end of a line of play. */
final class Gain {
  /** The ways to win seeds, the simplest to see first. */
  enum Way {
    /** By the captures of the last move. */
    CAPTURE,
    /** By the last turn, if that has extra moves. */
    CHAIN,
    /** By the sweep at the end of the game. */
    LEFTOVERS,
    /** By the whole line, before any sweep, and less what another line would win too. */
    SEEDS,
    /** By the other side's having to empty a pit, which held so many at the start of the line. */
    PIT
  }

  /** The ways that show within a few turns. */
  static final List<Way> NEAR = List.of(Way.CAPTURE, Way.CHAIN, Way.LEFTOVERS, Way.SEEDS);

  final Way way;
  final Side side;
  final List<Move> line;
  final List<Move> turn;
  final int seeds;

  Gain(Way way, Side side, List<Move> line, int less) {
    this.way = way;
    this.side = side;
    this.line = line;
    List<List<Move>> turns = Lines.turns(line);
    turn = turns.get(turns.size() - 1);
    Move last = Lines.last(line);
    boolean isOwn = last.side() == side;
    seeds =
        switch (way) {
          case CAPTURE -> isOwn ? Lines.captures(last).stream().mapToInt(Step::seeds).sum() : 0;
          case CHAIN -> isOwn && turn.size() > 1 ? banked(turn) : 0;
          case LEFTOVERS -> isPlayedOut(last) ? last.after().store(side) - unswept(last) : 0;
          case SEEDS -> banked(line) - less;
          case PIT -> isOwn || last.pit() == Move.SWAP ? 0 : line.get(0).before().seeds(pit(last));
        };
  }

  private int banked(List<Move> moves) {
    return unswept(Lines.last(moves)) - moves.get(0).before().store(side);
  }

  private int unswept(Move move) {
    return move.countsBeforeSweep()[Cell.storeOf(side).index(move.before().rules())];
  }

  /** After a majority, the seeds left over make no difference to a player. */
  private static boolean isPlayedOut(Move move) {
    return move.outcome().filter(end -> end.reason() != Outcome.Reason.MAJORITY).isPresent();
  }

  /** Returns the first of the largest gains anywhere along a line. */
  static Gain along(List<Move> line, Way way, Side side) {
    return largest(
            IntStream.rangeClosed(1, line.size()).mapToObj(end -> line.subList(0, end)), way, side)
        .get();
  }

  /** Returns the most that a turn can win, if it begins with one of some moves. */
  static int mostInTurn(Stream<Move> first, Way way, Side side) {
    List<List<Move>> ways = Lines.ways(first);
    // A search finds what a long turn can bank, but there may be any capture among its lines.
    boolean isUnknown = way == Way.CAPTURE && ways.size() >= Lines.MOST_WAYS;
    return isUnknown
        ? Ruleset.MAX_SEEDS
        : largest(ways.stream(), way, side).map(gain -> gain.seeds).orElse(0);
  }

  static Optional<Gain> largest(Stream<List<Move>> lines, Way way, Side side) {
    return lines
        .map(line -> new Gain(way, side, line, 0))
        .reduce((first, next) -> next.seeds > first.seeds ? next : first);
  }

  /** Returns the first gain whose weight is at least so much, and two thirds of the greatest. */
  static Optional<Gain> simplest(Map<Gain, Integer> weights, int least) {
    int enough =
        weights.values().stream().map(weight -> (2 * weight + 2) / 3).reduce(least, Math::max);
    return weights.entrySet().stream()
        .filter(gain -> gain.getValue() >= enough)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /**
   * Returns what of this gain is news beside so much in another line. Seeds won here and there are
   * just the difference. Any other gain is news, and whole, only if the other line has much less.
   */
  Optional<Gain> beyond(int other) {
    return way == Way.SEEDS
        ? Optional.of(new Gain(way, side, line, other))
        : Optional.of(this)
            .filter(whole -> other <= (way == Way.CHAIN ? 2 * seeds / 3 : seeds / 2));
  }

  /** Returns the most of this gain that another line gives, or offers at the start of a turn. */
  int mostIn(List<Move> other) {
    Way alike = way == Way.CHAIN ? Way.SEEDS : way;
    int most = along(other, way, side).seeds;
    for (List<Move> offered : Lines.turns(other)) {
      Move first = offered.get(0);
      if (first.side() == side) {
        Stream<Move> open =
            first.equals(other.get(0)) ? Stream.of(first) : Lines.options(first.before());
        most = Math.max(most, mostInTurn(open, alike, side));
      }
    }
    return most;
  }

  /** Returns whether it all happens in the line's first turn. */
  boolean isAtOnce() {
    return turn.size() == line.size();
  }

  /** Returns the cells from which the seeds were captured or swept, or else the side's store. */
  List<Cell> cells() {
    Move last = Lines.last(line);
    Stream<Cell> cells =
        switch (way) {
          case CAPTURE -> Lines.captures(last).stream().map(Step::cell);
          case LEFTOVERS -> last.steps().stream().filter(this::isSwept).map(Step::cell);
          case PIT -> Stream.of(pit(last));
          case CHAIN, SEEDS -> Stream.of(Cell.storeOf(side));
        };
    return List.copyOf(cells.collect(Collectors.toCollection(LinkedHashSet::new)));
  }

  private boolean isSwept(Step step) {
    return step.kind() == Step.Kind.SWEEP && step.side() == side;
  }

  static Cell pit(Move move) {
    return Cell.pitOf(move.side(), Move.pitNumber(move.pit()));
  }

  /** Returns whether the game ends because the other side has run out, and this one has not. */
  boolean outlasts() {
    return way == Way.LEFTOVERS
        && along(line, way, side.opponent()).seeds == 0
        && cells().stream().allMatch(cell -> cell.side() == side);
  }
}
