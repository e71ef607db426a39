package io.mancala.notation;

import io.mancala.LimitExceededException;
import io.mancala.internal.text.UserText;
import java.io.IOException;
import java.io.Reader;

/**
 * Characters with look-ahead, a line and column, and a cap on how many one game may take. Every
 * line break is {@code \n}.
 */
final class Source {
  static final int END = -1;
  static final int MAX_LOOK_AHEAD = 4096;

  int line = 1;
  int column = 1;
  private final Reader in;
  private final char[] buffer = new char[4 * MAX_LOOK_AHEAD];
  private int at;
  private int filled;
  private boolean ended;
  private boolean afterReturn;
  private int taken;
  private char last;
  private char beforeLast;

  Source(Reader in) {
    this.in = in;
  }

  /** Returns a character ahead, exactly as written. */
  int raw(int ahead) throws IOException {
    while (at + ahead >= filled && !ended) {
      fill();
    }
    return at + ahead < filled ? buffer[at + ahead] : END;
  }

  /** Returns a character ahead, folded, with line breaks kept. */
  int peek(int ahead) throws IOException {
    int c = raw(ahead);
    return c == END || c == '\n' ? c : UserText.fold((char) c);
  }

  /** Consumes a character, which must not be the end, and returns it as written. */
  char take() throws IOException {
    char c = (char) raw(0);
    at++;
    beforeLast = last;
    last = c;
    if (++taken > GameRecord.MAX_LENGTH) {
      throw new LimitExceededException(
          "line " + line + ": a game is limited to " + GameRecord.MAX_LENGTH + " characters");
    }
    line += c == '\n' ? 1 : 0;
    column = c == '\n' ? 1 : c == '\uFEFF' ? column : column + 1;
    return c;
  }

  /** Returns whether a space stood before the character last taken. */
  boolean afterSpace() {
    return beforeLast == ' ';
  }

  boolean atLineEnd() throws IOException {
    return raw(0) == END || raw(0) == '\n';
  }

  /** Returns the start of what is left of this line, as written, without consuming it. */
  String peekLine() throws IOException {
    return peekLine(MAX_LOOK_AHEAD);
  }

  String peekLine(int most) throws IOException {
    StringBuilder text = new StringBuilder();
    while (text.length() < most && raw(text.length()) != END && raw(text.length()) != '\n') {
      text.append((char) raw(text.length()));
    }
    return text.toString();
  }

  String takeLine() throws IOException {
    StringBuilder text = new StringBuilder();
    while (!atLineEnd()) {
      text.append(take());
    }
    return text.toString();
  }

  void beginGame() {
    taken = 0;
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, at, buffer, 0, filled - at);
    filled -= at;
    at = 0;
    int count = in.read(buffer, filled, buffer.length - filled);
    ended = count < 0;
    int end = filled + count;
    for (int i = filled; i < end; i++) {
      char c = buffer[i];
      if (c != '\n' || !afterReturn) {
        buffer[filled++] = c == '\r' ? '\n' : c;
      }
      afterReturn = c == '\r';
    }
  }
}
