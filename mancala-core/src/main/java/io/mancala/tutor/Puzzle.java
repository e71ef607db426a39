package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.bot.AlphaBeta;
import io.mancala.bot.Evaluation;
import io.mancala.platform.Dice;
import io.mancala.solver.Budget;
import io.mancala.solver.Solution;
import io.mancala.text.UserText;
import io.mancala.tutor.Reason.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An exercise with exactly one right answer, proven. Immutable and safe across threads. */
public final class Puzzle extends Exercise {
  private static final int HARDEST = 10;
  private static final int SAMPLE = 200;
  private static final long NODES_A_LOOK = 200_000;

  /** What a puzzle asks for. A later release may add more. */
  public enum Theme {
    /** Earn as many extra moves in a row as the difficulty. */
    MOVE_AGAIN,
    /** Capture from the other row within as many turns as the difficulty, against any defence. */
    CAPTURE,
    /** Stop the opponent from capturing in that way. */
    SAVE_A_PIT,
    /** Win the game against any defence. In the easiest, the move ends it. */
    WIN_THE_ENDING,
    /** Find the cell in which a move's last seed lands. In the hardest, it laps the board. */
    LAST_SEED,
    /** Count the seeds that a move puts in the store. */
    SEEDS_BANKED,
    /** Count the seeds that a pit lacks, for its last seed to land in the store. */
    REACH_THE_STORE;

    /** Says why some rules have no such puzzles, if none of 200 random games has what they need. */
    public Optional<Message> whyNot(Ruleset rules) {
      Predicate<Move> needed =
          switch (this) {
            case MOVE_AGAIN -> Move::earnsExtraMove;
            case CAPTURE, SAVE_A_PIT -> Tactics::takes;
            case REACH_THE_STORE ->
                move -> move.landing().filter(Cell::isStore).isPresent() && !move.after().isOver();
            default -> move -> true;
          };
      Dice dice = new Dice(1);
      boolean occurs =
          IntStream.range(0, SAMPLE)
              .anyMatch(game -> Lines.randomGame(rules.start(), dice).stream().anyMatch(needed));
      Message name = rules::displayName;
      return occurs
          ? Optional.empty()
          : Optional.of(Message.of("puzzle." + UserText.code(this) + ".none", "rules", name));
    }
  }

  private final Theme theme;
  private final Game line;
  private final int difficulty;
  private final Reason reason;

  /** Takes the line of the right answer, and the answers that the exercise cannot work out. */
  Puzzle(Theme theme, int difficulty, Reason reason, List<Move> line, List<Answer> known) {
    super(line.get(0).before(), asks(theme), question(theme, difficulty, line.get(0)), known);
    this.theme = theme;
    this.line = Lines.play(Game.from(position()), Lines.pits(line));
    this.difficulty = difficulty;
    this.reason = reason;
  }

  private static Asks asks(Theme theme) {
    return switch (theme) {
      case LAST_SEED -> Asks.CELL;
      case SEEDS_BANKED, REACH_THE_STORE -> Asks.NUMBER;
      default -> Asks.MOVE;
    };
  }

  private static Message question(Theme theme, int difficulty, Move move) {
    String longer =
        theme == Theme.MOVE_AGAIN
            ? ".more"
            : theme == Theme.CAPTURE || theme == Theme.SAVE_A_PIT ? ".turns" : "";
    return Message.of(
        "puzzle." + UserText.code(theme) + (difficulty > 1 ? longer : ""),
        "side",
        move.side(),
        "opponent",
        move.side().opponent(),
        "moves",
        difficulty,
        "pit",
        Reason.name(List.of(move)));
  }

  /** Returns the ending's puzzle at a position, if it has one, with its rating changed. */
  static Optional<Puzzle> at(Position position, Searches searches, IntUnaryOperator rating) {
    Map<Integer, Solution> moves =
        position.legalMoves().size() > 1 ? searches.solveMoves(Game.from(position), 40) : Map.of();
    boolean south = position.isToMove(Side.SOUTH);
    List<Solution> mayWin =
        moves.values().stream()
            .filter(after -> south ? after.upper() > 0 : after.lower() < 0)
            .collect(Collectors.toList());
    if (mayWin.size() != 1 || !mayWin.get(0).isExact()) {
      return Optional.empty();
    }
    List<Move> line = searches.perfectLine(Game.from(position), 18);
    if (line.isEmpty() || !Lines.last(line).after().isOver()) {
      return Optional.empty();
    }
    Move move = line.get(0);
    Outcome outcome = Lines.last(line).outcome().get();
    String key = line.size() == 1 ? "wins" : "wins.later";
    Reason reason =
        new Reason(Kind.ENDS_GAME, move, outcome.score(move.side()), key, "outcome", outcome);
    int difficulty = rating.applyAsInt(rate(move));
    return Optional.of(
        ofMove(Theme.WIN_THE_ENDING, difficulty, reason, line, any -> loses(any, searches)));
  }

  /** Returns a puzzle whose answer is the first move of a line, with a reply to each other move. */
  static Puzzle ofMove(
      Theme theme, int difficulty, Reason reason, List<Move> line, Function<Move, Answer> wrong) {
    List<Answer> answers =
        Lines.options(line.get(0).before())
            .map(
                move ->
                    move.equals(line.get(0)) ? right(move.pit(), line, reason) : wrong.apply(move))
            .collect(Collectors.toList());
    return new Puzzle(theme, difficulty, reason, line, answers);
  }

  static Answer right(int choice, List<Move> line, Reason reason) {
    return new Answer(choice, true, line, Message.of("try.right", "why", reason));
  }

  private static Answer loses(Move move, Searches searches) {
    List<Move> line =
        Lines.joined(
            List.of(move), searches.perfectLine(Game.from(move.before()).play(move.pit()), 2));
    Message text =
        Lines.last(line)
            .outcome()
            .map(outcome -> Message.of("try.ending", "outcome", outcome))
            .orElse(Message.of("try.no-win"));
    return new Answer(move.pit(), false, line, text);
  }

  /** Returns the fewest turns at which the move gains the most, there and one turn deeper. */
  private static int rate(Move move) {
    boolean stoodOut = false;
    for (int turns = 1; turns <= HARDEST; turns++) {
      boolean standsOut = standsOut(move, turns);
      if (stoodOut && standsOut) {
        return turns - 1;
      }
      stoodOut = standsOut;
    }
    return HARDEST;
  }

  private static boolean standsOut(Move move, int turns) {
    Map<Integer, Integer> margins =
        AlphaBeta.create()
            .withEvaluation(Evaluation.STORES)
            .estimate(Game.from(move.before()), Budget.ofDepth(turns).withNodes(NODES_A_LOOK));
    return margins.keySet().iterator().next() == move.pit()
        && Collections.frequency(margins.values(), margins.get(move.pit())) == 1;
  }

  /** Returns what is asked for. */
  public Theme theme() {
    return theme;
  }

  /** Returns the right move, cell or number; see {@link #asks()}. */
  public int answer() {
    return known.stream().filter(Answer::isRight).findFirst().get().choice();
  }

  /** Returns why that is the answer. */
  public Reason reason() {
    return reason;
  }

  /** Returns the move that is the answer or, in a counting puzzle, the one that is asked about. */
  public Move move() {
    return line.moves().get(0);
  }

  /** Returns play that shows the answer; for an ending, perfect play to the end of the game. */
  public Game line() {
    return line;
  }

  /**
   * Returns 1 to 10: how many moves ahead one must look, or in an ending how many turns, to see the
   * answer.
   */
  public int difficulty() {
    return difficulty;
  }

  /** Returns the position's text and the difficulty, and does not give the move away. */
  @Override
  public String toString() {
    return position() + " (" + difficulty + "/" + HARDEST + ")";
  }
}
