package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.Step;

/** Writes moves in each {@link Notation}. */
final class MoveWriter {
  private MoveWriter() {}

  static String write(Notation notation, Game game) {
    notation.requireFits(game.rules());
    StringBuilder text = new StringBuilder();
    Move previous = null;
    int number = 0;
    for (Move move : game.moves()) {
      if (previous != null) {
        text.append(separator(notation, previous, move));
      }
      if (notation == Notation.PLAYOK
          && (previous == null || (move.side() == Side.SOUTH && !previous.earnsExtraMove()))) {
        text.append(++number).append(". ");
      }
      text.append(move.pit() == Move.SWAP ? move.toString() : word(notation, move));
      previous = move;
    }
    return text.toString();
  }

  private static String separator(Notation notation, Move previous, Move move) {
    boolean sameTurn = previous.earnsExtraMove();
    return switch (notation) {
      case BINS -> sameTurn ? "-" : " ";
      case IRVING -> sameTurn ? "" : "-";
      case LETTERS -> sameTurn && move.pit() != Move.SWAP ? "" : " ";
      default -> " ";
    };
  }

  private static String word(Notation notation, Move move) {
    boolean north = move.side() == Side.NORTH;
    return switch (notation) {
      case NATIVE -> move.toString();
      case ARRAY, BINS, OPENSPIEL ->
          Integer.toString(
              notation.firstCell()
                  + move.pit()
                  - 1
                  + (north ? move.before().rules().pits() + 1 : 0));
      case IRVING -> Integer.toString(move.pit() - 1);
      case KGP -> Integer.toString(move.pit());
      case LETTERS -> Character.toString((char) ((north ? 'a' : 'A') + move.pit() - 1));
      case PLAYOK -> move.pit() + playOkTail(move);
    };
  }

  /**
   * Returns what PlayOK writes after the starting pit: the landing pit, then {@code X} or the new
   * total.
   */
  static String playOkTail(Move move) {
    Cell landing = move.landing().orElse(Cell.storeOf(move.side()));
    String mark = "";
    for (Step step : move.steps()) {
      if (step.kind() == Step.Kind.MARK) {
        mark = "X";
      } else if (step.kind() == Step.Kind.CAPTURE
          && step.cell().equals(landing)
          && step.seeds() % 2 == 0) {
        mark = "(" + (move.before().store(move.side()) + move.captured()) + ")";
      }
    }
    return landing.pit() + mark;
  }
}
