package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.List;

/** What comes of one try at an {@link Exercise}. Immutable and safe across threads. */
public final class Answer extends ValueObject implements Message {
  private final int choice;
  private final boolean right;
  private final List<Move> line;
  private final Message text;

  Answer(int choice, boolean right, List<Move> line, Message text) {
    super(choice, right, line, text);
    this.choice = choice;
    this.right = right;
    this.line = List.copyOf(line);
    this.text = text;
  }

  /** Returns the move, the cell's index or the number that was tried. */
  public int choice() {
    return choice;
  }

  /** Returns whether it does what was asked. */
  public boolean isRight() {
    return right;
  }

  /** Returns the play that shows it working or failing; empty if there is nothing to play. */
  public List<Move> line() {
    return line;
  }

  /** Returns what to say to the learner. */
  @Override
  public String toString(Wording wording) {
    return text.toString(wording);
  }
}
