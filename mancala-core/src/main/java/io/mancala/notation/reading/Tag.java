package io.mancala.notation.reading;

/** A tag as it stands in the input. */
final class Tag {
  final String name;
  final String value;
  final int line;
  final int column;
  final boolean afterBlankLine;

  Tag(String name, String value, int line, int column, boolean afterBlankLine) {
    this.name = name;
    this.value = value;
    this.line = line;
    this.column = column;
    this.afterBlankLine = afterBlankLine;
  }
}
