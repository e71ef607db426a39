package io.mancala.notation.reading;

import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.notation.dialects.Syntax;
import io.mancala.notation.dialects.Tags;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One game while it is being read. It keeps the first error and reads on, so that the game's end is
 * still found.
 */
public final class GameBuilder {

  private final Given options;
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private Comments comments = Comments.NONE;
  private final List<FreeText> texts = new ArrayList<>();
  private @Nullable Header header;
  private @Nullable MoveLexer lexer;
  private @Nullable NotationException error;
  private @Nullable NotationException outright;

  private @Nullable String title;
  private int words;

  /** The start of the moves' first line. */
  private String opening = "";

  /** The words of the moves, each after a space or, if it starts a line, a line break. */
  private final StringBuilder moveText = new StringBuilder();

  private int lastLine;
  private int lastColumn;
  private int firstLine;

  boolean hasResult;
  boolean hasMoveText;

  /** The last line of the input, if the game runs to it. */
  int finalLine = Integer.MAX_VALUE;

  GameBuilder(Given options) {
    this.options = options;
  }

  boolean hasMoves() {
    return lexer != null && !lexer.moves.isEmpty();
  }

  boolean hasTags() {
    return !tags.isEmpty();
  }

  boolean isOurs() {
    return tags.containsKey(Tags.FORMAT);
  }

  /**
   * Returns whether only one unreadable line has followed the tags, so that more may be this
   * game's.
   */
  boolean hasOnlyJunk() {
    return hasTags()
        && lexer != null
        && lexer.fault != null
        && !hasMoves()
        && !hasResult
        && moveText.lastIndexOf("\n") <= 0;
  }

  /** Returns whether anything but a title and comments has been seen. */
  public boolean isGame() {
    return firstLine > 0;
  }

  void begin(int line) {
    firstLine = firstLine > 0 ? firstLine : line;
  }

  /** Takes an error that comes before any other, as the others may only follow from it. */
  void failOutright(NotationException cause) {
    begin(cause.line());
    outright = cause;
  }

  void fail(NotationException cause) {
    error = error == null ? cause : error;
  }

  /**
   * Adds a tag. If its name was seen before, it may belong to a later game than this one, which has
   * no moves: then that game's tags so far are taken out and returned.
   */
  List<Tag> add(Tag tag) {
    if (!tags.containsKey(tag.name)) {
      tags.put(tag.name, tag);
      return List.of();
    }
    if (hasMoveText) {
      return List.of(tag);
    }
    if (error != null && !tag.afterBlankLine) {
      return List.of();
    }
    List<Tag> all = new ArrayList<>(tags.values());
    int earlier = all.indexOf(tags.get(tag.name));
    all.add(tag);
    int split = all.size() - 1;
    while (split > earlier && !all.get(split).afterBlankLine) {
      split--;
    }
    if (split == earlier && earlier == 0 && tags.size() > 1) {
      split = tags.size();
    }
    if (split == earlier) {
      fail(
          new NotationException(
                  NotationException.Code.BAD_TAG, "the " + tag.name + " tag is given twice")
              .at(tag.line, tag.column));
      return List.of();
    }
    all.subList(split, all.size() - 1).forEach(moved -> tags.remove(moved.name));
    return all.subList(split, all.size());
  }

  /** Returns whether a word on this line only repeats or refines the result just read. */
  boolean restatesResult(String line, int lineNumber) {
    String word = line.split("[ ,;{\\[]", 2)[0];
    return lineNumber == lastLine
        && Result.parse(word.equals("0") ? line.split(" ", 2)[0] : word).isPresent();
  }

  /** Keeps text that is not moves. All but what follows a semicolon stays in the record. */
  void keep(FreeText text) {
    text.wordsBefore = words;
    texts.add(text);
    if (text.kind == FreeText.Kind.TITLE) {
      title = text.typed;
      begin(Doubts.isMoreThanATitle(text, guess()) ? text.line : 0);
    } else if (text.kind != FreeText.Kind.AFTER_SEMICOLON) {
      comments = comments.with(lexer == null ? 0 : lexer.moves.size(), text.typed);
    }
  }

  boolean isEffect(String word) {
    return lexer != null && lexer.isEffect(word);
  }

  /** Says that the moves have begun, so that a tag after this belongs to the next game. */
  void beginMoves(String line) {
    opening = hasMoveText ? opening : line;
    hasMoveText = true;
  }

  void word(String word, int line, int column) {
    MoveLexer moves = lexer();
    char gap = line == lastLine ? ' ' : '\n';
    lastLine = line;
    lastColumn = column;
    Result result = moves.result(word, header == null ? Result.UNKNOWN : header.result);
    if (result == null) {
      words++;
      moveText.append(gap).append(word);
      if (error == null) {
        moves.accept(word, line, column);
        error = moves.fault == null ? null : moves.fault.at(line, column);
      }
    } else {
      hasResult = true;
      if (header != null) {
        header.addResult(result);
      }
    }
  }

  /** Returns the game, or throws the first thing that is wrong with it. */
  public WrittenGame finish() {
    if (outright != null) {
      throw outright;
    }
    MoveLexer moves = lexer();
    Header read = header;
    if (read == null) {
      throw Objects.requireNonNull(error);
    }
    Doubts doubts = new Doubts(read, moves, texts, words);
    doubts.refuse();
    boolean isCutShort = !hasResult && (options.strict || isOurs());
    // In a file that was cut short, the last word or tag is often broken too.
    if (error != null && !(isCutShort && error.line() >= finalLine)) {
      throw error;
    }
    if (isCutShort) {
      throw new NotationException(
              NotationException.Code.CUT_SHORT,
              "the record is cut short: no result, not even *, follows its moves")
          .at(Math.max(1, Math.max(firstLine, lastLine)), Math.max(1, lastColumn));
    }
    moves.finish(hasResult);

    if (title != null && read.tags.putIfAbsent(Tags.TITLE, title) != null) {
      comments = comments.with(0, title);
    }
    return new WrittenGame(
        read, moves.moves, moveText.toString(), comments, doubts.notes(), Math.max(1, firstLine));
  }

  private MoveLexer lexer() {
    if (lexer == null) {
      try {
        header = new Header(tags, options, opening);
        lexer = new MoveLexer(header.notation, header.start.rules(), options.syntaxes);
      } catch (NotationException e) {
        fail(e);
        lexer = guess();
      }
    }
    return lexer;
  }

  /** Returns the game's lexer or, while its tags may still come, one for what the caller gave. */
  MoveLexer guess() {
    return lexer != null
        ? lexer
        : new MoveLexer(
            options.syntax != null ? options.syntax : Syntax.NATIVE,
            options.rules != null ? options.rules : Syntax.NATIVE.dialect.usualRules(null),
            options.syntaxes);
  }
}
