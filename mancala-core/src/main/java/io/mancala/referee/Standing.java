package io.mancala.referee;

import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.Wording;
import io.mancala.internal.Layout;
import io.mancala.internal.Lent;
import io.mancala.internal.Setup;
import io.mancala.internal.text.TextDiagram;
import io.mancala.internal.text.UserText;
import io.mancala.notation.ReadOptions;
import io.mancala.rules.GameOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the rules make of a board as it lies on the table, gathered or not. Immutable and safe
 * across threads.
 *
 * <pre>{@code
 * List<Standing> cases = Standing.of("18 | 3 0 2 0 1 2 / 0 0 0 0 0 0 | 22", ReadOptions.defaults());
 * }</pre>
 */
public final class Standing {
  private static final int MOST_POSITIONS = 200_000;
  private static final int MOST_TURNS = 10;

  private final ReadOptions options;
  private final Setup board;
  private final Position position;

  /** The sides to move that this is about, and whether there are others. */
  private final List<Integer> turns;

  private final boolean conditional;

  private Standing(
      ReadOptions options,
      Setup board,
      Position position,
      List<Integer> turns,
      boolean conditional) {
    this.options = options;
    this.board = board;
    this.position = position;
    this.turns = turns;
    this.conditional = conditional;
  }

  /**
   * Reads a board, native or in the options' notation. If it does not say who is to move, and that
   * matters, there is a standing for each side that could be; otherwise just one.
   *
   * @throws MancalaException if the text is malformed, or the rules allow no such board
   */
  public static List<Standing> of(String board, ReadOptions options) {
    Position usual = Claims.READER.usualStart(options, board);
    Setup setup = Claims.READER.board(options, usual, board);
    List<Integer> turns = setup.turn == 0 || setup.turn == 1 ? List.of(setup.turn) : List.of(0, 1);
    Map<Position, List<Integer>> cases = new LinkedHashMap<>();
    for (int turn : turns) {
      Position position = settle(setup, turn, usual).position;
      if (position != null && (setup.turn != Layout.OVER || position.isOver())) {
        cases.computeIfAbsent(position, same -> new ArrayList<>()).add(turn);
      }
    }
    for (int turn : cases.isEmpty() ? turns : List.<Integer>of()) {
      // It is marked as over and is not, or it is no position at all.
      cases.put(
          settle(setup, turn, usual)
              .orThrow(
                  problem ->
                      new NotationException(
                          NotationException.Code.BAD_POSITION,
                          "position " + UserText.quote(board) + ": " + problem)),
          List.of(turn));
    }
    return List.of(
        cases.entrySet().stream()
            .map(
                each ->
                    new Standing(
                        options,
                        setup,
                        each.getKey(),
                        each.getValue(),
                        each.getValue().size() < turns.size()))
            .toArray(Standing[]::new));
  }

  private static Setup.Checked<Position> settle(Setup board, int turn, Position rulesOf) {
    return new Setup(board.counts, turn, board.extra, false).under(rulesOf);
  }

  /**
   * Returns the position: finished, with the rows gathered, if the game has ended on this board.
   */
  public Position position() {
    return position;
  }

  /** Returns the side that is taken to be to move, if the board does not say and it matters. */
  public Optional<Side> assumes() {
    return conditional ? Optional.of(side(turns.get(0))) : Optional.empty();
  }

  private static Side side(int turn) {
    return turn == 0 ? Side.SOUTH : Side.NORTH;
  }

  /**
   * Tells why the game is over, who gets the seeds that are left, and the score; empty if it goes
   * on.
   */
  public List<Sentence> sentences() {
    List<Step> steps =
        Lent.model(position)
            .ending(position, new Setup(board.counts, turns.get(0), board.extra, false))
            .stream()
            .map(Step.class::cast)
            .collect(Collectors.toList());
    return Collections.unmodifiableList(Explainer.explain(steps, position));
  }

  /** Returns a sentence for each reading of one rule under which the board would end otherwise. */
  public List<String> otherReadings(Wording wording) {
    List<String> readings = new ArrayList<>();
    Ruleset rules = position.rules();
    for (GameOption option : Candidates.options(rules)) {
      for (String choice : option.commonChoices()) {
        Variant.of(rules, Map.of(option, choice))
            .forEach(
                variant -> {
                  Map<Object, List<Integer>> outcomes = new LinkedHashMap<>();
                  for (int turn : turns) {
                    Position other = settle(board, turn, variant.ruleset().start()).position;
                    if (other != null
                        && (other.isOver() != position.isOver()
                            || !Arrays.equals(other.counts(), position.counts()))) {
                      outcomes
                          .computeIfAbsent(
                              other
                                  .outcome()
                                  .map(outcome -> outcome.toString(wording))
                                  .orElse(wording.say("standing.not-over")),
                              same -> new ArrayList<>())
                          .add(turn);
                    }
                  }
                  outcomes.forEach(
                      (outcome, sides) ->
                          readings.add(
                              wording.say(
                                  sides.size() < turns.size()
                                      ? "standing.other.side"
                                      : "standing.other",
                                  "variant",
                                  variant.toString(wording),
                                  "rules",
                                  variant.ruleset(),
                                  "side",
                                  side(sides.get(0)),
                                  "outcome",
                                  outcome)));
                });
      }
    }
    return Collections.unmodifiableList(readings);
  }

  /** Returns what a person should know before trusting this: that the seeds do not add up. */
  public List<String> notes(Wording wording) {
    int total = Arrays.stream(board.counts).sum();
    int usual = position.rules().start().seedsInPlay();
    return total == usual
        ? List.of()
        : List.of(
            wording.say(
                "note.total", "total", total, "rules", position.rules().id(), "usual", usual));
  }

  /**
   * Finds what leads from here to another board. The rulings that are upheld are the moves, or runs
   * of one player's moves, that do: up to ten, the shortest first. If there is none, the rulings
   * are on the moves that would with a slip, or under other rules.
   *
   * @throws MancalaException if the text is malformed
   * @throws LimitExceededException if 200,000 positions of one turn are tried in vain
   */
  public List<Ruling> rulingsTo(String after) {
    Game start = Game.from(position);
    Claims claims = new Claims(Claims.READER.transcribe(options, start, after));
    int[] target = Objects.requireNonNull(claims.board).counts;
    int pits = position.rules().pits();
    List<Ruling> rulings = new ArrayList<>();
    Set<Position> seen = new HashSet<>();
    Deque<Game> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && rulings.size() < MOST_TURNS && seen.size() < MOST_POSITIONS) {
      Game game = open.remove();
      for (int pit : game.legalMoves()) {
        Game next = game.play(pit);
        Position reached = next.position();
        if (claims.boardHolds(next)) {
          rulings.add(rule(next, after));
        } else if (reached.isToMove(position.toMove())
            && reached.store(Side.SOUTH) <= target[pits]
            && reached.store(Side.NORTH) <= target[2 * pits + 1]
            && seen.add(reached)) {
          open.add(next);
        }
      }
    }
    if (rulings.isEmpty() && !open.isEmpty()) {
      throw new LimitExceededException(
          "the search for a turn is limited to "
              + MOST_POSITIONS
              + " positions; give its first moves");
    }
    if (rulings.isEmpty()) {
      position.legalMoves().stream()
          .map(pit -> rule(start.play(pit), after))
          .filter(
              ruling ->
                  !ruling.alternatives().isEmpty()
                      || ruling.mismatch().filter(Mismatch::isSlip).isPresent())
          .forEach(rulings::add);
    }
    return List.copyOf(rulings.subList(0, Math.min(MOST_TURNS, rulings.size())));
  }

  private Ruling rule(Game game, String after) {
    return Ruling.on(Claims.READER.transcribe(options, game, after));
  }

  /** Draws the board as it lies, in text. */
  public String diagram() {
    int pits = position.rules().pits();
    return TextDiagram.draw(
        board.counts,
        at -> position.isMarked(Mismatch.cell(pits, at).side(), Mismatch.cell(pits, at).pit()),
        true);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Standing that
        && position.equals(that.position)
        && Arrays.equals(board.counts, that.board.counts)
        && turns.equals(that.turns);
  }

  @Override
  public int hashCode() {
    return position.hashCode();
  }

  /** Returns how the game stands, with the clauses, and a line for each other reading. */
  @Override
  public String toString() {
    return toString(Wording.english());
  }

  /** Returns that in a wording. */
  public String toString(Wording wording) {
    List<String> lines = new ArrayList<>();
    assumes().ifPresent(side -> lines.add(wording.say("standing.if", "side", side)));
    if (!position.isOver()) {
      lines.add(
          wording.say(
              "standing.goes-on",
              "side",
              position.toMove(),
              "moves",
              position.legalMoves().stream()
                  .map(pit -> position.preview(pit).toString())
                  .collect(Collectors.joining(" "))));
    }
    sentences()
        .forEach(
            sentence ->
                lines.add(
                    sentence.text(wording)
                        + " ["
                        + Citation.of(position.rules(), sentence.clause()).toString(wording)
                        + "]"));
    lines.addAll(otherReadings(wording));
    return String.join("\n", lines);
  }
}
