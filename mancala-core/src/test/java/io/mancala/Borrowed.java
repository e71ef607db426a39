package io.mancala;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A user's ruleset that plays as another does, so that the library knows nothing about it. It
 * counts its moves.
 */
public record Borrowed(Ruleset from, AtomicLong played) implements Ruleset, Serializable {
  public Borrowed(Ruleset from) {
    this(from, new AtomicLong());
  }

  @Override
  public String id() {
    return "own-" + from.id();
  }

  @Override
  public int pits() {
    return from.pits();
  }

  @Override
  public int seeds() {
    return from.seeds();
  }

  @Override
  public List<Clause> clauses() {
    return from.clauses();
  }

  @Override
  public void play(Board board, int pit) {
    played.incrementAndGet();
    from.play(board, pit);
  }

  @Override
  public void endIfOver(Board board) {
    from.endIfOver(board);
  }

  @Override
  public int legalMoves(Board board) {
    return from.legalMoves(board);
  }

  @Override
  public Optional<Clause> repetition() {
    return from.repetition();
  }

  @Override
  public ExtraState extraState() {
    return from.extraState();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Borrowed that && from.equals(that.from);
  }

  @Override
  public int hashCode() {
    return from.hashCode();
  }
}
