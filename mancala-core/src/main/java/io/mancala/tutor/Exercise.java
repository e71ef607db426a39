package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Trait;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board and something to do on it, with an answer to every try: a {@link Puzzle}, or a step of a
 * {@link Lesson}. Immutable and safe across threads.
 */
public class Exercise extends ValueObject {
  /** What a try is. */
  public enum Asks {
    /** A move, as {@code play} takes it. */
    MOVE,
    /** A cell, by its {@link Cell#index}. */
    CELL,
    /** A number of seeds. */
    NUMBER
  }

  private final Position position;
  private final Asks asks;
  private final Message question;

  /** The answer to each legal move, or else just the right answer. */
  final List<Answer> known;

  Exercise(Position position, Asks asks, Message question, List<Answer> known) {
    super(position, question, known);
    this.position = position;
    this.asks = asks;
    this.question = question;
    this.known = known;
  }

  /** Returns the board. */
  public Position position() {
    return position;
  }

  /** Returns what a try is. */
  public Asks asks() {
    return asks;
  }

  /** Returns what the learner is to find or do, in a wording. */
  public String question(Wording wording) {
    return question.toString(wording);
  }

  /**
   * Answers a try.
   *
   * @throws IndexOutOfBoundsException if a cell is asked for, and the board has none such
   */
  public Answer check(int choice) {
    return known.stream()
        .filter(answer -> answer.choice() == choice)
        .findFirst()
        .orElseGet(() -> wrong(choice));
  }

  private Answer wrong(int choice) {
    Message text =
        switch (asks) {
          case MOVE -> Message.of("play.not-allowed", "cause", position.refusal(choice).get());
          case CELL -> Message.of("try.cell", "cell", Cell.at(choice, position.rules()));
          case NUMBER -> Message.of("try.number", "n", choice);
        };
    return new Answer(choice, false, asks == Asks.MOVE ? List.of() : known.get(0).line(), text);
  }

  /** Answers every try that a client would offer: the mover's pits, the cells, or some numbers. */
  public List<Answer> answers() {
    int pits = position.rules().layout().ownPits();
    boolean bothWays = position.rules().traits().has(Trait.BOTH_WAYS);
    IntStream choices =
        switch (asks) {
          case MOVE ->
              IntStream.range(0, Integer.SIZE)
                  .filter(
                      move ->
                          position.isLegal(move)
                              || (move != Move.SWAP
                                  && (bothWays ? Move.pitNumber(move) : move) <= pits));
          case CELL -> IntStream.range(0, position.counts().length);
          case NUMBER -> IntStream.rangeClosed(0, 10 * (known.get(0).choice() / 10 + 1));
        };
    return List.of(choices.mapToObj(this::check).toArray(Answer[]::new));
  }
}
