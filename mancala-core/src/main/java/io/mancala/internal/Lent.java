package io.mancala.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one package lends to those above it without making it API. This package may not name their
 * types, so they are parameters here: P is {@code Position}, G {@code Game}, T {@code Transcript}
 * and O {@code ReadOptions}. Those classes lend when they are loaded, so borrowing takes an
 * instance.
 */
@SuppressWarnings("unchecked") // Each is lent by one class, with the types above.
public final class Lent {
  /** From {@code io.mancala}. Rules are given by any position under them. */
  public interface Model<P> {
    /** Reads the native text of a position, without asking whether it is one. */
    Setup read(P rulesOf, String text);

    /** The one test of whether a board is a position. */
    Setup.Checked<P> check(P rulesOf, Setup setup);

    /** Checks a position's board under other rules, or with another turn cell. */
    Setup.Checked<P> change(P position, P rulesOf, int turn);

    /** Returns the {@code Step}s of the ending that a board has reached, with a side to move. */
    List<?> ending(P rulesOf, Setup setup);

    /**
     * Returns the {@code IllegalMoveException} for a move in a game that has ended off the board.
     */
    RuntimeException tooLate(P position, int pit);
  }

  /** From {@code notation}. */
  public interface Reader<O, T, G, P> {
    /** Reads the game of a row. */
    T read(O options, Row row);

    /** Returns the result that a game claims. */
    Result result(T game);

    /** Returns the last board that a game claims, if any. */
    @Nullable Setup finalBoard(T game);

    /** Returns where a game would begin under the rules of another start. */
    Setup.Checked<P> start(T game, P usual);

    /** Returns a game after its next written move; null if that is illegal or misreported. */
    @Nullable G next(T game, G soFar);

    /** Returns the other games that its moves are, by the notations in which they are legal. */
    Map<String, G> otherReadings(T game);

    /** Writes a position as the game's final board was written. */
    String quote(T game, P position);

    /** Returns the start of the rules that a board is under. */
    P usualStart(O options, String board);

    /** Reads a board under the rules of that start. */
    Setup board(O options, P usual, String text);

    /** Returns a game as if it were written, with a claim about its last board. */
    T transcribe(O options, G game, String end);
  }

  private static volatile @Nullable Model<?> model;
  private static volatile @Nullable Reader<?, ?, ?, ?> reader;

  private Lent() {}

  /** Lends the model. */
  public static void lend(Model<?> lent) {
    model = lent;
  }

  /** Lends the reader. */
  public static void lend(Reader<?, ?, ?, ?> lent) {
    reader = lent;
  }

  /** Borrows the model. */
  public static <P> Model<P> model(P position) {
    return (Model<P>) Objects.requireNonNull(model);
  }

  /** Borrows the reader. */
  public static <O, T, G, P> Reader<O, T, G, P> reader(O options) {
    return (Reader<O, T, G, P>) Objects.requireNonNull(reader);
  }
}
