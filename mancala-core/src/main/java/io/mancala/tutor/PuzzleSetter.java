package io.mancala.tutor;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.platform.Dice;
import io.mancala.solver.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks through random games for puzzles of one theme and difficulty. */
final class PuzzleSetter {
  private static final int HARDEST = 3;
  private static final int MOST_PUZZLES = 1000;
  private static final int GAMES_IN_VAIN = 500;
  private static final int LONGEST_GAME = 300;

  /** The positions of one game that are tried. */
  private static final int TRIED = 12;

  /** A position whose proof visits more than this is no puzzle. */
  private static final int MOST_VISITED = 1000;

  /** The endings that the solver may fail on before the rules are given up. */
  private static final int UNSOLVED = 40;

  /**
   * An ending has at most this many seeds in play, and as many again for each step of difficulty.
   */
  private static final int ENDING_SEEDS = 6;

  /** The most seeds that a child is asked to count out, unless the pits start with more. */
  private static final int COUNTABLE = 10;

  private final Function<Position, Searches> searchesAt;
  private final Puzzle.Theme theme;
  private final int difficulty;
  private int unsolved;
  private int visited;

  PuzzleSetter(Function<Position, Searches> searchesAt, Puzzle.Theme theme, int difficulty) {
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
            && unsolved < UNSOLVED
            && !searches.isCancelled();
        inVain++) {
      List<Position> positions = candidates(rules, dice);
      for (int tried = 0; tried < TRIED && !positions.isEmpty(); tried++) {
        Puzzle puzzle = at(positions.remove(dice.roll(positions.size())));
        if (puzzle != null
            && isCountable(puzzle.move())
            && puzzles.putIfAbsent(puzzle.position(), puzzle) == null) {
          inVain = 0;
          unsolved = 0;
          break;
        }
      }
    }
    return List.copyOf(puzzles.values());
  }

  /**
   * Returns the positions of a random game that offer a choice, each turned so that South is to
   * move.
   */
  private List<Position> candidates(Ruleset rules, Dice dice) {
    boolean ending = theme == Puzzle.Theme.WIN_THE_ENDING;
    List<Position> positions = new ArrayList<>();
    Position position = rules.start();
    for (int moves = 0; !position.isOver() && moves < LONGEST_GAME; moves++) {
      List<Integer> legal = position.legalMoves();
      if (!legal.contains(Move.SWAP)
          && legal.size() >= Math.min(ending ? 2 : 3, Math.max(2, rules.pits()))
          && (!ending || position.seedsInPlay() <= ENDING_SEEDS * (1 + difficulty))) {
        positions.add(position.isToMove(Side.SOUTH) ? position : position.mirrored());
      }
      position = position.play(legal.get(dice.roll(legal.size())));
    }
    return positions;
  }

  private boolean isCountable(Move answer) {
    return difficulty > 1
        || answer.before().seeds(Side.SOUTH, Move.pitNumber(answer.pit()))
            <= Math.max(COUNTABLE, answer.before().rules().seeds());
  }

  private @Nullable Puzzle at(Position position) {
    if (theme == Puzzle.Theme.WIN_THE_ENDING) {
      return ending(position);
    }
    visited = 0;
    List<Move> answers = answers(position, difficulty);
    // With an easier question the answer must not be there at all, or not be the only one.
    if (answers.size() != 1 || (difficulty > 1 && answers(position, difficulty - 1).size() == 1)) {
      return null;
    }
    Move move = answers.get(0);
    Game line = Game.from(position).play(move.pit());
    Reason reason =
        theme == Puzzle.Theme.MOVE_AGAIN
            ? movesAgain(move)
            : theme == Puzzle.Theme.CAPTURE ? captures(move) : saves(move);
    if (reason == null || visited > MOST_VISITED) {
      return null;
    }
    for (int pit :
        reason.kind() == Reason.Kind.CHAIN
            ? reason.pits().subList(1, difficulty)
            : List.<Integer>of()) {
      line = line.play(pit);
    }
    return new Puzzle(theme, line, difficulty, reason);
  }

  private List<Move> answers(Position position, int moves) {
    return options(position)
        .filter(
            move ->
                switch (theme) {
                  case MOVE_AGAIN -> !run(move, moves).isEmpty();
                  case CAPTURE -> leadsToCapture(move, Side.SOUTH, moves);
                  default -> !forcesCapture(move.after(), Side.NORTH, moves);
                })
        .collect(Collectors.toList());
  }

  private static Stream<Move> options(Position position) {
    return position.legalMoves().stream().map(position::preview);
  }

  /** Returns so many moves from this one on that each earn another; empty if there are none. */
  private static List<Move> run(Move move, int moves) {
    if (!move.earnsExtraMove() || moves == 1) {
      return move.earnsExtraMove() ? List.of(move) : List.of();
    }
    return options(move.after())
        .map(next -> run(next, moves - 1))
        .filter(rest -> !rest.isEmpty())
        .findFirst()
        .map(rest -> Stream.concat(Stream.of(move), rest.stream()).collect(Collectors.toList()))
        .orElse(List.of());
  }

  private boolean leadsToCapture(Move move, Side side, int moves) {
    return takes(move) || forcesCapture(move.after(), side, moves - 1);
  }

  private static boolean takes(Move move) {
    return move.captured() > 0
        && move.steps().stream()
            .anyMatch(
                step ->
                    step.kind() == Step.Kind.CAPTURE
                        && step.seeds() > 0
                        && (step.cell().side() != move.side() || step.cell().isNeutral())
                        && step.side() == move.side());
  }

  private boolean forcesCapture(Position position, Side side, int moves) {
    if (moves == 0 || position.isOver() || ++visited > MOST_VISITED) {
      return false;
    }
    return position.isToMove(side)
        ? options(position).anyMatch(move -> leadsToCapture(move, side, moves))
        : options(position).allMatch(move -> forcesCapture(move.after(), side, moves));
  }

  private Reason movesAgain(Move move) {
    List<Move> run = run(move, difficulty);
    return difficulty == 1
        ? Reason.extraMove(move)
        : reason(
            Reason.Kind.CHAIN,
            run,
            run.get(difficulty - 1).after().store(Side.SOUTH) - move.before().store(Side.SOUTH),
            "chain.again");
  }

  /** A move that banks a lone seed would pass for a second answer. */
  private @Nullable Reason captures(Move move) {
    if (options(move.before())
        .anyMatch(other -> other.pit() != move.pit() && other.captured() > 0)) {
      return null;
    }
    return difficulty == 1
        ? reason(Reason.Kind.CAPTURE, List.of(move), move.captured(), "capture")
        : reason(Reason.Kind.FORCES_CAPTURE, List.of(move), 0, "forces-capture");
  }

  private @Nullable Reason saves(Move move) {
    Position turned = Reasons.turnedTo(Side.NORTH, move.before());
    if (turned == null
        || !move.after().isToMove(Side.NORTH)
        || !forcesCapture(turned, Side.NORTH, difficulty)) {
      return null;
    }
    return difficulty > 1
        ? reason(Reason.Kind.ONLY_DEFENCE, List.of(move), 0, "only-defence")
        : options(turned)
            .filter(PuzzleSetter::takes)
            .max(Comparator.comparingInt(Move::captured))
            .map(
                threat ->
                    reason(
                        Reason.Kind.MEETS_THREAT,
                        List.of(threat),
                        threat.captured(),
                        "meets-threat"))
            .get();
  }

  private static Reason reason(Reason.Kind kind, List<Move> moves, int seeds, String key) {
    return new Reason(kind, Plan.pits(moves), seeds, key, Side.NORTH);
  }

  private @Nullable Puzzle ending(Position position) {
    if (options(position).anyMatch(move -> move.after().isOver() && move.after().margin() > 0)
        != (difficulty == 1)) {
      return null;
    }
    Searches searches = searchesAt.apply(position);
    Solution solution = searches.solve(position, 30);
    if (solution == null || !solution.isExact()) {
      unsolved++;
      return null;
    }
    return solution.value() <= 0
        ? null
        : Puzzle.at(position, searches)
            .map(puzzle -> puzzle.rated(difficulty == 1 ? 1 : Math.max(2, puzzle.difficulty())))
            .filter(puzzle -> Math.min(HARDEST, puzzle.difficulty()) == difficulty)
            .orElse(null);
  }
}
