package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.internal.Layout;
import io.mancala.internal.text.ResultText;
import io.mancala.internal.text.UserText;
import io.mancala.rules.Rulesets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One game while it is being read. It keeps the first error and reads on, so that the game's end is
 * still found.
 */
final class Draft {
  private static final Pattern STARTS_LIKE_A_MOVE =
      Pattern.compile(
          "(?i)[sn]\\d.*|\\d{1,2}[.)]\\d*|\\d{1,2}(-\\d{1,2})++|\\d\\d(\\(\\d+\\)|x)|\\d\\d?|.\\d\\d?");
  private static final int MOST_NOTES = 20;

  private final ReadOptions options;
  private final Map<String, Tag> tags = new LinkedHashMap<>();
  private final Comments comments = new Comments();
  private final List<Note> notes = new ArrayList<>();

  /** What stands before the moves and may have been meant as a setting. */
  private final List<Aside> preamble = new ArrayList<>();

  /** The comments since the last move, which may tell how the game ended. */
  private final List<Aside> afterword = new ArrayList<>();

  private @Nullable Header header;
  private @Nullable MoveLexer lexer;
  private @Nullable NotationException error;
  private boolean hasResult;
  private boolean hasMoveText;
  private @Nullable Aside title;
  private int lastLine;
  private int lastColumn;
  private int firstLine;

  Draft(ReadOptions options) {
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

  void note(String key, Aside aside) {
    if (notes.size() < MOST_NOTES) {
      notes.add(new Note(key, aside.line, aside.typed));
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
    return lineNumber == lastLine && ResultText.normalise(word) != null;
  }

  /** Returns whether a file's first line is to be read as moves, even if it has a slip in it. */
  boolean startsWithMoves(Aside line) {
    List<String> words = line.words();
    return words.isEmpty()
        || (STARTS_LIKE_A_MOVE.matcher(words.get(0)).matches()
            && (words.size() == 1
                || !words.get(1).matches("\\p{L}{3,}")
                || !words.get(0).matches("\\d\\d")))
        || ResultText.normalise(words.get(0)) != null
        || IntStream.rangeClosed(1, Math.min(3, words.size()))
            .anyMatch(count -> guess().areMoves(words.subList(0, count)));
  }

  /** Takes the first line as a title; {@link #finish} refuses one that could be more. */
  void title(Aside line) {
    title = line;
    preamble.add(line);
    if (line.holdsPosition() || line.holdsMoves(guess()) == 2) {
      begin(line.line);
    }
  }

  /** Keeps a comment. Unless it is in braces, moves in it may have been meant as moves. */
  void comment(Aside comment, boolean braced) {
    comments.add(lexer == null ? 0 : lexer.moves.size(), comment.typed);
    if (!hasMoveText || comment.startsWithSetting()) {
      preamble.add(comment);
    } else {
      afterword.add(comment);
    }
    if (notes.size() < MOST_NOTES && !comment.holdsPosition() && mayBeMoves(comment, braced)) {
      note("note.comment", comment);
    }
  }

  /** A file with tags, or a comment in braces among moves, shows that its writer knows the form. */
  private boolean mayBeMoves(Aside comment, boolean braced) {
    return braced
        ? !hasTags() && !hasMoveText && !comment.words().isEmpty() && isMoves(comment)
        : startsWithMove(comment)
            || (!hasTags() && hasMoveText && comment.holdsMoves(guess()) == 2);
  }

  boolean startsWithMove(Aside aside) {
    List<String> words = aside.words();
    return !words.isEmpty() && guess().areMoves(words.subList(0, 1));
  }

  /** Returns whether the rest of a line is words, and not just moves or slips in typing them. */
  boolean isProse(Aside rest) {
    return rest.words().stream()
        .anyMatch(
            word ->
                word.matches(
                        "(?i)(?!south|north|white|black|pit|hole|house|pocket)\\P{L}*\\p{L}{2}\\D*")
                    && !guess().areMoves(List.of(word)));
  }

  boolean isMoves(Aside aside) {
    return guess().areMoves(aside.words());
  }

  boolean isEffect(String word) {
    return lexer != null && lexer.isEffect(word);
  }

  /** Says that the moves have begun, so that a tag after this belongs to the next game. */
  void beginMoves() {
    hasMoveText = true;
  }

  void word(String word, int line, int column) {
    beginMoves();
    MoveLexer moves = lexer();
    lastLine = line;
    lastColumn = column;
    String result = moves.result(word, header == null ? "" : header.result());
    if (result == null) {
      afterword.clear();
      if (error == null) {
        moves.accept(word, line, column);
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
    if (title != null && read != null) {
      judgeTitle(title, moves, read);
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
    if (title != null && read.tags.putIfAbsent(Tags.TITLE, title.typed) != null) {
      comments.add(0, title.typed);
    }
    if (!tags.containsKey(Tags.FORMAT)) {
      noteSettings(read, moves);
    }
    notes.addAll(moves.numbering.notes());
    return new Transcript(read, moves.moves, comments, notes, Math.max(1, firstLine));
  }

  private void judgeTitle(Aside line, MoveLexer moves, Header read) {
    String doubt =
        line.holdsPosition()
            ? "a position; give that in a Start tag"
            : line.holdsMoves(moves) == 2 && !line.startsWithSetting()
                ? "moves; put moves on a line of their own"
                : line.holdsSetting()
                        || (line.words().size() == 1 && line.disagreesWith(read.start))
                    ? "a setting; give that in a tag, such as [Rules \"boqi\"]"
                    : null;
    if (doubt != null) {
      throw MoveLexer.about(
              line.typed,
              NotationException.Code.AMBIGUOUS,
              "could be a title or " + doubt + ", or the title in {braces}")
          .at(line.line, 1);
    }
    if (line.holdsMoves(moves) == 1) {
      note("note.title", line);
    }
  }

  /** In a file that we did not write, any text may have been meant to set up the game. */
  private void noteSettings(Header read, MoveLexer moves) {
    for (Aside aside : preamble) {
      if (aside.holdsSetting()
          || aside.disagreesWith(read.start)
          || (aside.holdsPosition() && !moves.moves.isEmpty())) {
        note("note.setting", aside);
      }
    }
    for (Tag tag : read.unread()) {
      Aside value = new Aside(tag.line, tag.value);
      if (new Aside(tag.line, tag.name + "=" + (tag.value.isEmpty() ? "?" : tag.value))
              .startsWithSetting()
          || value.holdsPosition()
          || (!Tags.isKnown(tag.name)
              && (value.disagreesWith(read.start)
                  || (value.words().size() > 1 && isMoves(value))))) {
        note("note.setting", new Aside(tag.line, "[" + tag.name + " " + tag.value + "]"));
      }
    }
    List<Aside> claims =
        Stream.concat(preamble.stream(), afterword.stream())
            .filter(Aside::tellsEnd)
            .collect(Collectors.toList());
    if (!claims.isEmpty()) {
      Position end = Replay.of(read.start, read.notation.dialect, moves.moves).game().position();
      claims.stream()
          .filter(claim -> end.isOver() && claim.deniesEnd(end))
          .forEach(claim -> note("note.claim", claim));
    }
    int cells = Layout.turn(read.start.rules().pits());
    if (moves.moves.size() == cells
        && moves.moves.stream().mapToInt(move -> UserText.number(UserText.fold(move.text))).sum()
            == Arrays.stream(read.start.counts()).sum()
        && Replay.of(read.start, read.notation.dialect, moves.moves).fault().isPresent()) {
      note("note.list", new Aside(moves.moves.get(0).line, moves.moves.get(0).text));
    }
  }

  private MoveLexer lexer() {
    if (lexer == null) {
      try {
        header = new Header(tags, options);
        lexer = new MoveLexer(header.notation, header.start.rules());
      } catch (NotationException e) {
        fail(e);
        lexer = guess();
      }
    }
    return lexer;
  }

  /** Returns the game's lexer or, while its tags may still come, one for what the caller gave. */
  private MoveLexer guess() {
    return lexer != null
        ? lexer
        : new MoveLexer(
            options.notation != null ? options.notation : Notation.NATIVE,
            options.rules != null ? options.rules : Rulesets.kalah());
  }
}
