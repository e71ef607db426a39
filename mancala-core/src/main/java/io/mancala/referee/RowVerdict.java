package io.mancala.referee;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.Fault;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The verdict on one row given to {@link Conformance#check}. Immutable and safe across threads. */
public final class RowVerdict extends ValueObject {
  /** Whether the row is right and, if not, the likeliest cause. */
  public enum Kind {
    /** The row agrees with the rules. */
    RIGHT,
    /** The row is right under another reading of a rule. */
    OTHER_READING,
    /** The final sweep was not made, or was counted but the pits were not emptied. */
    MISSING_SWEEP,
    /** The seeds are right, but not who is to move. */
    WRONG_TURN,
    /** The total of seeds has changed. */
    SEEDS_NOT_CONSERVED,
    /** An illegal move was accepted, or a legal one refused. */
    LEGALITY,
    /**
     * The end differs by no reading of the rules; the message names a slip in the last move if one
     * explains it.
     */
    UNEXPLAINED,
    /** The row could not be read. */
    UNREADABLE
  }

  /** The end of a row whose last move must be refused. */
  static final String ILLEGAL = "illegal";

  private final int line;
  private final Kind kind;
  private final String expected;
  private final String message;

  private RowVerdict(int line, Kind kind, String expected, String message) {
    super(line, kind, expected, message);
    this.line = line;
    this.kind = kind;
    this.expected = expected;
    this.message = message;
  }

  /**
   * Judges a row, given its cell in each column. Blank rules and a blank start are the usual ones.
   */
  static RowVerdict on(int line, UnaryOperator<String> cell, ReadOptions options) {
    String rules = cell.apply("rules");
    String start = cell.apply("start");
    String end = cell.apply("end");
    try {
      ReadOptions given = rules.isEmpty() ? options : options.withRulesNamed(rules);
      given = start.isEmpty() ? given : given.withStart(start);
      given = end.equalsIgnoreCase(ILLEGAL) ? given : given.withFinalPosition(end);
      return judge(line, RecordReader.ofMoves(cell.apply("moves"), given).only());
    } catch (NotationException e) {
      return unreadable(
          line, (e.line() > 0 ? "moves, character " + e.column() + ": " : "") + e.reason());
    } catch (LimitExceededException e) {
      return unreadable(line, String.valueOf(e.getMessage()).replaceFirst("^line \\d+: ", ""));
    }
  }

  static RowVerdict unreadable(int line, String cause) {
    return new RowVerdict(line, Kind.UNREADABLE, "", cause);
  }

  private static RowVerdict judge(int line, Transcript game) {
    Claims claims = new Claims(game);
    Replay replay = game.replay();
    Position actual = replay.game().position();
    Fault fault = replay.fault().orElse(null);
    String expected = fault == null ? actual.toString() : ILLEGAL;
    String refusal =
        fault == null
            ? ""
            : String.format(
                "move %s is illegal: %s (%s)",
                fault.moveNumber(), fault.message(), fault.clause().id());
    if (claims.board == null) {
      boolean right = fault != null && fault.moveNumber() == game.moveCount();
      String cause = fault == null ? "every move is legal" : "not the last but " + refusal;
      return new RowVerdict(line, right ? Kind.RIGHT : Kind.LEGALITY, expected, right ? "" : cause);
    }

    if (fault == null && claims.boardIsComplete(replay.game())) {
      return new RowVerdict(line, Kind.RIGHT, expected, "");
    }
    List<Variant> variants = Variant.nearest(game, Integer.MAX_VALUE, claims::boardIsComplete);
    String readings =
        variants.stream()
            .map(variant -> "right if " + variant)
            .collect(Collectors.joining("; or "));
    Mismatch mismatch = fault == null ? new Mismatch(claims.board, replay.game()) : null;
    String cause =
        mismatch == null ? refusal : String.join("; or ", mismatch.causes(Wording.english()));
    Kind kind = mismatch == null ? Kind.LEGALITY : mismatch.kind;
    if (variants.isEmpty()) {
      String said = cause.isEmpty() ? "no known reading of the rules gives this end" : cause;
      return new RowVerdict(line, kind, expected, said);
    }
    return kind == Kind.MISSING_SWEEP || kind == Kind.WRONG_TURN
        ? new RowVerdict(line, kind, expected, cause + "; or " + readings)
        : new RowVerdict(
            line, Kind.OTHER_READING, expected, "another reading of a rule: " + readings);
  }

  /** Returns the row's line in the input, from 1. */
  public int line() {
    return line;
  }

  /** Returns whether the row is right, or why not. */
  public Kind kind() {
    return kind;
  }

  /**
   * Returns the right end: a position, {@code illegal}, or nothing if the row could not be read.
   */
  public String expected() {
    return expected;
  }

  /** Returns the likely cause in English; nothing for a right row. */
  public String message() {
    return message;
  }

  /** Returns the line, the cause and the right end. */
  @Override
  public String toString() {
    String cause = expected.isEmpty() ? message : message + "; expected " + expected;
    return "line " + line + ": " + (kind == Kind.RIGHT ? "right" : cause);
  }
}
