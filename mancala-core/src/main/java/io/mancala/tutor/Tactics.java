package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Side;
import io.mancala.text.UserText;
import io.mancala.tutor.Puzzle.Theme;
import io.mancala.tutor.Reason.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Sets a puzzle about extra moves or captures, and proves it by trying every line of its turns. */
final class Tactics {
  /** A position whose proof visits more than this is no puzzle. */
  private static final int MOST_VISITED = 2000;

  private final Theme theme;
  private final Position position;
  private final Side taker;
  int visited;

  Tactics(Theme theme, Position position) {
    this.theme = theme;
    this.position = position;
    taker = theme == Theme.SAVE_A_PIT ? Side.NORTH : Side.SOUTH;
  }

  /** Returns whether a move captures from the other row, and does not win a pit in doing so. */
  static boolean takes(Move move) {
    return move.after().store(move.side()) > move.before().store(move.side())
        && Lines.captures(move).stream()
            .anyMatch(
                step ->
                    step.cell().side() != move.side()
                        && !step.cell().isNeutral()
                        && !move.after().isMarked(step.cell()));
  }

  Optional<Puzzle> puzzle(int difficulty) {
    List<List<Move>> right = rightLines(difficulty, Tactics::takes);
    // With an easier question the answer must not be there at all, or not be the only one.
    if (right.size() != 1
        || (difficulty > 1 && rightLines(difficulty - 1, Tactics::takes).size() == 1)) {
      return Optional.empty();
    }
    List<Move> line = right.get(0);
    // Someone who counts a banked lone seed as a capture must come to the same answer.
    List<List<Move>> loosely = rightLines(difficulty, move -> move.captured() > 0);
    Reason reason = reason(line, difficulty).orElse(null);
    if (reason == null || loosely.size() != 1 || !loosely.get(0).get(0).equals(line.get(0))) {
      return Optional.empty();
    }
    List<Move> shown = theme == Theme.SAVE_A_PIT ? line.subList(0, 1) : line;
    Function<Move, Answer> wrong = move -> wrong(line(move, difficulty, Tactics::takes));
    Puzzle puzzle = Puzzle.ofMove(theme, difficulty, reason, shown, wrong);
    return visited <= MOST_VISITED ? Optional.of(puzzle) : Optional.empty();
  }

  /** Returns the lines of the first two right answers. */
  private List<List<Move>> rightLines(int difficulty, Predicate<Move> captures) {
    return Lines.options(position)
        .map(move -> line(move, difficulty, captures))
        .filter(line -> succeeds(line, difficulty, captures) == (taker == Side.SOUTH))
        .limit(2)
        .collect(Collectors.toList());
  }

  private boolean succeeds(List<Move> line, int difficulty, Predicate<Move> captures) {
    Move last = Lines.last(line);
    return theme == Theme.MOVE_AGAIN
        ? line.size() == difficulty && last.earnsExtraMove()
        : last.side() == taker && captures.test(last);
  }

  /**
   * Returns the line from a move that gets the taker there in time, or else one that shows why not.
   */
  private List<Move> line(Move move, int left, Predicate<Move> captures) {
    boolean again = theme == Theme.MOVE_AGAIN;
    int after = again || (move.side() == taker && !move.earnsExtraMove()) ? left - 1 : left;
    boolean isDecided = again ? !move.earnsExtraMove() : succeeds(List.of(move), left, captures);
    List<Move> rest = List.of();
    if (!isDecided && after > 0 && ++visited <= MOST_VISITED) {
      for (int pit : move.after().legalMoves()) {
        rest = line(move.after().preview(pit), after, captures);
        if (succeeds(rest, after, captures) == move.after().isToMove(taker)) {
          break;
        }
      }
    }
    return Lines.joined(List.of(move), rest);
  }

  private Optional<Reason> reason(List<Move> line, int difficulty) {
    Move move = line.get(0);
    if (theme == Theme.MOVE_AGAIN) {
      int seeds = Lines.last(line).after().store(Side.SOUTH) - position.store(Side.SOUTH);
      return difficulty == 1
          ? Reasons.extraMove(move)
          : Optional.of(new Reason(Kind.CHAIN, line, seeds, "chain.again", Side.SOUTH));
    }
    if (theme == Theme.CAPTURE) {
      return difficulty > 1
          ? Optional.of(new Reason(Kind.FORCES_CAPTURE, move, 0, "forces-capture"))
          : Optional.of(move)
              .filter(Tactics::takes)
              .map(atOnce -> capture(Kind.CAPTURE, move, "takes"));
    }
    if (!move.after().isToMove(Side.NORTH)) {
      return Optional.empty();
    }
    if (difficulty > 1) {
      return Optional.of(new Reason(Kind.ONLY_DEFENCE, move, 0, "only-defence"));
    }
    return Lines.options(Side.NORTH, position)
        .filter(Tactics::takes)
        .max(Comparator.comparingInt(Move::captured))
        .map(threat -> capture(Kind.MEETS_THREAT, threat, "stops"));
  }

  /** Names where a capture's last seed lands and, if it takes from there, the pit that faces it. */
  private static Reason capture(Reason.Kind kind, Move move, String key) {
    Gain gain = new Gain(Gain.Way.CAPTURE, move.side(), List.of(move), 0);
    Cell landing = move.landing().get();
    List<Cell> taken = gain.cells();
    int pits = move.before().rules().pits();
    Cell facing = Cell.pitOf(landing.side().opponent(), Math.min(pits, pits + 1 - landing.pit()));
    boolean isAcross =
        landing.side() == move.side()
            && move.before().seeds(landing) == 0
            && taken.contains(facing)
            && taken.size() <= 2;

    Message from = isAcross ? facing : Message.joined("variant.and", taken);
    String told = isAcross ? key + ".facing" : key;
    return new Reason(
        kind, List.of(move), gain.seeds, told, Side.SOUTH, "cell", landing, "from", from);
  }

  private Answer wrong(List<Move> line) {
    Move last = Lines.last(line);
    String key =
        theme == Theme.SAVE_A_PIT
            ? "try.still-captures"
            : last.after().isOver()
                ? "try.game-ends"
                : "try." + UserText.code(theme) + (line.size() > 1 ? ".later" : "");
    Message landing = last.landing().map(Message.class::cast).orElse(Side.SOUTH);
    Message moves = Lines.said(line);
    Message text =
        Message.of(
            key, "side", last.side(), "line", moves, "cell", landing, "seeds", last.captured());
    return new Answer(line.get(0).pit(), false, line, text);
  }
}
