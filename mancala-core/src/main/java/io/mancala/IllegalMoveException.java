package io.mancala;

/** A move that the rules refuse. Java serialisation keeps only the message and the pit. */
public final class IllegalMoveException extends MancalaException {
  private static final long serialVersionUID = 1L;

  private final transient Position position;
  private final transient Refusal refusal;
  private final int pit;

  /** Creates the exception for a move that is refused in a position. */
  public IllegalMoveException(Position position, int pit, Refusal refusal) {
    super(refusal + ", in " + position);
    this.position = position;
    this.pit = pit;
    this.refusal = refusal;
  }

  /** Returns the position in which the move was tried. */
  public Position position() {
    return position;
  }

  /** Returns the move that was tried. */
  public int pit() {
    return pit;
  }

  /** Returns why it was refused. */
  public Refusal refusal() {
    return refusal;
  }
}
