package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.Result;
import io.mancala.rules.Rulesets;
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
final class GameBuilder {

  private final ReadOptions options;
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private final Comments comments = new Comments();
  private final List<FreeText> texts = new ArrayList<>();
  private @Nullable Header header;
  private @Nullable MoveLexer lexer;
  private @Nullable NotationException error;
  private boolean hasResult;
  private boolean hasMoveText;
  private @Nullable String title;
  private int words;

  /** The start of the moves' first line. */
  private String opening = "";

  /** The words of the moves, each after a space or, if it starts a line, a line break. */
  private final StringBuilder moveText = new StringBuilder();

  private int lastLine;
  private int lastColumn;
  private int firstLine;

  GameBuilder(ReadOptions options) {
    this.options = options;
  }

  boolean hasMoveText() {
    return hasMoveText;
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

  boolean hasResult() {
    return hasResult;
  }

  /** Returns whether anything but a title and comments has been seen. */
  boolean isGame() {
    return firstLine > 0;
  }

  void begin(int line) {
    firstLine = firstLine > 0 ? firstLine : line;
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
    return lineNumber == lastLine && Result.parse(word) != null;
  }

  /** Keeps text that is not moves. All but what follows a semicolon stays in the record. */
  void keep(FreeText text) {
    text.wordsBefore = words;
    texts.add(text);
    if (text.kind == FreeText.Kind.TITLE) {
      title = text.typed;
      begin(Doubts.isMoreThanATitle(text, guess()) ? text.line : 0);
    } else if (text.kind != FreeText.Kind.AFTER_SEMICOLON) {
      comments.add(lexer == null ? 0 : lexer.moves.size(), text.typed);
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

  Transcript finish() {
    MoveLexer moves = lexer();
    Header read = header;
    Doubts doubts = read == null ? null : new Doubts(read, moves, texts, words);
    if (doubts != null) {
      doubts.refuse();
    }
    if (error != null) {
      throw error;
    }
    moves.finish(hasResult);
    if (options.strict && !hasResult) {
      throw new NotationException(
              NotationException.Code.CUT_SHORT,
              "the record is cut short: no result, not even *, follows its moves")
          .at(Math.max(1, Math.max(firstLine, lastLine)), Math.max(1, lastColumn));
    }
    Objects.requireNonNull(read);
    if (title != null && read.tags.putIfAbsent(Tags.TITLE, title) != null) {
      comments.add(0, title);
    }
    return new Transcript(
        read,
        moves.moves,
        moveText.toString(),
        comments,
        Objects.requireNonNull(doubts).notes(),
        Math.max(1, firstLine));
  }

  private MoveLexer lexer() {
    if (lexer == null) {
      try {
        header = new Header(tags, options, opening);
        lexer = new MoveLexer(header.notation, header.start.rules());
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
            options.notation != null ? options.notation : Notation.NATIVE,
            options.rules != null ? options.rules : Rulesets.kalah());
  }
}
