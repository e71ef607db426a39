package io.mancala.notation.reading;

import io.mancala.NotationException;
import io.mancala.notation.dialects.Tags;
import io.mancala.text.UserText;
import java.io.IOException;
import java.util.regex.Pattern;

/** Cuts a record into tags, comments, words and the marks between them. */
final class Tokenizer {
  /** What comes next in the input. */
  enum Next {
    TAG,
    COMMENT,
    SEMICOLON,
    LIST_OPENS,
    LIST_CLOSES,
    WORD,
    END
  }

  /** How far to look along a line to tell what a mark is. */
  static final int GLANCE = 160;

  private static final Pattern TAG_LINE = Pattern.compile(" *\\[\\w+ *\".*");
  private static final Pattern LIST =
      Pattern.compile(
          "(?i)\\[ *(?:[\\d\"'“‘\\[\\]].*|(?:[sn]\\d+|swap|[a-p]|[a-p][12][a-p][12]) *(?:[,\\]].*|"
              + " [^\"'“„:=]*+|)|)");
  private static final Pattern DECIMAL_DRAW = Pattern.compile("0,5[-:]0,5[^\\d,-]?");
  private static final Pattern EFFECT = Pattern.compile("\\(\\d+\\).*");

  private final Source source;

  /** Whether a blank line lies between the last token and the next. */
  boolean afterBlankLine;

  /** How many lists are open. In one, quotes of any kind are separators. */
  int lists;

  private int lineBreaks = 1;

  Tokenizer(Source source) {
    this.source = source;
  }

  /** Skips separators and says what follows them. */
  Next next() throws IOException {
    while (isSeparator(source.peek(0))) {
      lineBreaks += source.take() == '\n' ? 1 : 0;
    }
    afterBlankLine = lineBreaks > 1;
    return switch (source.peek(0)) {
      case Source.END -> Next.END;
      case '[' ->
          LIST.matcher(UserText.fold(source.peekLine(GLANCE))).matches()
              ? Next.LIST_OPENS
              : Next.TAG;
      case ']' -> lists > 0 ? Next.LIST_CLOSES : Next.WORD;
      case ';' -> Next.SEMICOLON;
      case '{' -> Next.COMMENT;
      case '#', '%' -> source.column == 1 ? Next.COMMENT : Next.WORD;
      default -> Next.WORD;
    };
  }

  /** Returns whether the next token is the first on its line. */
  boolean startsLine() {
    return lineBreaks > 0;
  }

  /** Consumes a mark of one character. */
  void mark() throws IOException {
    lineBreaks = 0;
    source.take();
  }

  /**
   * Returns a word as it was typed. A bracket ends it, unless it is like PlayOK's {@code 87(10)}.
   */
  String word() throws IOException {
    lineBreaks = 0;
    // A comma separates moves, but not the digits of a draw written with decimal commas.
    if (DECIMAL_DRAW.matcher(UserText.fold(source.peekLine(8))).matches()) {
      for (int i = 0; i < 7; i++) {
        source.take();
      }
      return "0,5-0,5";
    }
    StringBuilder word = new StringBuilder().append(source.take());
    for (int c = source.peek(0);
        c != Source.END
            && "{[;".indexOf(c) < 0
            && !isSeparator(c)
            && !(c == ']' && lists > 0)
            && (c != '(' || EFFECT.matcher(UserText.fold(source.peekLine(8))).matches());
        c = source.peek(0)) {
      word.append(source.take());
    }
    return word.toString();
  }

  /** Reads a variation with its brackets, and any variations and comments inside it. */
  String variation() throws IOException {
    lineBreaks = 0;
    StringBuilder text = new StringBuilder();
    int depth = 0;
    boolean inComment = false;
    while (source.raw(0) != Source.END && !atTagLine()) {
      int c = source.peek(0);
      text.append(source.take());
      inComment = c == '{' || (inComment && c != '}');
      depth += inComment ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth == 0) {
        return text.toString();
      }
    }
    throw new NotationException(
        NotationException.Code.UNCLOSED, "the variation is never closed with )");
  }

  /** Stopping at a tag keeps a forgotten bracket from swallowing the games that follow. */
  private boolean atTagLine() throws IOException {
    return source.column == 1
        && source.peek(0) == '['
        && TAG_LINE.matcher(UserText.fold(source.peekLine())).matches();
  }

  /** Reads a comment in braces, or one that takes the rest of a line. */
  String comment(boolean ours) throws IOException {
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
      if (c == '\\' && source.raw(0) == '}' && !ours && !closesLater()) {
        text.append(c);
      } else {
        appendEscaped(text, c);
      }
      if (atTagLine()) {
        break;
      }
    }
    throw new NotationException(
        NotationException.Code.UNCLOSED, "the comment is never closed with }");
  }

  /** Reads {@code [Name "value"]}, consuming no more than its line if it is malformed. */
  Tag tag(boolean ours) throws IOException {
    lineBreaks = 0;
    int line = source.line;
    int column = source.column;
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
        text = closers.isEmpty() ? text.trim() : text;
        return new Tag(Tags.name(name.toString()), text, line, column, afterBlankLine);
      }
      String rest = c == '\\' && !ours ? source.peekLine() : "";
      // In another program's file, a value may end in a backslash.
      if (rest.startsWith("\"]") && rest.indexOf("\"]", 1) < 0) {
        value.append(c);
      } else {
        appendEscaped(value, c);
      }
    }
    throw new NotationException(
        NotationException.Code.UNCLOSED,
        "the tag is not closed on its line; write it as [Name \"value\"]");
  }

  /**
   * Returns whether another brace would close a comment, if the one ahead were escaped. Other
   * programs have no escapes.
   */
  private boolean closesLater() throws IOException {
    int ahead = 1;
    while (ahead < Source.MAX_LOOK_AHEAD
        && source.raw(ahead) != Source.END
        && "{}".indexOf(source.raw(ahead)) < 0) {
      ahead++;
    }
    return source.raw(ahead) == '}';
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

  /** Spreadsheets add quotes, and some editors and devices control characters. */
  private boolean isSeparator(int c) {
    return Character.isISOControl(c) || (lists > 0 ? " \n,\"|'‘’“”" : " \n,\"|").indexOf(c) >= 0;
  }
}
