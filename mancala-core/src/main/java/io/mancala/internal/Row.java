package io.mancala.internal;

/**
 * One row of a conformance table, as it was written. Blank rules and a blank start are the usual
 * ones.
 */
public final class Row {
  /** The end of a row whose last move must be refused. */
  public static final String ILLEGAL = "illegal";

  public final String rules;
  public final String start;
  public final String moves;
  public final String end;

  /** Takes the four columns. */
  public Row(String rules, String start, String moves, String end) {
    this.rules = rules;
    this.start = start;
    this.moves = moves;
    this.end = end;
  }

  /** Returns the columns with tabs between them. */
  @Override
  public String toString() {
    return String.join("\t", rules, start, moves, end);
  }
}
