package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.tutor.Hint;
import io.mancala.tutor.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Holds the reasons for a turn against the moves themselves. */
public final class ReasonCheck {
  private ReasonCheck() {}

  /** Asserts that each reason of a hint is a fact. */
  public static void assertTrueOf(Game game, Hint hint) {
    assertEquals(hint.move(), hint.turn().get(0));
    Game turn = play(game, hint.turn().stream().map(Move::pit).toList());
    assertTrue(hint.turn().stream().allMatch(move -> move.side() == game.toMove()));
    assertNotEquals(Reason.Kind.OUTLOOK, hint.reasons().get(0).kind());
    for (Reason reason : hint.reasons()) {
      assertTrue(isTrue(reason, game, turn, hint), () -> reason + " at " + game.position());
      assertTrue(reason.toString().split("pit ", -1).length <= 4, () -> "too long: " + reason);
    }
  }

  private static boolean isTrue(Reason reason, Game game, Game turn, Hint hint) {
    Move move = hint.move();
    Side mover = move.side();
    List<Integer> pits = reason.pits();
    int seeds = reason.seeds();
    return switch (reason.kind()) {
      case ONLY_MOVE -> pits.equals(game.legalMoves());
      case EXTRA_MOVE -> move.after().isToMove(mover);
      case CHAIN ->
          unswept(play(game, pits).lastMove().orElseThrow(), mover) - game.position().store(mover)
              == seeds;
      case CAPTURE ->
          hint.turn().stream().anyMatch(each -> each.pit() == pits.get(0) && taken(each) == seeds);
      case ENDS_GAME -> play(game, pits).outcome().orElseThrow().score(mover) == seeds;
      case ALLOWS_CAPTURE -> captures(turn.position(), reason);
      case MEETS_THREAT ->
          captures(game.position().withToMove(mover.opponent()), reason)
              && mostCaptured(turn.position(), mover.opponent()) < seeds;
      // These lie some turns ahead, and CauseTest holds their lines to the moves.
      case MAKES_THREAT, WINS_SEEDS, KEEPS_MOVES -> seeds > 1;
      case AVOIDS_CAPTURE, AVOIDS_LOSS ->
          seeds > 1 && pits.get(0) != move.pit() && game.isLegal(pits.get(0));
      case BANKS -> unswept(move, mover) - game.position().store(mover) == seeds;
      case FEEDS -> fed(move) == seeds;
      case KEEPS_SEEDS -> keeps(move);
      case SWAP -> move.pit() == Move.SWAP;
      case OTHER_IS_WORSE ->
          pits.get(0) != move.pit()
              && (mover == Side.SOUTH
                  ? seeds < hint.margin().seeds()
                  : seeds > hint.margin().seeds());
      case OTHER_LOOKS_WORSE -> pits.get(0) != move.pit() && game.isLegal(pits.get(0));
      case AS_GOOD -> reason.key().endsWith("proven") == hint.margin().isExact();
      case OUTLOOK ->
          hint.margin().seeds() == seeds
              && reason
                  .key()
                  .endsWith(
                      List.of("loss", "draw", "win")
                          .get(1 + Integer.signum(mover == Side.SOUTH ? seeds : -seeds)));
      case FORCES_CAPTURE, ONLY_DEFENCE, COUNTED -> false;
    };
  }

  /** Returns whether a reason would speak for another move as well as it does for its own. */
  public static boolean fits(Reason reason, Move other) {
    Side mover = other.side();
    Position after = other.after();
    int seeds = reason.seeds();
    return switch (reason.kind()) {
      case ONLY_MOVE -> true;
      case EXTRA_MOVE -> after.isToMove(mover);
      case CHAIN, BANKS ->
          turn(other).anyMatch(move -> unswept(move, mover) - other.before().store(mover) >= seeds);
      case CAPTURE ->
          (reason.key().endsWith("later") ? turn(other) : Stream.of(other))
              .anyMatch(move -> taken(move) >= seeds);
      case ENDS_GAME -> after.isOver() && after.store(mover) >= seeds;
      case MEETS_THREAT ->
          2
                  * mostCaptured(
                      after.isOver() ? after : after.withToMove(mover.opponent()), mover.opponent())
              < seeds;
      case FEEDS -> fed(other) >= seeds;
      case KEEPS_SEEDS ->
          keeps(other)
              && other.before().seeds(mover, other.pit())
                  <= other.before().rules().pits() - other.pit();
      default -> false;
    };
  }

  /** Returns a move and what can follow it in the same turn, up to 2,000 moves. */
  private static Stream<Move> turn(Move move) {
    List<Move> moves = new ArrayList<>(List.of(move));
    for (int at = 0; at < moves.size() && moves.size() < 2000; at++) {
      Position after = moves.get(at).after();
      if (after.isToMove(move.side())) {
        after.legalMoves().forEach(pit -> moves.add(after.preview(pit)));
      }
    }
    return moves.stream();
  }

  private static Stream<Move> turns(Position position, Side side) {
    return position.isToMove(side)
        ? position.legalMoves().stream().map(position::preview).flatMap(ReasonCheck::turn)
        : Stream.empty();
  }

  /** Returns the largest capture in any line of a side's turn. */
  public static int mostCaptured(Position position, Side side) {
    return turns(position, side).mapToInt(ReasonCheck::taken).max().orElse(0);
  }

  private static boolean captures(Position position, Reason reason) {
    return reason.seeds() > 1
        && taken(play(Game.from(position), reason.pits()).lastMove().orElseThrow())
            == reason.seeds();
  }

  private static int unswept(Move move, Side side) {
    return move.countsBeforeSweep()[Cell.storeOf(side).index(move.before().rules())];
  }

  /** Returns the seeds that a move captures, but for those that only fall into a tuzdyk. */
  public static int taken(Move move) {
    return move.steps().stream()
        .filter(step -> step.kind() == Step.Kind.CAPTURE && step.side() == move.side())
        .filter(step -> !move.before().isMarked(step.cell()) || step.cell().isNeutral())
        .mapToInt(Step::seeds)
        .sum();
  }

  private static int fed(Move move) {
    return row(move.after(), move.side().opponent()) - row(move.before(), move.side().opponent());
  }

  private static boolean keeps(Move move) {
    return fed(move) == 0 && row(move.after(), move.side()) == row(move.before(), move.side());
  }

  private static int row(Position position, Side side) {
    return Arrays.stream(position.counts(side), 0, position.rules().layout().ownPits()).sum();
  }

  private static Game play(Game game, List<Integer> pits) {
    return pits.isEmpty()
        ? game
        : play(game.play(game.toMove(), pits.get(0)), pits.subList(1, pits.size()));
  }
}
