package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Transcript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the turns that lead to a board, or else those that nearly do, shortest first. */
final class TurnFinder {
  private static final int MOST_POSITIONS = 200_000;
  private static final int MOST_TURNS = 10;

  /** How many of the shortest turns are looked at for a slip or a miscount. */
  private static final int MOST_NEAR_MISSES = 200;

  private final ReadOptions claiming;
  private final List<Game> starts;
  private final Claims claims;
  private final int[] target;

  /** The seeds that the first board has and the second lacks. */
  private final long lost;

  private final List<Game> leading = new ArrayList<>();
  private final List<Game> missing = new ArrayList<>();

  /** Takes the positions that the first board could be. */
  TurnFinder(List<Position> positions, ReadOptions options, String after) {
    claiming = options.withFinalPosition(after);
    starts = positions.stream().map(Game::from).collect(Collectors.toList());
    claims = new Claims(Transcript.of(starts.get(0), claiming));
    target = Objects.requireNonNull(claims.board).counts();
    lost =
        Arrays.stream(positions.get(0).counts()).sum() - Arrays.stream(target).asLongStream().sum();
  }

  List<Ruling> rulings() {
    starts.stream().filter(claims::boardHolds).limit(1).forEach(leading::add);
    if (leading.isEmpty()) {
      search();
    }
    if (!leading.isEmpty()) {
      return rule(leading.stream());
    }
    // Where no move is open or none was made, the claim is held to the first board itself.
    Game unmoved = starts.get(0);
    if (missing.isEmpty() || distance(unmoved) == 0) {
      return rule(Stream.of(unmoved));
    }
    if (lost != 0) {
      starts.stream().filter(game -> game.equals(unmoved) || game.isOver()).forEach(missing::add);
      long nearest = missing.stream().mapToLong(this::distance).min().getAsLong();
      return rule(missing.stream().filter(game -> distance(game) == nearest));
    }
    return nearMisses();
  }

  private void search() {
    // Moves can transpose, so a position is gone on from as often as turns are listed.
    Map<Position, Integer> visits = new HashMap<>();
    Deque<Game> open = new ArrayDeque<>(starts);
    for (int tried = 0;
        !open.isEmpty() && leading.size() < MOST_TURNS && tried < MOST_POSITIONS;
        tried++) {
      Game game = open.remove();
      for (int pit : game.legalMoves()) {
        Game next = game.play(pit);
        if (claims.boardHolds(next)) {
          leading.add(next);
          continue;
        }
        if (missing.size() < MOST_NEAR_MISSES) {
          missing.add(next);
        }
        if (mayGoOn(next) && visits.merge(next.position(), 1, Integer::sum) <= MOST_TURNS) {
          open.add(next);
        }
      }
    }
    if (leading.isEmpty() && !open.isEmpty() && lost == 0) {
      throw new LimitExceededException(
          "the search for a turn is limited to "
              + MOST_POSITIONS
              + " positions; give its first moves");
    }
  }

  private boolean mayGoOn(Game game) {
    return game.lastMove().get().earnsExtraMove()
        && (game.rules().traits().has(Trait.STORES_SHRINK)
            || Stream.of(Side.values())
                .allMatch(
                    side ->
                        game.position().store(side) - Math.max(0, lost)
                            <= target[Cell.storeOf(side).index(game.rules())]));
  }

  /** Returns the near misses of each length in turn, up to the first length that has a slip. */
  private List<Ruling> nearMisses() {
    List<Ruling> near = new ArrayList<>();
    int longest = Integer.MAX_VALUE;
    for (Game game : missing) {
      if (game.moveCount() > longest || near.size() == MOST_TURNS) {
        break;
      }
      Ruling ruling = Ruling.on(Transcript.of(game, claiming));
      boolean isSlip = ruling.mismatch().filter(Mismatch::isSlip).isPresent();
      longest = isSlip ? game.moveCount() : longest;
      // Among the many longer turns, some would fit a mixture of house rules by chance.
      int mostChanges = game.moveCount() == 1 ? Integer.MAX_VALUE : 1;
      if (isSlip
          || ruling.alternatives().stream()
              .anyMatch(variant -> variant.distance() <= mostChanges)) {
        near.add(ruling);
      }
    }
    return List.copyOf(near);
  }

  /** Returns by how many seeds a game's last board is out, before its sweep or after. */
  private long distance(Game game) {
    int[] swept = game.position().counts();
    int[] unswept = game.lastMove().map(Move::countsBeforeSweep).orElse(swept);
    return Math.min(distance(swept), distance(unswept));
  }

  private long distance(int[] counts) {
    return IntStream.range(0, target.length)
        .mapToLong(at -> Math.abs(target[at] - counts[at]))
        .sum();
  }

  private List<Ruling> rule(Stream<Game> games) {
    return List.of(
        games
            .limit(MOST_TURNS)
            .map(game -> Ruling.on(Transcript.of(game, claiming)))
            .toArray(Ruling[]::new));
  }
}
