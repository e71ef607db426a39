package io.mancala.notation;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.internal.text.Decoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads games one at a time from a file of any length, as people save or type them. Not safe across
 * threads. The caller closes the stream.
 *
 * <pre>{@code
 * RecordReader reader = RecordReader.of(in, ReadOptions.defaults());
 * while (reader.hasNext()) {
 *   Transcript game = reader.next();
 * }
 * }</pre>
 */
public final class RecordReader {
  private final Tokenizer tokens;
  private final ReadOptions options;
  private boolean expectTitle;
  private boolean owesAGame;
  private boolean stopped;
  private List<Tag> carried = List.of();
  private @Nullable Draft ready;

  /**
   * Comments set off from a finished game by a blank line: they belong to the next, if there is
   * one.
   */
  private final List<String> heldComments = new ArrayList<>();

  private RecordReader(Reader in, ReadOptions options, boolean file) {
    this.tokens = new Tokenizer(new Source(in));
    this.options = options;
    this.expectTitle = file;
    this.owesAGame = !file;
  }

  /**
   * Reads UTF-8 or UTF-16; a byte that is not valid UTF-8 is read as Windows-1252. The first line
   * may be a title.
   */
  public static RecordReader of(InputStream in, ReadOptions options) {
    return of(new Decoder(in), options);
  }

  /** Reads text whose first line may be a title. */
  public static RecordReader of(Reader in, ReadOptions options) {
    return new RecordReader(in, options, true);
  }

  /** Reads text that has no title. Blank text is a game of no moves. */
  public static RecordReader ofMoves(String text, ReadOptions options) {
    return new RecordReader(new StringReader(text), options, false);
  }

  /**
   * Returns whether there is another game, readable or not.
   *
   * @throws LimitExceededException if it passes a limit of {@link GameRecord}; reading then stops
   *     for good
   * @throws UncheckedIOException if the stream fails; reading then stops for good
   */
  public boolean hasNext() {
    if (ready == null && !stopped) {
      stopped = true;
      try {
        Draft draft = read();
        if (draft.isGame() || owesAGame) {
          ready = draft;
          owesAGame = false;
          stopped = false;
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return ready != null;
  }

  /**
   * Returns the next game. Its moves are not yet checked against the rules.
   *
   * @throws NotationException if this game cannot be read; the next call goes on to the one after
   *     it
   * @throws NoSuchElementException unless {@link #hasNext()}, whose exceptions this may also throw
   */
  public Transcript next() {
    if (!hasNext()) {
      throw new NoSuchElementException("there are no more games");
    }
    Draft draft = Objects.requireNonNull(ready);
    ready = null;
    return draft.finish();
  }

  /**
   * Returns the one game that the input holds.
   *
   * @throws NotationException if it holds none or several, or the game cannot be read
   */
  public Transcript only() {
    if (!hasNext()) {
      throw new NotationException(
          "there is no game: no tag and no move was found (a first line that does not begin with a"
              + " move is a title)");
    }
    Transcript game = next();
    if (hasNext()) {
      throw new NotationException(
          "expected one game, but another follows the one at line " + game.line());
    }
    return game;
  }

  private Draft read() throws IOException {
    Source source = tokens.source;
    source.beginGame();
    Draft draft = new Draft(options);
    for (Tag tag : carried) {
      draft.begin(tag.line);
      draft.add(tag);
    }
    carried = List.of();
    releaseComments(draft);
    while (carried.isEmpty()) {
      Tokenizer.Next next = tokens.next();
      if (next == Tokenizer.Next.END) {
        releaseComments(draft);
      }
      if (next == Tokenizer.Next.END
          || (next == Tokenizer.Next.TAG && draft.hasMoveText())
          || (next == Tokenizer.Next.WORD
              && draft.hasResult()
              && !draft.restatesResult(source.peekLine(), source.line))) {
        break;
      }
      int line = source.line;
      int column = source.column;
      boolean first = expectTitle;
      expectTitle = false;
      try {
        if (next == Tokenizer.Next.COMMENT) {
          boolean introducesNext =
              draft.hasResult() && (tokens.afterBlankLine || !heldComments.isEmpty());
          String comment = tokens.comment();
          if (introducesNext) {
            heldComments.add(comment);
          } else {
            draft.comment(comment);
          }
        } else if (next == Tokenizer.Next.TAG) {
          draft.begin(line);
          carried = draft.add(tokens.tag());
        } else if (first && TitleLine.isTitle(source.peekLine(), options)) {
          draft.title(source.takeLine().trim());
        } else {
          draft.begin(line);
          draft.word(tokens.word(), line, column);
        }
      } catch (NotationException e) {
        draft.begin(line);
        draft.fail("line " + line + ", column " + column + ": ", e);
        if (next == Tokenizer.Next.COMMENT) {
          break;
        }
      }
    }
    return draft;
  }

  private void releaseComments(Draft to) {
    heldComments.forEach(to::comment);
    heldComments.clear();
  }
}
