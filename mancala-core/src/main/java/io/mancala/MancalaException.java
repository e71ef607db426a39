package io.mancala;

import io.mancala.text.UserText;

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

  /** Returns a sentence for a player about unreadable or too large input; else the message. */
  public String message(Wording wording) {
    if (this instanceof NotationException bad) {
      String why = wording.say("error." + UserText.code(bad.code()));
      String placed = wording.say("error", "line", bad.line(), "column", bad.column(), "why", why);
      return bad.line() > 0 ? placed : why;
    }
    String plain = String.valueOf(getMessage());
    return this instanceof LimitExceededException ? wording.say("error.limit-exceeded") : plain;
  }
}
