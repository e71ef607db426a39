package io.mancala;

/** Text or numbers that cannot be read as a ruleset id, a position or a game. */
public final class NotationException extends MancalaException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the cause and the place. */
  public NotationException(String message) {
    super(message);
  }
}
