package io.mancala.notation;

import io.mancala.MancalaException;
import io.mancala.Wording;

/**
 * A record that can be read, but holds a move that breaks its rules. Java serialisation keeps only
 * the message.
 */
public final class IllegalRecordException extends MancalaException {
  private static final long serialVersionUID = 1L;

  private final transient Replay replay;

  IllegalRecordException(Replay replay, Fault fault) {
    super(fault.toString());
    this.replay = replay;
  }

  /** Returns the fault, and the game up to it. */
  public Replay replay() {
    return replay;
  }

  /** Returns the fault, for a player. */
  @Override
  public String message(Wording wording) {
    return replay.fault().get().message(wording);
  }
}
