package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.tutor.Gain.Way;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds why one move is better than others. It plays each on, a turn further at a time, until a
 * fair part of the cost shows, and then names the gain that sets the lines apart. The play is first
 * for the most seeds, as a learner would count them, and then the best that the searches know.
 */
final class Contrast {
  /** The most turns that a cause looks ahead, unless it lies in the ending. */
  static final int TURNS = 5;

  /** Gives some first moves with the play after them, for so many turns in all, if it is known. */
  private interface Play {
    Optional<List<Move>> line(List<Move> first, int turns);
  }

  private final Game game;
  private final Searches searches;
  private final double percent;
  private final Side mover;
  private final Plan better;
  private final Map<List<Move>, List<List<Move>>> countedLines = new HashMap<>();
  private final Map<List<Move>, List<Move>> bestLines = new HashMap<>();

  /** Takes the better turn, and the share of the budget for each move that is compared. */
  Contrast(Game game, Plan better, Searches searches, double percent) {
    this.game = game;
    this.better = better;
    this.searches = searches;
    this.percent = percent / 2;
    mover = game.toMove();
  }

  /** Returns the cause of a move's cost. What the better one wins, none of the rivals does. */
  Optional<Gain> cause(Move worse, int cost, List<Move> rivals) {
    int fair = Math.max(2, (cost + 3) / 4);
    for (Play play : List.<Play>of(this::counted, this::best)) {
      for (int turns = 1; turns <= TURNS; turns++) {
        // A gap that closes in the next turn only means that one line is a turn behind.
        if (gap(play, worse, turns).orElse(0) >= fair
            && 2 * gap(play, worse, turns + 1).orElse(fair) >= fair) {
          int horizon = turns;
          Optional<Gain> gain =
              apart(first -> play.line(first, horizon), worse, rivals, fair, Gain.NEAR);
          if (gain.isPresent()) {
            return gain;
          }
        }
      }
    }
    return inTheEnding(worse, rivals, fair);
  }

  /** Returns the best play after some first moves, as far as it is known. */
  List<Move> best(List<Move> first) {
    return bestLines.computeIfAbsent(
        first, moves -> searches.bestLine(game, moves, better.margin.isExact(), percent));
  }

  private Optional<List<Move>> best(List<Move> first, int turns) {
    return Optional.of(best(first))
        .filter(line -> Lines.turns(line).size() >= turns || Lines.last(line).after().isOver())
        .map(line -> Lines.firstTurns(line, turns));
  }

  private Optional<List<Move>> counted(List<Move> first, int turns) {
    return countedLines
        .computeIfAbsent(first, moves -> searches.countedLines(game, moves, TURNS + 1, percent))
        .stream()
        .skip(turns - 1L)
        .findFirst();
  }

  private Optional<Integer> gap(Play play, Move worse, int turns) {
    return play.line(better.moves, turns)
        .flatMap(good -> play.line(List.of(worse), turns).map(bad -> lead(good) - lead(bad)));
  }

  private int lead(List<Move> line) {
    return Lines.last(line).after().margin(mover);
  }

  /** Returns the simplest gain that sets the lines apart nearly as much as any other does. */
  private Optional<Gain> apart(
      Function<List<Move>, Optional<List<Move>>> lines,
      Move worse,
      List<Move> rivals,
      int fair,
      List<Way> ways) {
    List<Move> good = lines.apply(better.moves).orElse(null);
    List<Move> bad = lines.apply(List.of(worse)).orElse(null);
    if (good == null || bad == null) {
      return Optional.empty();
    }
    Map<Gain, Integer> leads = new LinkedHashMap<>();
    for (Way way : ways) {
      Stream<List<Move>> others =
          rivals.stream().map(rival -> lines.apply(List.of(rival)).orElse(List.of(rival)));
      weigh(Gain.along(good, way, mover), others, fair, leads);
      weigh(Gain.along(bad, way, mover.opponent()), Stream.of(good), fair, leads);
    }
    return Gain.simplest(leads, 2);
  }

  /** Adds a gain with its lead over some other lines, if it is a fair part of the cost. */
  private static void weigh(
      Gain gain, Stream<List<Move>> others, int fair, Map<Gain, Integer> leads) {
    if (gain.seeds >= fair) {
      int most = others.mapToInt(gain::mostIn).max().getAsInt();
      gain.beyond(most)
          .filter(news -> news.seeds >= fair)
          .ifPresent(news -> leads.put(news, gain.seeds - most));
    }
  }

  /**
   * Counting the stores is blind to who will run out of moves first, but play to the end is not.
   */
  private Optional<Gain> inTheEnding(Move worse, List<Move> rivals, int fair) {
    List<Move> good = best(better.moves);
    List<Move> bad = best(List.of(worse));
    // A pit that would raise the score above that of the best play cannot be kept to the end.
    int toCome = Lines.last(bad).after().store(mover) - game.position().store(mover);
    Optional<Gain> emptied =
        IntStream.range(1, bad.size())
            .filter(
                at -> good.stream().map(Move::toString).noneMatch(bad.get(at).toString()::equals))
            .mapToObj(at -> new Gain(Way.PIT, mover.opponent(), bad.subList(0, at + 1), 0))
            .filter(pit -> pit.seeds >= Math.max(2 * fair, toCome + 1))
            .findFirst();
    Function<List<Move>, Optional<List<Move>>> whole =
        first -> Optional.of(best(first)).filter(line -> Lines.last(line).after().isOver());
    return apart(whole, worse, rivals, fair, List.of(Way.LEFTOVERS)).map(emptied::orElse);
  }
}
