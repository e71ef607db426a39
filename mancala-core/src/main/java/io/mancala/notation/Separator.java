package io.mancala.notation;

/** What stands between a move and the one before it. */
enum Separator {
  SPACE,
  NOTHING,
  DASH
}
