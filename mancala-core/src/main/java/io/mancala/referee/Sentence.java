package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.Step;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One sentence of a move's explanation: its text in any {@link Wording}, and the data that the text
 * is made from. Immutable and safe across threads.
 */
public final class Sentence extends ValueObject {
  private final String code;
  private final Map<String, Object> arguments;
  private final Clause clause;
  private final String key;
  private final List<Cell> cells;

  Sentence(
      String code, String key, Map<String, Object> arguments, List<Cell> cells, Clause clause) {
    super(key, arguments, cells, clause);
    this.code = code;
    this.key = key;
    this.arguments = Collections.unmodifiableMap(new TreeMap<>(arguments));
    this.cells = List.copyOf(cells);
    this.clause = clause;
  }

  /** Tells a move step by step, including why a capture or an extra move did not happen. */
  public static List<Sentence> explain(Move move) {
    return Collections.unmodifiableList(Explainer.explain(move.steps(), move.after()));
  }

  /**
   * Returns a stable code: a {@link Step.Kind} in lower case with dashes, such as {@code
   * no-capture}, or {@code result}.
   */
  public String code() {
    return code;
  }

  /**
   * Returns the values in the sentence. A step has {@code side} (a {@link Side}), {@code cell} (a
   * {@link Cell}) and {@code seeds} (an Integer). A {@code drop} or {@code sweep} tells a run of
   * steps, with their total seeds, and adds the {@code last} cell. A {@code result} has {@code
   * south} and {@code north}.
   */
  public Map<String, Object> arguments() {
    return arguments;
  }

  /** Returns the key of its text in a {@link Wording}, such as {@code sentence.drop.last}. */
  public String key() {
    return key;
  }

  /** Returns the cell of each step that it tells, in order. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the rule that the sentence cites. */
  public Clause clause() {
    return clause;
  }

  /** Returns the sentence in English, without the citation. */
  public String text() {
    return text(Wording.english());
  }

  /** Returns the sentence in a wording, without the citation. */
  public String text(Wording wording) {
    List<Object> slots = new ArrayList<>(List.of("clause", clause));
    arguments.forEach((name, value) -> slots.addAll(List.of(name, value)));
    if (!cells.isEmpty()) {
      slots.addAll(List.of("owner", cells.get(0).side(), "places", places()));
    }
    return wording.say(key, slots.toArray());
  }

  /** Lists the cells, joining neighbouring pits: "South's pits 4 to 6, then South's store". */
  private Message places() {
    List<Message> runs = new ArrayList<>();
    int length;
    for (int from = 0; from < cells.size(); from += length) {
      Cell first = cells.get(from);
      length = 1;
      // A run may go either way round the board.
      int way = from + 1 < cells.size() && cells.get(from + 1).pit() < first.pit() ? -1 : 1;
      while (from + length < cells.size()
          && isInRow(first, first)
          && isInRow(cells.get(from + length), first)
          && cells.get(from + length).pit() == first.pit() + way * length) {
        length++;
      }
      String key = length == 2 ? "sentence.places.two" : "sentence.places.many";
      int last = cells.get(from + length - 1).pit();
      Message run = Message.of(key, "side", first.side(), "first", first.pit(), "last", last);
      runs.add(length == 1 ? first : run);
    }
    return Message.joined("sentence.places.then", runs);
  }

  private static boolean isInRow(Cell cell, Cell first) {
    return !cell.isStore() && !cell.isNeutral() && cell.side() == first.side();
  }

  /** Returns the sentence followed by its clause's id. */
  @Override
  public String toString() {
    return text() + " [" + clause.id() + "]";
  }
}
