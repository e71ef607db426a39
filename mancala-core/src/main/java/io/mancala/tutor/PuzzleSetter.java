package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.platform.Dice;
import io.mancala.solver.Solution;
import io.mancala.tutor.Puzzle.Theme;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks through random games for puzzles of one theme and difficulty. */
final class PuzzleSetter {
  private static final int HARDEST = 3;
  private static final int MOST_PUZZLES = 1000;
  private static final int GAMES_IN_VAIN = 500;

  /** The positions of one game that are tried. */
  private static final int TRIED = 12;

  /** The positions that proofs may visit in vain before the rules are given up. */
  private static final int MOST_EFFORT = 1_500_000;

  /**
   * An ending has at most this many seeds in play, and as many again for each step of difficulty.
   */
  private static final int ENDING_SEEDS = 6;

  /** The most seeds that a child is asked to count out, unless the pits start with more. */
  private static final int COUNTABLE = 10;

  private final Function<Position, Searches> searchesAt;
  private final Theme theme;
  private final int difficulty;
  private int effort;

  PuzzleSetter(Function<Position, Searches> searchesAt, Theme theme, int difficulty) {
    if (difficulty < 1 || difficulty > HARDEST) {
      throw new LimitExceededException("a difficulty is 1 to " + HARDEST + ", not " + difficulty);
    }
    this.searchesAt = searchesAt;
    this.theme = Objects.requireNonNull(theme);
    this.difficulty = difficulty;
  }

  List<Puzzle> draw(Ruleset rules, int count, Dice dice) {
    if (count < 1 || count > MOST_PUZZLES) {
      throw new LimitExceededException(
          "a draw is of 1 to " + MOST_PUZZLES + " puzzles, not " + count);
    }
    Map<Position, Puzzle> puzzles = new LinkedHashMap<>();
    Searches searches = searchesAt.apply(rules.start());
    for (int inVain = 0;
        puzzles.size() < count
            && inVain < GAMES_IN_VAIN
            && effort < MOST_EFFORT
            && !searches.isCancelled();
        inVain++) {
      List<Position> positions = candidates(rules, dice);
      for (int tried = 0; tried < TRIED && !positions.isEmpty(); tried++) {
        Puzzle puzzle = at(positions.remove(dice.roll(positions.size())), dice).orElse(null);
        if (puzzle != null && puzzles.putIfAbsent(puzzle.position(), puzzle) == null) {

          inVain = 0;
          effort = 0;
          break;
        }
      }
    }
    return List.copyOf(puzzles.values());
  }

  /** Returns the positions of a random game that offer a choice, with South to move. */
  private List<Position> candidates(Ruleset rules, Dice dice) {
    boolean ending = theme == Theme.WIN_THE_ENDING;
    // Only on a thin board can anyone see that no line of three turns has a capture.
    boolean isFar = difficulty == HARDEST && theme == Theme.SAVE_A_PIT;
    int most =
        ending
            ? ENDING_SEEDS * (1 + difficulty) + 2 * rules.layout().worth()
            : rules.start().seedsInPlay() / (isFar ? 3 : 1);
    int choices = Math.min(ending ? 2 : 3, Math.max(2, rules.pits()));
    return Lines.randomGame(rules.start(), dice).stream()
        .map(move -> Lines.forSouth(move.before()))
        .filter(position -> !position.isLegal(Move.SWAP) && position.legalMoves().size() >= choices)
        .filter(position -> position.seedsInPlay() <= most)
        .collect(Collectors.toList());
  }

  private Optional<Puzzle> at(Position position, Dice dice) {
    List<Integer> legal = position.legalMoves();
    return switch (theme) {
      case WIN_THE_ENDING -> ending(position).filter(this::isCountable);
      case MOVE_AGAIN, CAPTURE, SAVE_A_PIT ->
          tactic(position).filter(this::isCountable).filter(puzzle -> isGood(puzzle.move()));
      default ->
          Counting.puzzle(theme, difficulty, position.preview(legal.get(dice.roll(legal.size()))));
    };
  }

  private Optional<Puzzle> tactic(Position position) {
    Tactics tactics = new Tactics(theme, position);
    Optional<Puzzle> puzzle = tactics.puzzle(difficulty);
    effort += tactics.visited;
    return puzzle;
  }

  private boolean isCountable(Puzzle puzzle) {
    Position position = puzzle.position();
    return difficulty > 1
        || position.seeds(Side.SOUTH, Move.pitNumber(puzzle.move().pit()))
            <= Math.max(COUNTABLE, position.rules().seeds());
  }

  /** Returns whether the tutor has nothing against a move. A quick look turns most others away. */
  private boolean isGood(Move move) {
    Game game = Game.from(move.before());
    return searchesAt.apply(move.before()).estimate(game, 1).keySet().iterator().next()
            == move.pit()
        && !Reviewer.consider(searchesAt, game, move.pit()).better().isPresent();
  }

  private Optional<Puzzle> ending(Position position) {
    if (Lines.options(position).anyMatch(move -> move.after().isOver() && move.after().margin() > 0)
        != (difficulty == 1)) {
      return Optional.empty();
    }
    Searches searches = searchesAt.apply(position);
    Solution solution = searches.solve(Game.from(position), 30);
    if (solution == null || !solution.isExact()) {
      effort += MOST_EFFORT / 40;
      return Optional.empty();
    }
    return solution.value() <= 0
        ? Optional.empty()
        : Puzzle.at(position, searches, rating -> difficulty == 1 ? 1 : Math.max(2, rating))
            .filter(puzzle -> Math.min(HARDEST, puzzle.difficulty()) == difficulty)
            .filter(puzzle -> difficulty > 1 || puzzle.move().after().isOver());
  }
}
