package io.mancala.notation.reading;

import io.mancala.NotationException;
import io.mancala.Result;
import io.mancala.text.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the tokens of one game after another into a {@link GameBuilder}, deciding what each mark
 * means.
 */
public final class GameScanner {
  private static final Pattern BULLET = Pattern.compile("[-*+•·◦▪‣] +[^ {\\[;].*");

  private static final Pattern STARTS_LIKE_A_MOVE =
      Pattern.compile(
          "(?i)[sn]\\d.*|\\d{1,2}[.)]\\d*|\\d{1,2}(-\\d{1,2})++|\\d\\d(\\(\\d+\\)|x)|\\d\\d?|.\\d\\d?");
  private static final Pattern PROSE =
      Pattern.compile(
          "(?i)(?!south|north|white|black|pit|hole|house|pocket)\\P{L}*+\\p{L}\\p{L}\\D*+");

  private final Tokenizer tokens;
  private final Source source;
  private final Given options;
  private GameBuilder builder;

  /** The tags of the next game that were read before it was known to have begun. */
  private List<Tag> carried = List.of();

  /** Comments set off from a finished game by a blank line: they are the next game's, if any. */
  private final List<FreeText> held = new ArrayList<>();

  private boolean expectTitle;
  private boolean bulleted;
  private boolean hadList;
  private int semicolonLine;
  private @Nullable NotationException unclosedList;

  /** Prepares to read text, whose first line may be a title if it is a whole file. */
  public GameScanner(Source source, Given options, boolean expectTitle) {
    this.source = source;
    tokens = new Tokenizer(source);
    builder = new GameBuilder(options);
    this.options = options;
    this.expectTitle = expectTitle;
  }

  /** Reads to the end of the next game, or of the input. */
  public GameBuilder next() throws IOException {
    source.beginGame();
    builder = new GameBuilder(options);
    for (Tag tag : carried) {
      builder.begin(tag.line);
      builder.add(tag);
    }
    held.forEach(builder::keep);
    held.clear();
    carried = List.of();
    bulleted = false;
    hadList = false;
    semicolonLine = 0;
    scan();
    expectTitle = false;
    return builder;
  }

  private void scan() throws IOException {
    boolean going = true;
    while (going && carried.isEmpty()) {
      Tokenizer.Next next = tokens.next();
      if (next == Tokenizer.Next.END) {
        held.forEach(builder::keep);
        held.clear();
      }
      going = !endsBefore(next) && read(next);
      expectTitle &= next == Tokenizer.Next.SEMICOLON;
    }
    builder.finalLine = source.raw(0) == Source.END ? source.line : Integer.MAX_VALUE;
    if (source.undecoded != null) {
      builder.failOutright(source.undecoded);
    }
    if (tokens.lists > 0) {
      builder.fail(Objects.requireNonNull(unclosedList));
      tokens.lists = 0;
    }
  }

  private boolean endsBefore(Tokenizer.Next next) throws IOException {
    return switch (next) {
      case END -> true;
      case TAG -> builder.hasMoveText && (tokens.afterBlankLine || !builder.hasOnlyJunk());
      case LIST_OPENS -> builder.hasResult;
      case WORD ->
          builder.hasResult
              && !builder.restatesResult(
                  UserText.fold(source.peekLine(Tokenizer.GLANCE)), source.line);
      default -> false;
    };
  }

  /** Reads one token, and returns whether the game may go on. */
  private boolean read(Tokenizer.Next next) throws IOException {
    int line = source.line;
    int column = source.column;
    try {
      switch (next) {
        case COMMENT -> comment(line);
        case SEMICOLON -> semicolon(line);
        case TAG -> {
          builder.begin(line);
          carried = builder.add(tokens.tag(builder.isOurs()));
        }
        case LIST_OPENS -> openList(line, column);
        case LIST_CLOSES -> {
          tokens.mark();
          tokens.lists--;
        }
        default -> word(line, column);
      }
      return true;
    } catch (NotationException e) {
      builder.begin(line);
      builder.fail(e.at(line, column));
      return next == Tokenizer.Next.TAG || e.code() != NotationException.Code.UNCLOSED;
    }
  }

  private void comment(int line) throws IOException {
    boolean introducesNext = builder.hasResult && (tokens.afterBlankLine || !held.isEmpty());
    FreeText.Kind kind = source.peek(0) == '{' ? FreeText.Kind.BRACES : FreeText.Kind.LINE_COMMENT;
    FreeText comment = new FreeText(kind, line, tokens.comment(builder.isOurs()));
    if (introducesNext) {
      held.add(comment);
    } else {
      builder.keep(comment);
    }
  }

  /** A semicolon separates moves, or as in PGN starts a comment if words follow it. */
  private void semicolon(int line) throws IOException {
    boolean first = semicolonLine != line;
    semicolonLine = line;
    if (!first) {
      tokens.mark();
      return;
    }
    FreeText rest =
        new FreeText(
            FreeText.Kind.AFTER_SEMICOLON, line, source.peekLine(Tokenizer.GLANCE).substring(1));
    if (rest.words().stream()
        .anyMatch(
            word -> PROSE.matcher(word).matches() && !builder.guess().areMoves(List.of(word)))) {
      comment(line);
      return;
    }
    tokens.mark();
    boolean spaced = rest.typed.startsWith(" ") && (source.column == 2 || source.afterSpace());
    if ((spaced || builder.hasTags()) && !rest.typed.contains(";")) {
      builder.keep(rest);
    }
  }

  private void openList(int line, int column) throws IOException {
    builder.begin(line);
    beginMoves();
    tokens.mark();
    if (tokens.lists++ == 0) {
      unclosedList =
          new NotationException(NotationException.Code.UNCLOSED, "the list is never closed with ]")
              .at(line, column);
      if (hadList || builder.hasMoves()) {
        throw new NotationException(
            NotationException.Code.AMBIGUOUS,
            "a list after other moves could go on with the game, be a new one or be a remark; end"
                + " each game with *");
      }
      hadList = true;
    }
  }

  private void word(int line, int column) throws IOException {
    boolean bullet =
        tokens.startsLine()
            && (bulleted || !builder.hasMoves())
            && BULLET.matcher(UserText.fold(source.peekLine(Tokenizer.GLANCE))).matches();
    if (expectTitle) {
      FreeText first = new FreeText(line, source.peekLine().trim());
      if (!startsWithMoves(bullet ? new FreeText(line, first.typed.substring(1)) : first)) {
        builder.keep(new FreeText(FreeText.Kind.TITLE, line, source.takeLine().trim()));
        return;
      }
    }
    builder.begin(line);
    if (bullet) {
      bulleted = true;
      tokens.mark();
    } else if (source.peek(0) == '('
        && !builder.isEffect(UserText.fold(source.peekLine(8)).replaceFirst("\\).*", ")"))) {
      variation(line);
    } else {
      beginMoves();
      builder.word(tokens.word(), line, column);
    }
  }

  private void beginMoves() throws IOException {
    builder.beginMoves(builder.hasMoveText ? "" : UserText.fold(source.peekLine(Tokenizer.GLANCE)));
  }

  private void variation(int line) throws IOException {
    FreeText variation = new FreeText(FreeText.Kind.VARIATION, line, tokens.variation());
    if (!builder.hasMoves()) {
      throw MoveLexer.ambiguous(
          variation.typed,
          "could be moves or a variation, but follows no move; leave out the brackets, or use"
              + " {braces}");
    }
    builder.keep(variation);
  }

  /** Returns whether a file's first line is to be read as moves, even if it has a slip in it. */
  private boolean startsWithMoves(FreeText line) {
    List<String> words = line.words();
    return words.isEmpty()
        || (STARTS_LIKE_A_MOVE.matcher(words.get(0)).matches()
            && (words.size() == 1
                || !words.get(1).matches("\\p{L}\\p{L}\\p{L}++")
                || !words.get(0).matches("\\d\\d")))
        || Result.parse(words.get(0)).isPresent()
        || IntStream.rangeClosed(1, Math.min(3, words.size()))
            .anyMatch(count -> builder.guess().areMoves(words.subList(0, count)));
  }
}
