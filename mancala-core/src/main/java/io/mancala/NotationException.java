package io.mancala;

/** Text or numbers that cannot be read as a ruleset id, a position or a game. */
public final class NotationException extends MancalaException {
  private static final long serialVersionUID = 1L;

  /** What is wrong, for callers who word their own messages. More may be added. */
  public enum Code {
    /** A word among the moves is not a move in the game's notation. */
    NOT_A_MOVE,
    /** The text could be read in two ways. */
    AMBIGUOUS,
    /** A tag, comment, list or variation is opened and never closed. */
    UNCLOSED,
    /** A tag is malformed, repeated, or has a value that is not understood. */
    BAD_TAG,
    /** A ruleset id is not understood. */
    BAD_RULES,
    /** A position is malformed or impossible. */
    BAD_POSITION,
    /** Two settings or claims disagree. */
    CONTRADICTION,
    /** The input holds no game, or several where one was wanted. */
    NOT_ONE_GAME,
    /** A record stops before its result, and was to be read strictly. */
    CUT_SHORT,
    /** Anything else. */
    OTHER
  }

  private final Code code;
  private final String reason;
  private final int line;
  private final int column;

  /** Creates an exception whose message names the cause and the place. */
  public NotationException(String message) {
    this(Code.OTHER, message);
  }

  /** Creates an exception with a code, and as yet no place. */
  public NotationException(Code code, String reason) {
    this(code, reason, reason, 0, 0);
  }

  private NotationException(Code code, String message, String reason, int line, int column) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.line = line;
    this.column = column;
  }

  /** Returns this exception with a place, unless it has one. */
  public NotationException at(int line, int column) {
    String message = "line " + line + ", column " + column + ": " + reason;
    return this.line > 0 ? this : new NotationException(code, message, reason, line, column);
  }

  /** Returns the kind of fault. */
  public Code code() {
    return code;
  }

  /** Returns the message without the place. */
  public String reason() {
    return reason;
  }

  /** Returns the line of a record at which the fault is, from 1; or 0 if it is not in a record. */
  public int line() {
    return line;
  }

  /** Returns the column, likewise. */
  public int column() {
    return column;
  }
}
