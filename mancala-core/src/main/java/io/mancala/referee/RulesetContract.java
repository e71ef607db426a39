package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.IllegalMoveException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.SearchBoard;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.StepFrame;
import io.mancala.Trait;
import io.mancala.notation.GameRecord;
import io.mancala.notation.ReadOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The checks that every {@link Ruleset} must pass, for any test framework. They play seeded random
 * games and check each move: seeds are conserved, stores never shrink, the declared traits hold,
 * the legality methods agree, steps cite known clauses and lead to the next position, mirroring
 * commutes with play, text and records round-trip, the {@link SearchBoard} agrees, and the game
 * ends.
 */
public final class RulesetContract {
  private RulesetContract() {}

  /**
   * Checks 100 games from the rules' start.
   *
   * @throws AssertionError naming the broken promise, and the moves that show it
   */
  public static void check(Ruleset rules) {
    Position start;
    try {
      start = rules.start();
    } catch (RuntimeException e) {
      throw new AssertionError(rules.id() + " cannot be started: " + e.getMessage(), e);
    }
    check(start, 100, 1);
  }

  /**
   * Checks games from any position. The same seed plays the same games.
   *
   * @throws AssertionError naming the broken promise, and the moves that show it
   */
  public static void check(Position start, int games, long seed) {
    Random random = new Random(seed);
    Position from = start;

    for (int i = 0; i < games; i++) {
      Game game = Game.from(from);
      String next = "";
      try {
        SearchBoard board = SearchBoard.of(from);
        while (!game.isOver()) {
          require(game.moveCount() < GameRecord.MAX_MOVES, "every game ends");
          checkPosition(game.position(), board);
          int pit = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
          next = ", then pit " + Move.pitNumber(pit) + (Move.isClockwise(pit) ? "<" : "");
          checkMove(game.preview(pit));
          board.make(pit);
          game = game.play(pit);
          next = "";
        }
        checkEnd(game, board);
        game.nextRound().ifPresent(round -> checkNextRound(round, start));
        from = game.nextRound().orElse(start);
      } catch (RuntimeException e) {
        boolean explainsItself =
            e instanceof IllegalStateException || e instanceof MancalaException;
        throw new AssertionError(
            String.format(
                "%s from %s after [%s]%s: %s",
                start.rules().id(),
                game.positionAt(0),
                game,
                next,
                explainsItself ? e.getMessage() : e),
            e);
      }
    }
  }

  private static void checkPosition(Position position, SearchBoard board) {
    require(
        board.position().equals(position)
            && board.legalMoves() == position.legalMask()
            && board.key() == position.key()
            && Stream.of(Side.values()).allMatch(side -> board.store(side) == position.store(side)),
        "the search board equals the reference");
    require(
        Position.parse(position.rules(), position.toString()).equals(position),
        "a position's text round-trips");
    require(
        Position.parse(position.rules(), position.mirrored().toString()).legalMask()
            == position.legalMask(),
        "both sides have the same moves");
    int pits = (2 << position.rules().layout().ownPits()) - 2;
    int clockwise = position.rules().traits().has(Trait.BOTH_WAYS) ? pits << Move.clockwise(0) : 0;
    require(
        (position.legalMask() & ~(pits | clockwise | 1 << Move.SWAP)) == 0,
        "every legal move is a pit or the swap, or is clockwise under BOTH_WAYS");
    int last = clockwise != 0 ? Integer.SIZE : position.rules().pits() + 1;
    for (int pit = -1; pit <= last; pit++) {
      require(
          position.isLegal(pit) != position.refusal(pit).isPresent(), "the legality methods agree");
      require(
          position.isLegal(pit) == accepts(board, pit),
          "the search board accepts just the legal moves");
    }
  }

  private static boolean accepts(SearchBoard board, int pit) {
    try {
      board.make(pit);
    } catch (IllegalMoveException refused) {
      return false;
    }
    board.unmake();
    return true;
  }

  private static void checkMove(Move move) {
    Position before = move.before();
    int[] counts = move.after().counts();
    List<StepFrame> frames = move.frames();
    require(total(move.after()) == total(before), "seeds are conserved");
    require(
        Arrays.equals(frames.get(frames.size() - 1).counts(), counts),
        "a move's steps turn its before into its after");
    List<Clause> clauses = new ArrayList<>(before.rules().clauses());
    clauses.addAll(Clause.general());
    require(
        clauses.stream().map(Clause::id).collect(Collectors.toSet()).size() == clauses.size(),
        "clause ids are unique");
    for (Step step : move.steps()) {
      require(clauses.contains(step.clause()), "clauses() lists " + step.clause().id());
    }
    if (move.pit() != Move.SWAP) {

      boolean southOpens =
          before.rules().traits().has(Trait.SOUTH_OPENS)
              && Arrays.equals(before.counts(), before.rules().start().counts());
      require(
          southOpens
              || before.mirrored().play(move.pit()).equals(before.play(move.pit()).mirrored()),
          "mirroring commutes with play");
    }
  }

  private static void checkNextRound(Position next, Position first) {
    require(
        !next.isOver() && next.rules().equals(first.rules()) && total(next) == total(first),
        "the next round can be played, under the same rules and with the same seeds");
  }

  private static int total(Position position) {
    return Arrays.stream(position.counts()).sum();
  }

  private static void checkEnd(Game game, SearchBoard board) {
    checkPosition(game.position(), board);
    GameRecord record = GameRecord.of(game);
    require(
        GameRecord.parse(record.write(), ReadOptions.defaults().withRules(game.rules()))
            .equals(record),
        "a record round-trips");
    for (int moves = game.moveCount() - 1; moves >= 0; moves--) {
      board.unmake();
      require(board.position().equals(game.positionAt(moves)), "unmake restores the position");
    }
  }

  private static void require(boolean kept, String promise) {
    if (!kept) {
      throw new IllegalStateException("broken promise: " + promise);
    }
  }
}
