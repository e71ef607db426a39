package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.text.UserText;
import java.io.IOException;
import java.util.regex.Pattern;

/** Cuts a record into tags, comments and words. */
final class Tokenizer {
  /** What comes next in the input. */
  enum Next {
    TAG,
    COMMENT,
    WORD,
    END
  }

  private static final Pattern TAG_LINE = Pattern.compile(" *\\[\\w+ *\".*");

  final Source source;

  /** Whether a blank line lies between the last token and the next. */
  boolean afterBlankLine;

  private int lineBreaks;

  Tokenizer(Source source) {
    this.source = source;
  }

  /** Skips separators and says what follows them. */
  Next next() throws IOException {
    while (isSeparator(source.peek(0))) {
      lineBreaks += source.take() == '\n' ? 1 : 0;
    }
    afterBlankLine = lineBreaks > 1;
    int c = source.peek(0);
    if (c == Source.END) {
      return Next.END;
    }
    return c == '['
        ? Next.TAG
        : c == '{' || (source.column == 1 && (c == '#' || c == '%')) ? Next.COMMENT : Next.WORD;
  }

  String word() throws IOException {
    lineBreaks = 0;
    StringBuilder word = new StringBuilder();
    for (int c = source.peek(0);
        c != Source.END && c != '{' && c != '[' && !isSeparator(c);
        c = source.peek(0)) {
      word.append(UserText.fold(source.take()));
    }
    return word.toString();
  }

  /** Reads a comment in braces, or one that takes up a line. */
  String comment() throws IOException {
    lineBreaks = 0;
    char opener = source.take();
    if (UserText.fold(opener) != '{') {
      return source.takeLine().trim();
    }
    StringBuilder text = new StringBuilder();
    while (source.raw(0) != Source.END) {
      char c = source.take();
      if (c == '}' || (opener != '{' && UserText.fold(c) == '}')) {
        return Tags.unescape(text);
      }
      appendEscaped(text, c);
      // Stopping at a tag keeps a forgotten brace from swallowing the games that follow.
      if (c == '\n' && source.peek(0) == '[' && TAG_LINE.matcher(source.peekLine()).matches()) {
        break;
      }
    }
    throw new NotationException("the comment is never closed with }");
  }

  /** Reads {@code [Name "value"]}, consuming no more than its line if it is malformed. */
  Tag tag() throws IOException {
    lineBreaks = 0;
    int line = source.line;
    source.take();
    skip(" ");
    StringBuilder name = new StringBuilder();
    while (!source.atLineEnd() && " ]:=\"“„”".indexOf(source.peek(0)) < 0) {
      name.append(UserText.fold(source.take()));
    }
    skip(" :=");
    String closers =
        source.raw(0) == '"'
            ? "\""
            : source.raw(0) == '\'' ? "'" : "\"“„”".indexOf(source.peek(0)) >= 0 ? "\"＂“”" : "";
    if (!closers.isEmpty()) {
      source.take();
    }
    StringBuilder value = new StringBuilder();
    while (!source.atLineEnd()) {
      char c = source.take();
      boolean closes =
          closers.isEmpty()
              ? UserText.fold(c) == ']'
              : closers.indexOf(c) >= 0 && takeClosingBracket();
      if (closes) {
        String text = Tags.unescape(value);
        return new Tag(
            Tags.name(name.toString()),
            closers.isEmpty() ? text.trim() : text,
            line,
            afterBlankLine);
      }
      appendEscaped(value, c);
    }
    throw new NotationException("the tag is not closed on its line; write it as [Name \"value\"]");
  }

  private boolean takeClosingBracket() throws IOException {
    int spaces = 0;
    while (spaces < 8 && source.peek(spaces) == ' ') {
      spaces++;
    }
    if (source.peek(spaces) != ']') {
      return false;
    }
    skip(" ");
    source.take();
    return true;
  }

  /** Appends a character and, after a backslash, the one it protects. */
  private void appendEscaped(StringBuilder text, char c) throws IOException {
    text.append(c);
    if (c == '\\' && !source.atLineEnd()) {
      text.append(source.take());
    }
  }

  private void skip(String characters) throws IOException {
    while (source.peek(0) != Source.END && characters.indexOf(source.peek(0)) >= 0) {
      source.take();
    }
  }

  /** Spreadsheets add quotes, and old Windows editors a closing Ctrl-Z. */
  static boolean isSeparator(int c) {
    return c == ' ' || c == '\n' || c == ',' || c == ';' || c == '"' || c == '|' || c == 0x1A;
  }
}
