package io.mancala;

/** Input past one of the library's stated size limits. */
public final class LimitExceededException extends MancalaException {
  private static final long serialVersionUID = 1L;

  /** Creates an exception whose message names the limit. */
  public LimitExceededException(String message) {
    super(message);
  }
}
