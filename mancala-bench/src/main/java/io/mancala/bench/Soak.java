package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.rules.KalahRules;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays random games on several threads, each on the search board and the reference at once. The
 * threads continue from one another's games, so the same immutable values are in use on all of
 * them.
 */
final class Soak {
  private Soak() {}

  static void run(int games) {
    List<Ruleset> options = new ArrayList<>();
    for (String capture : List.of("always", "occupied", "opposite", "none")) {
      for (String leftovers : List.of("owner", "finisher", "nobody")) {
        for (int flags = 0; flags < 16; flags++) {
          options.add(
              ((KalahRules) Rulesets.parse("kalah:capture=" + capture + ",leftovers=" + leftovers))
                  .withEnd((flags & 1) == 0 ? KalahRules.End.EITHER : KalahRules.End.MOVER)
                  .withLap((flags & 2) == 0 ? KalahRules.Lap.SOW : KalahRules.Lap.SKIP)
                  .withMajority((flags & 4) != 0)
                  .withPie((flags & 8) != 0));
        }
      }
    }
    List<Game> starts = new ArrayList<>();
    for (Ruleset rules : options) {
      starts.add(Game.from(rules.start()));
      Stream.of(
              "kalah",
              "boqi",
              "kalah-standard",
              "kalah:seeds=10",
              "oware",
              "avalanche",
              "togyzkumalak",
              "kgp",
              "kalah:pits=3,seeds=9")
          .forEach(id -> starts.add(Game.from(Rulesets.parse(id).start())));
    }
    Game[] shared = starts.toArray(Game[]::new);
    long moves =
        IntStream.range(0, games).parallel().mapToLong(number -> play(shared, number)).sum();
    System.out.printf(Locale.ROOT, "%d games, %d moves, no difference%n", games, moves);
  }

  /**
   * The array is deliberately not synchronised: an immutable game must be safe however it is handed
   * over.
   */
  private static int play(Game[] shared, int number) {
    SplittableRandom random = new SplittableRandom(number);
    int slot = number % shared.length;
    Game inherited = shared[slot];
    Game game = number / shared.length % 2 == 0 ? inherited : Game.from(inherited.positionAt(0));
    int from = game.moveCount();
    int seeds = seeds(game.position());
    SearchBoard board = SearchBoard.of(game);
    Position first = game.position();
    while (!game.isOver()) {
      List<Integer> legal = game.legalMoves();
      int pit = legal.get(random.nextInt(legal.size()));
      Position quick = game.position().play(pit);
      game = game.play(pit);
      require(
          quick.equals(game.position()) || (game.isOver() && game.rules().repetition().isPresent()),
          game);
      board.make(pit);
      require(
          board.position().equals(game.position())
              && board.legalMoves() == game.position().legalMask()
              && game.moveCount() < GameRecord.MAX_MOVES,
          game);
      if (game.moveCount() == 3 && !game.isOver()) {
        shared[slot] = game;
      }
    }
    while (board.depth() > 0) {
      board.unmake();
    }
    require(
        board.position().equals(first)
            && game.positionAt(from).equals(first)
            && seeds(game.position()) == seeds,
        game);
    return game.moveCount() - from;
  }

  private static int seeds(Position position) {
    return position.seedsInPlay() + position.store(Side.SOUTH) + position.store(Side.NORTH);
  }

  private static void require(boolean holds, Game game) {
    if (!holds) {
      throw new IllegalStateException("a difference in " + game.rules() + " after " + game);
    }
  }
}
