package io.mancala.cli;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads another program's lines, which may have no end, in bounded memory. */
final class Lines {
  private static final int LONGEST = 1 << 20;

  private Lines() {}

  /**
   * Returns the next line that is not blank, with one space between its words and any excess cut
   * off; null at the end of the input.
   */
  static @Nullable String next(Reader in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int c = in.read(); c >= 0 && (c != '\n' || line.length() == 0); c = in.read()) {
      boolean isSpace = Character.isWhitespace(c) || c == '\uFEFF';
      if (line.length() < LONGEST && !(isSpace && line.length() == 0)) {
        line.append(isSpace ? ' ' : (char) c);
      }
    }
    return line.length() == 0 ? null : line.toString().strip().replaceAll(" +", " ");
  }
}
