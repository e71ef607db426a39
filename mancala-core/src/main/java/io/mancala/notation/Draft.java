package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.text.ResultText;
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
final class Draft {
  private final ReadOptions options;
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private final Comments comments = new Comments();
  private @Nullable Header header;
  private @Nullable MoveLexer lexer;
  private @Nullable NotationException error;
  private boolean hasResult;
  private @Nullable String title;
  private int lastLine;
  private int firstLine;

  Draft(ReadOptions options) {
    this.options = options;
  }

  boolean hasMoveText() {
    return lexer != null;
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

  void fail(String place, NotationException cause) {
    if (error == null) {
      error = new NotationException(place + cause.getMessage());
    }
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
          "line " + tag.line + ": ",
          new NotationException("the " + tag.name + " tag is given twice"));
      return List.of();
    }
    all.subList(split, all.size() - 1).forEach(moved -> tags.remove(moved.name));
    return all.subList(split, all.size());
  }

  /** Returns whether a word on this line only repeats or refines the result just read. */
  boolean restatesResult(String line, int lineNumber) {
    String word = line.split("[ ,;{\\[]", 2)[0];
    return lineNumber == lastLine && ResultText.normalise(word) != null;
  }

  void title(String text) {
    title = text;
  }

  void comment(String text) {
    comments.add(lexer == null ? 0 : lexer.moves.size(), text);
  }

  void word(String word, int line, int column) {
    MoveLexer moves = lexer();
    try {
      String result = moves.result(word, header == null ? "" : header.result());
      if (result == null) {
        if (error == null) {
          moves.accept(word, line, column);
        }
      } else {
        hasResult = true;
        if (header != null) {
          header.addResult(result);
        }
      }
    } catch (NotationException e) {
      fail("line " + line + ", column " + column + ": ", e);
    }
    lastLine = line;
  }

  Transcript finish() {
    MoveLexer moves = lexer();
    try {
      moves.finish(hasResult);
    } catch (NotationException e) {
      fail("line " + lastLine + ": ", e);
    }
    if (error != null) {
      throw error;
    }
    Header read = Objects.requireNonNull(header);
    if (title != null && read.tags.putIfAbsent(Tags.TITLE, title) != null) {
      comments.add(0, title);
    }
    return new Transcript(read, moves.moves, comments, Math.max(1, firstLine));
  }

  private MoveLexer lexer() {
    if (lexer == null) {
      try {
        header = new Header(tags, options);
        lexer = new MoveLexer(header.notation, header.start.rules().pits());
      } catch (NotationException e) {
        fail("", e);
        lexer = guessLexer(options);
      }
    }
    return lexer;
  }

  /** Returns a lexer for text whose tags are unknown. */
  static MoveLexer guessLexer(ReadOptions options) {
    return new MoveLexer(
        options.notation != null ? options.notation : Notation.NATIVE,
        options.rules != null ? options.rules.pits() : Rulesets.kalah().pits());
  }
}
