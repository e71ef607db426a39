package io.mancala;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.mancala.tutor.Hint;
import io.mancala.tutor.Reason;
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
          play(game, pits).position().store(mover) - game.position().store(mover) == seeds;
      case CAPTURE ->
          hint.turn().stream()
              .anyMatch(each -> each.pit() == pits.get(0) && each.captured() == seeds);
      case ENDS_GAME -> play(game, pits).outcome().orElseThrow().score(mover) == seeds;
      case ALLOWS_CAPTURE -> captures(turn.position(), reason);
      case MEETS_THREAT ->
          captures(game.position().withToMove(mover.opponent()), reason)
              && mostCaptured(turn.position(), mover.opponent()) < seeds;
      case MAKES_THREAT -> captures(turn.position().withToMove(mover), reason);
      case AVOIDS_CAPTURE ->
          mostCaptured(play(game, pits).position(), mover.opponent()) >= seeds
              && mostCaptured(turn.position(), mover.opponent()) < seeds;
      case BANKS -> banked(move) == seeds;
      case FEEDS -> fed(move) == seeds && sownAcross(move) == seeds;
      case KEEPS_SEEDS -> keeps(move);
      case SWAP -> move.pit() == Move.SWAP;
      case OTHER_IS_WORSE ->
          pits.get(0) != move.pit()
              && (mover == Side.SOUTH
                  ? seeds < hint.margin().seeds()
                  : seeds > hint.margin().seeds());
      case OTHER_LOOKS_WORSE -> pits.get(0) != move.pit() && game.isLegal(pits.get(0)) && seeds > 0;
      case AS_GOOD -> reason.key().endsWith("proven") == hint.margin().isExact();
      case OUTLOOK ->
          hint.margin().seeds() == seeds
              && reason
                  .key()
                  .endsWith(
                      List.of("loss", "draw", "win")
                          .get(1 + Integer.signum(mover == Side.SOUTH ? seeds : -seeds)));
      case FORCES_CAPTURE, ONLY_DEFENCE -> false;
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
          turn(other)
              .anyMatch(move -> move.after().store(mover) - other.before().store(mover) >= seeds);
      case CAPTURE ->
          (reason.key().endsWith("later") ? turn(other) : Stream.of(other))
              .anyMatch(move -> move.captured() >= seeds);
      case ENDS_GAME ->
          turn(other)
              .limit(reason.pits().size() == 1 ? 1 : Long.MAX_VALUE)
              .anyMatch(move -> move.after().isOver());
      case MEETS_THREAT ->
          after.isOver()
              || mostCaptured(after.withToMove(mover.opponent()), mover.opponent()) < seeds;
      case MAKES_THREAT -> after.isToMove(mover) && mostCaptured(after, mover) >= seeds;
      case FEEDS -> fed(other) >= seeds || sownAcross(other) >= seeds;
      case KEEPS_SEEDS ->
          keeps(other)
              && other.before().seeds(mover, other.pit())
                  <= other.before().rules().pits() - other.pit();
      default -> false;
    };
  }

  /** Returns a move and all that can follow it in the same turn. */
  private static Stream<Move> turn(Move move) {
    return Stream.concat(Stream.of(move), turns(move.after(), move.side()));
  }

  private static Stream<Move> turns(Position position, Side side) {
    return position.isToMove(side)
        ? position.legalMoves().stream().map(position::preview).flatMap(ReasonCheck::turn)
        : Stream.empty();
  }

  private static int mostCaptured(Position position, Side side) {
    return turns(position, side).limit(10_000).mapToInt(Move::captured).max().orElse(0);
  }

  private static boolean captures(Position position, Reason reason) {
    return reason.seeds() > 1
        && play(Game.from(position), reason.pits()).lastMove().orElseThrow().captured()
            == reason.seeds();
  }

  private static int banked(Move move) {
    return move.after().store(move.side()) - move.before().store(move.side());
  }

  private static long sownAcross(Move move) {
    return move.steps().stream()
        .filter(
            step ->
                step.kind() == Step.Kind.DROP
                    && !step.cell().isStore()
                    && step.cell().side() != move.side())
        .count();
  }

  private static int fed(Move move) {
    return row(move.after(), move.side().opponent()) - row(move.before(), move.side().opponent());
  }

  private static boolean keeps(Move move) {
    return fed(move) == 0 && row(move.after(), move.side()) == row(move.before(), move.side());
  }

  private static int row(Position position, Side side) {
    return Arrays.stream(position.counts(side), 0, position.rules().pits()).sum();
  }

  private static Game play(Game game, List<Integer> pits) {
    return pits.isEmpty()
        ? game
        : play(game.play(game.toMove(), pits.get(0)), pits.subList(1, pits.size()));
  }
}
