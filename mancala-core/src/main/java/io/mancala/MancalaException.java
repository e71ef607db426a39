package io.mancala;

/**
 * What the library throws for input that is malformed, too large or against the rules. The call has
 * changed nothing.
 */
public class MancalaException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the cause. */
  public MancalaException(String message) {
    super(message);
  }
}
