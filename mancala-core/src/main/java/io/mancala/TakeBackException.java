package io.mancala;

/** An undo that the rules forbid, or for which no move has been played. */
public final class TakeBackException extends MancalaException {
  private static final long serialVersionUID = 1L;

  TakeBackException(String message) {
    super(message);
  }
}
