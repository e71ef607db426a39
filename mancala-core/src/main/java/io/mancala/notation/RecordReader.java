package io.mancala.notation;

import io.mancala.LimitExceededException;
import io.mancala.NotationException;
import io.mancala.notation.reading.GameBuilder;
import io.mancala.notation.reading.GameScanner;
import io.mancala.notation.reading.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Reads games one at a time from a file of any length, as people save or type them. Not safe across
 * threads. The caller closes the stream.
 *
 * <pre>{@code
 * for (Transcript game : RecordReader.of(in, ReadOptions.defaults())) {
 *   System.out.println(Ruling.on(game));
 * }
 * }</pre>
 *
 * <p>A game that cannot be read throws from {@link #next()}, and so ends a loop or a stream; the
 * reader then stands at the following game.
 */
@SuppressWarnings("IterableAndIterator") // Like a directory stream, it is gone through once.
public final class RecordReader implements Iterator<Transcript>, Iterable<Transcript> {
  private final GameScanner scanner;
  private boolean owesAGame;
  private boolean stopped;
  private @Nullable GameBuilder ready;

  private RecordReader(Source in, ReadOptions options, boolean file) {
    scanner = new GameScanner(in, options.given, file);
    owesAGame = !file;
  }

  /**
   * Reads UTF-8, with or without a byte order mark. A game with other bytes in it cannot be read;
   * for another encoding, pass a {@link Reader}. The first line may be a title.
   */
  public static RecordReader of(InputStream in, ReadOptions options) {
    return new RecordReader(new Source(in), options, true);
  }

  /** Reads text whose first line may be a title. */
  public static RecordReader of(Reader in, ReadOptions options) {
    return new RecordReader(new Source(in), options, true);
  }

  /** Reads text that has no title. Blank text is a game of no moves. */
  public static RecordReader ofMoves(String text, ReadOptions options) {
    return new RecordReader(new Source(new StringReader(text)), options, false);
  }

  /**
   * Returns whether there is another game, readable or not.
   *
   * @throws LimitExceededException if it passes a limit of {@link GameRecord}; reading then stops
   *     for good
   * @throws UncheckedIOException if the stream fails; reading then stops for good
   */
  @Override
  public boolean hasNext() {
    if (ready == null && !stopped) {
      stopped = true;
      try {
        GameBuilder builder = scanner.next();
        if (builder.isGame() || owesAGame) {
          ready = builder;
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
  @Override
  public Transcript next() {
    if (!hasNext()) {
      throw new NoSuchElementException("there are no more games");
    }
    GameBuilder builder = Objects.requireNonNull(ready);
    ready = null;
    return new Transcript(builder.finish());
  }

  /** Returns this reader, to go through the games that are left. */
  @Override
  public Iterator<Transcript> iterator() {
    return this;
  }

  /** Returns the games that are left, read as they are needed. */
  public Stream<Transcript> stream() {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED | Spliterator.NONNULL),
        false);
  }

  /**
   * Returns the one game that the input holds.
   *
   * @throws NotationException if it holds none or several, or the game cannot be read
   */
  public Transcript only() {
    if (!hasNext()) {
      throw new NotationException(
          NotationException.Code.NOT_ONE_GAME,
          "there is no game: no tag and no move was found (a first line that does not begin with a"
              + " move is a title, and text in {braces} is a comment)");
    }
    Transcript game = next();
    if (hasNext()) {
      throw new NotationException(
          NotationException.Code.NOT_ONE_GAME,
          "expected one game, but another follows the one at line " + game.line());
    }
    return game;
  }
}
