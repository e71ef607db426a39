package io.mancala.bench;

import io.mancala.Game;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.notation.GameRecord;
import io.mancala.rules.KalahRules;
import io.mancala.rules.RuleOption;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Solver;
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
    List<KalahRules> options = List.of(Rulesets.kalah());
    for (RuleOption option : RuleOption.values()) {
      if (option.changesPlay()) {
        options =
            options.stream()
                .flatMap(
                    rules -> option.choices().stream().map(choice -> rules.with(option, choice)))
                .toList();
      }
    }
    // Each combination on a small board and on a wide one, and as many games of the presets.
    List<Ruleset> presets =
        Stream.concat(
                Rulesets.presets().stream(),
                Stream.of(
                        "oware:slam=forbidden,repetition=third",
                        "oware:slam=taken,repetition=fed",
                        "oware:repetition=never,idle=40")
                    .map(Rulesets::parse))
            .toList();
    List<Game> starts = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      KalahRules rules = options.get(i);
      Stream.of(
              rules.withPits(1 + i % 7).withSeeds(2 + i % 5),
              rules.withPits(8 + i % 5).withSeeds(1 + i % 7),
              presets.get(i % presets.size()))
          .forEach(chosen -> starts.add(Game.from(chosen.start())));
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
          quick.equals(game.position()) || (game.isOver() && !Solver.accepts(game.rules())), game);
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
