package io.mancala.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;
import picocli.CommandLine;

/** The three standard streams. */
final class Terminal {
  private static final Pattern CONTROLS =
      Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

  /** How much of an input its encoding is judged by. */
  private static final int SAMPLE_BYTES = 1 << 20;

  final InputStream in;

  /** That of what is typed and printed. */
  final Charset charset;

  final PrintWriter out;
  final PrintWriter err;

  /** In columns; 0 until it is asked for, and -1 if the output is no terminal. */
  private int width;

  Terminal(InputStream in, OutputStream out, OutputStream err, Charset charset) {
    this.in = in;
    this.charset = charset;
    this.out = new PrintWriter(out, false, charset);
    this.err = new PrintWriter(err, true, charset);
  }

  /**
   * Prints a result, or stops the command if nobody is reading. Users' text cannot steer the
   * terminal.
   */
  void print(Object result) {
    out.print(CONTROLS.matcher(result.toString()).replaceAll("?") + "\n");
    requireOpen();
  }

  /** Breaks sentences into lines that fit the terminal, if the output goes to one. */
  @SuppressWarnings("SystemConsoleNull") // Where a pipe has a console too, it is only wrapped.
  String wrapped(String text) {
    if (width == 0) {
      width =
          System.console() == null
              ? -1
              : new CommandLine.Model.UsageMessageSpec().autoWidth(true).width();
    }
    if (width < 0) {
      return text;
    }
    CommandLine.Help.TextTable table =
        CommandLine.Help.TextTable.forColumnWidths(
            CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF), width);
    table.indentWrappedLines = 0;
    text.lines().forEach(table::addRowValues);
    return table.toString().stripTrailing();
  }

  /** Returns a user's text so that it cannot start a line of its own. */
  static String oneLine(String text) {
    return text.replaceAll("\\R", " ");
  }

  /** Prints progress or a warning. */
  void note(Object message) {
    out.flush();
    err.println(CONTROLS.matcher(message.toString()).replaceAll("?"));
  }

  int fail(String message) {
    note("mancala: " + oneLine(message));
    return Subcommand.UNREADABLE;
  }

  /** Flushes, and stops the command if nobody is reading any more. */
  void requireOpen() {
    if (out.checkError()) {
      throw new UncheckedIOException(new IOException("standard output is closed or full"));
    }
  }

  InputStream open(String file) throws IOException {
    if (file.equals("-")) {
      return in;
    }
    if (Files.isDirectory(Path.of(file))) {
      throw new IOException(file + " is a folder, not a file");
    }
    return Files.newInputStream(Path.of(file));
  }

  /**
   * Opens a file, or standard input for {@code -}, as text in whichever encoding it was saved. A
   * byte order mark is left out.
   */
  Reader openText(String file) throws IOException {
    return text(open(file));
  }

  /** Reads bytes as {@link #openText} does. The rest of a long input is read as it is needed. */
  static Reader text(InputStream in) throws IOException {
    byte[] start = in.readNBytes(SAMPLE_BYTES);
    InputStream bytes = new ByteArrayInputStream(start);
    if (start.length < SAMPLE_BYTES) {
      // To read on would make someone who is typing end the input a second time.
      in.close();
    } else {
      bytes = new SequenceInputStream(bytes, in);
    }
    return new InputStreamReader(new UnicodeBOMInputStream(bytes), encoding(start));
  }

  private static Charset encoding(byte[] start) throws IOException {
    // The detector takes some short names in UTF-8, such as the initials ШЛ, for another encoding.
    if (!StandardCharsets.UTF_8
        .newDecoder()
        .decode(
            ByteBuffer.wrap(start), CharBuffer.allocate(start.length), start.length < SAMPLE_BYTES)
        .isError()) {
      return StandardCharsets.UTF_8;
    }
    return Charset.forName(
        Objects.requireNonNullElse(
            UniversalDetector.detectCharset(new ByteArrayInputStream(start)), "windows-1252"));
  }

  /** Replaces a file whole or not at all. */
  static void save(Path file, String text) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      Files.writeString(target, text);
      return;
    }
    Path draft =
        target.resolveSibling(target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
    try {
      // A copy first, so that the new file has the old one's permissions.
      if (Files.exists(target)) {
        Files.copy(
            target, draft, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
      }
      Files.writeString(draft, text);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException(
          "cannot write " + file + ": " + describe(e).replace(draft + ": ", ""), e);
    } finally {
      if (Files.exists(draft)) {
        Files.delete(draft);
      }
    }
  }

  static String describeName(InvalidPathException e) {
    return e.getInput().matches("\\p{ASCII}*")
        ? String.valueOf(e.getMessage())
        : "the file name "
            + e.getInput()
            + " is not ASCII, which is all that this locale can name; set LC_ALL=C.UTF-8";
  }

  static String describe(@Nullable IOException e) {
    String cause =
        e instanceof NoSuchFileException
            ? ": no such file or folder"
            : e instanceof AccessDeniedException ? ": permission denied" : "";
    return (e == null ? "input or output failed" : e.getMessage()) + cause;
  }
}
