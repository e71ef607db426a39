package io.mancala.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. A byte that is
 * not valid UTF-8 is read as Windows-1252.
 */
public final class Decoder extends Reader {
  /** Where Windows-1252, which TeaVM lacks, differs from Latin-1: the bytes from 0x80. */
  private static final String WINDOWS = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(8192);
  private final CharBuffer chars = CharBuffer.allocate(8192);
  private @Nullable CharsetDecoder decoder;
  private boolean ended;

  /** Wraps a stream, reading nothing yet. */
  public Decoder(InputStream in) {
    this.in = in;
    cursor(bytes).limit(0);
    cursor(chars).limit(0);
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (ended && !bytes.hasRemaining()) {
        return -1;
      }
      decodeMore();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(into, offset, count);
    return count;
  }

  private void decodeMore() throws IOException {
    if (decoder == null) {
      while (!ended && bytes.remaining() < 2) {
        fill();
      }
      decoder = detect().newDecoder();
    }
    cursor(chars).clear();
    CoderResult result = decoder.decode(bytes, chars, ended);
    if (result.isError() && chars.hasRemaining()) {
      boolean utf8 = decoder.charset().equals(StandardCharsets.UTF_8);
      byte[] bad = new byte[utf8 ? 1 : result.length()];
      bytes.get(bad);
      chars.put(utf8 ? windows(bad[0] & 0xFF) : '\uFFFD');
    } else if (chars.position() == 0 && !ended) {
      fill();
    }
    cursor(chars).flip();
  }

  private static char windows(int code) {
    return code >= 0x80 && code < 0xA0 ? WINDOWS.charAt(code - 0x80) : (char) code;
  }

  private Charset detect() {
    if (bytes.remaining() < 2) {
      return StandardCharsets.UTF_8;
    }
    int first = bytes.get(0) & 0xFF;
    int second = bytes.get(1) & 0xFF;
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
      return StandardCharsets.UTF_16LE;
    }
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
      return StandardCharsets.UTF_16BE;
    }
    return StandardCharsets.UTF_8;
  }

  private void fill() throws IOException {
    bytes.compact();
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < 0;
    cursor(bytes).position(bytes.position() + Math.max(0, count));
    cursor(bytes).flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** Android lacks the overloads that the subclasses gained in Java 9. */
  private static Buffer cursor(Buffer buffer) {
    return buffer;
  }
}
