package io.mancala;

import io.mancala.cells.KeySet;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A game's moves as an immutable list, newest first, that every continuation shares. */
final class History {
  final Position position;
  final int length;
  final @Nullable Move last;
  final History previous;

  /** An earlier node, placed so that any ancestor is a logarithmic number of hops away. */
  private final History jump;

  /** The positions that could still recur; null under rules that ignore what came before. */
  private final @Nullable KeySet seen;

  History(Position start) {
    position = start;
    length = 0;
    last = null;
    previous = this;
    jump = this;
    seen = start.form.historyEnding != null ? KeySet.of(key(start)) : null;
  }

  private History(History previous, Move move, @Nullable KeySet seen) {
    this.position = move.after();
    this.length = previous.length + 1;
    this.last = move;
    this.previous = previous;
    this.seen = seen;
    History hop = previous.jump;
    this.jump = previous.length - hop.length == hop.length - hop.jump.length ? hop.jump : previous;
  }

  Move preview(int pit) {
    Move move = position.preview(pit);
    Position after = move.after();
    HistoryEnding rule = after.form.historyEnding;
    if (seen == null
        || rule == null
        || after.isOver()
        || !after.form.canRecur(position.cells, after.cells)) {
      return move;
    }
    Board board = after.scratch();
    if (rule.clause(board, seen.count(key(after)), seen.size) == null) {
      return move;
    }
    // Keys can collide, so the positions themselves have the last word.
    Clause ending = board.endingAfter(length, ply -> ancestor(ply).position.cells);
    return ending == null ? move : move.endingBy(ending);
  }

  private static long key(Position position) {
    return position.form.repetitionKey(position.cells);
  }

  History play(int pit) {
    Move move = preview(pit);
    if (seen == null) {
      return new History(this, move, null);
    }
    Position after = move.after();
    boolean reversible = after.form.canRecur(position.cells, after.cells);
    return new History(this, move, reversible ? seen.with(key(after)) : KeySet.of(key(after)));
  }

  History ancestor(int moves) {
    History node = this;
    while (node.length > moves) {
      node = node.jump.length < moves ? node.previous : node.jump;
    }
    return node;
  }

  /** Returns the earliest point whose position could still recur. */
  History repetitionHorizon() {
    return seen == null ? this : ancestor(length + 1 - seen.size);
  }

  List<Move> movesSince(int from) {
    Move[] moves = new Move[length - from];
    for (History node = this; node.length > from; node = node.previous) {
      moves[node.length - from - 1] = Objects.requireNonNull(node.last);
    }
    return Collections.unmodifiableList(Arrays.asList(moves));
  }

  /** Returns the number of moves that two histories have in common, from their first on. */
  int shared(History other) {
    int shared = Math.min(length, other.length);
    History mine = ancestor(shared);
    History theirs = other.ancestor(shared);
    // A continuation shares its nodes, so this loop runs only over the moves that could differ.
    for (;
        mine.length > 0 && !mine.equals(theirs);
        mine = mine.previous, theirs = theirs.previous) {
      shared = Objects.equals(mine.last, theirs.last) ? shared : mine.length - 1;
    }
    return shared;
  }

  boolean isSameLine(History other) {
    return length == other.length && shared(other) == length;
  }
}
