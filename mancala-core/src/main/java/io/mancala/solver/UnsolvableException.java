package io.mancala.solver;

import io.mancala.MancalaException;

/** Rules for which the {@link Solver} could not promise a right answer. */
public final class UnsolvableException extends MancalaException {
  private static final long serialVersionUID = 1L;

  UnsolvableException(String message) {
    super(message);
  }
}
