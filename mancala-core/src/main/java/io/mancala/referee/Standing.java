package io.mancala.referee;

import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Message;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.ReadOptions;
import io.mancala.rules.GameOption;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What the rules make of a board as it lies on the table, gathered or not. Immutable and safe
 * across threads.
 *
 * <pre>{@code
 * List<Standing> cases = Standing.of("18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22", ReadOptions.defaults());
 * }</pre>
 */
public final class Standing extends ValueObject implements Message {

  private final ReadOptions options;
  private final Setup board;
  private final Position position;

  /** The sides to move that this is about, and whether there are others. */
  private final List<Side> turns;

  private final boolean conditional;

  private Standing(
      ReadOptions options, Setup board, Position position, List<Side> turns, int possibleTurns) {
    super(position, board.counts(), turns);
    this.options = options;
    this.board = board;
    this.position = position;
    this.turns = turns;
    conditional = turns.size() < possibleTurns;
  }

  /**
   * Reads a board, native or in the options' notation. If it does not say who is to move, and that
   * matters, there is a standing for each side that could be; otherwise just one.
   *
   * @throws MancalaException if the text is malformed, or the rules allow no such board
   */
  public static List<Standing> of(String board, ReadOptions options) {
    Setup setup = options.readBoard(board);
    List<Side> turns = setup.toMove().map(List::of).orElse(List.of(Side.values()));
    Map<Position, List<Side>> cases = new LinkedHashMap<>();
    for (Side turn : turns) {
      setup
          .withToMove(turn)
          .position()
          .filter(position -> !setup.isMarkedOver() || position.isOver())
          .ifPresent(
              position -> cases.computeIfAbsent(position, same -> new ArrayList<>()).add(turn));
    }
    // It is marked as over and is not, or it is no position at all.
    for (Side turn : cases.isEmpty() ? turns : List.<Side>of()) {
      try {
        cases.put(setup.withToMove(turn).toPosition(), List.of(turn));
      } catch (NotationException e) {
        throw new NotationException(
            NotationException.Code.BAD_POSITION,
            "position " + UserText.quote(board) + ": " + e.reason());
      }
    }
    List<Standing> standings = new ArrayList<>();
    cases.forEach(
        (end, sides) -> standings.add(new Standing(options, setup, end, sides, turns.size())));
    return List.copyOf(standings);
  }

  /**
   * Returns the position: finished, with the rows gathered, if the game has ended on this board.
   */
  public Position position() {
    return position;
  }

  /** Returns the side that is taken to be to move, if the board does not say and it matters. */
  public Optional<Side> assumes() {
    return conditional ? Optional.of(turns.get(0)) : Optional.empty();
  }

  /**
   * Tells why the game is over, who gets the seeds that are left, and the score; empty if it goes
   * on.
   */
  public List<Sentence> sentences() {
    return Collections.unmodifiableList(
        Explainer.explain(board.endingSteps(turns.get(0)), position));
  }

  /** Returns a sentence for each reading of one rule under which the board would end otherwise. */
  public List<String> otherReadings(Wording wording) {
    List<String> lines = new ArrayList<>();
    Variant.oneAway(position.rules(), GameOption::changesPlay)
        .forEach(variant -> tellOtherwise(variant, wording, lines));
    return List.copyOf(lines);
  }

  private void tellOtherwise(Variant variant, Wording wording, List<String> lines) {
    Map<String, List<Side>> outcomes = new LinkedHashMap<>();
    for (Side turn : turns) {
      Position other =
          board.withRules(variant.ruleset()).withToMove(turn).position().orElse(position);
      if (other.isOver() != position.isOver()
          || !Arrays.equals(other.counts(), position.counts())) {
        String outcome =
            other
                .outcome()
                .map(end -> end.toString(wording))
                .orElse(wording.say("standing.not-over"));
        outcomes.computeIfAbsent(outcome, same -> new ArrayList<>()).add(turn);
      }
    }
    String name = variant.toString(wording);
    Ruleset rules = variant.ruleset();
    outcomes.forEach(
        (outcome, sides) -> {
          String key = sides.size() < turns.size() ? "standing.other.side" : "standing.other";
          lines.add(
              wording.say(
                  key, "variant", name, "rules", rules, "side", sides.get(0), "outcome", outcome));
        });
  }

  /** Returns what a person should know before trusting this: that the seeds do not add up. */
  public List<String> notes(Wording wording) {
    int total = Arrays.stream(board.counts()).sum();
    int usual = Arrays.stream(position.rules().start().counts()).sum();
    return total == usual
        ? List.of()
        : List.of(
            wording.say(
                "note.total", "total", total, "rules", position.rules().id(), "usual", usual));
  }

  /** Finds what leads from here to another board, as {@link #rulingsBetween} does. */
  public List<Ruling> rulingsTo(String after) {
    return new TurnFinder(List.of(position), options, after).rulings();
  }

  /**
   * Finds what leads from one board to another, whoever is to move. The rulings, up to ten and the
   * shortest first, are all of the first of these kinds that there is.
   *
   * <ol>
   *   <li>Upheld: the moves, or runs of one player's moves, that lead there. If the boards are
   *       equal, or the second is the first with its rows gathered, that is a game of no moves.
   *   <li>If the seeds do not add up, the turns that come nearest.
   *   <li>The turns that would lead there with a slip in their last move, or under other rules.
   * </ol>
   *
   * @throws MancalaException if a text is malformed, or the rules allow no such first board
   * @throws LimitExceededException if 200,000 positions of one turn are tried in vain
   */
  public static List<Ruling> rulingsBetween(String before, String after, ReadOptions options) {
    List<Position> starts =
        of(before, options).stream().map(Standing::position).collect(Collectors.toList());
    return new TurnFinder(starts, options, after).rulings();
  }

  /** Draws the board as it lies, in text. */
  public String diagram() {
    return Mismatch.draw(board.counts(), position);
  }

  /** Returns how the game stands, with the clauses, and a line for each other reading. */
  @Override
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>();
    assumes().ifPresent(side -> lines.add(wording.say("standing.if", "side", side)));
    if (!position.isOver()) {
      lines.add(
          wording.say(
              "standing.goes-on", "side", position.toMove(), "moves", legalMoves(position)));
    }
    for (Sentence sentence : sentences()) {
      String citation = position.rules().cite(sentence.clause(), wording);
      lines.add(sentence.text(wording) + " [" + citation + "]");
    }
    lines.addAll(otherReadings(wording));
    return String.join("\n", lines);
  }

  /** Lists the moves that are open, as records write them. */
  static String legalMoves(Position position) {
    return position.legalMoves().stream()
        .map(pit -> position.preview(pit).toString())
        .collect(Collectors.joining(" "));
  }
}
