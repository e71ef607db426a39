package io.mancala.referee;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.Step;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One sentence of a move's explanation: English text, and a code with arguments from which an app
 * can make its own. Immutable and safe across threads.
 */
public final class Sentence {
  private final String code;
  private final Map<String, Object> arguments;
  private final Clause clause;
  private final String text;

  Sentence(String code, Map<String, Object> arguments, Clause clause, String text) {
    this.code = code;
    this.arguments = Collections.unmodifiableMap(new TreeMap<>(arguments));
    this.clause = clause;
    this.text = text;
  }

  /** Tells a move step by step, including why a capture or an extra move did not happen. */
  public static List<Sentence> explain(Move move) {
    return Collections.unmodifiableList(Explainer.explain(move));
  }

  /**
   * Returns a stable code: a {@link Step.Kind} in lower case with dashes, such as {@code
   * no-capture}, or {@code result}. With the clause's id it decides the wording.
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

  /** Returns the rule that the sentence cites. */
  public Clause clause() {
    return clause;
  }

  /** Returns the sentence in English, without the citation. */
  public String text() {
    return text;
  }

  /** Returns the sentence followed by its clause's id. */
  @Override
  public String toString() {
    return text + " [" + clause.id() + "]";
  }
}
