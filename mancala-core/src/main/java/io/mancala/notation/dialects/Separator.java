package io.mancala.notation.dialects;

/** What stands between a move and the one before it. */
public enum Separator {
  SPACE,
  NOTHING,
  DASH
}
