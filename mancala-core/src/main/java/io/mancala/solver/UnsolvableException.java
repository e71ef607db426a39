package io.mancala.solver;

import io.mancala.MancalaException;

/**
 * The solver cannot take some rules. It takes all that a {@code Ruleset} can describe at present.
 */
public final class UnsolvableException extends MancalaException {
  private static final long serialVersionUID = 1L;

  UnsolvableException(String message) {
    super(message);
  }
}
