package io.mancala.notation.reading;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.text.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Characters with look-ahead, a line and column, and a cap on how many one game may take. Every
 * line break is {@code \n}.
 */
public final class Source {
  static final int END = -1;
  static final int MAX_LOOK_AHEAD = 4096;

  int line = 1;
  int column = 1;

  /** The first place in this game where the bytes were not UTF-8, if there is one. */
  @Nullable NotationException undecoded;

  /** Stands for bytes that are not UTF-8. It is half of a pair, which UTF-8 never gives alone. */
  private static final char UNDECODED = '\uDC00';

  private final Reader in;
  private final boolean isUtf8;
  private final char[] buffer = new char[4 * MAX_LOOK_AHEAD];
  private int at;
  private int filled;
  private boolean ended;
  private boolean afterReturn;
  private int taken;
  private int allowed = WrittenGame.MAX_LENGTH;
  private String unit = "game";
  private char last;
  private char beforeLast;

  /** Reads characters. */
  public Source(Reader in) {
    this.in = in;
    isUtf8 = false;
  }

  /** Reads UTF-8. Other bytes do not stop the reading, so that the error has a place. */
  public Source(InputStream bytes) {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    decoder.onMalformedInput(CodingErrorAction.REPLACE).replaceWith(String.valueOf(UNDECODED));
    in = new InputStreamReader(bytes, decoder);
    isUtf8 = true;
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
    // UTF-16 with no byte order mark would pass for UTF-8, but it begins with a zero byte.
    boolean isForeign =
        (c == UNDECODED && !Character.isHighSurrogate(last))
            || (c == 0 && line == 1 && column <= 2);
    if (isUtf8 && isForeign && undecoded == null) {
      undecoded =
          new NotationException(
                  "the text is not UTF-8; save it as UTF-8, or pass a Reader that knows its"
                      + " encoding")
              .at(line, column);
    }
    beforeLast = last;
    last = c;
    if (++taken > allowed) {
      throw new LimitExceededException(
          String.format(
              "line %s: a %s is limited to %s characters", line, unit, WrittenGame.MAX_LENGTH));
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

  /**
   * Returns the next line of a table, or null at the end. A line may pass the limit somewhat, so
   * that the caller can refuse it and go on.
   */
  public @Nullable String nextRow() throws IOException {
    beginGame();
    unit = "row";
    allowed = 4 * WrittenGame.MAX_LENGTH;
    if (raw(0) == END) {
      return null;
    }
    String row = takeLine();
    if (undecoded != null) {
      throw undecoded;
    }
    if (raw(0) != END) {
      take();
    }
    return row;
  }

  void beginGame() {
    taken = 0;
    undecoded = null;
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
