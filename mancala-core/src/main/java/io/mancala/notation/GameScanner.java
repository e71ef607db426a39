package io.mancala.notation;

import io.mancala.NotationException;
import io.mancala.internal.text.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the tokens of one game into a {@link Draft}, deciding what each mark means. */
final class GameScanner {
  private static final Pattern BULLET = Pattern.compile("[-*+•·◦▪‣] +[^ {\\[;].*");

  private final Tokenizer tokens;
  private final Source source;
  private final Draft draft;

  /** The tags of the next game that were read before it was known to have begun. */
  List<Tag> carried = List.of();

  /** Comments set off from a finished game by a blank line: they are the next game's, if any. */
  final List<Aside> held = new ArrayList<>();

  private boolean expectTitle;
  private boolean bulleted;
  private boolean hadList;
  private int semicolonLine;
  private @Nullable NotationException unclosedList;

  GameScanner(Tokenizer tokens, Draft draft, boolean expectTitle) {
    this.tokens = tokens;
    this.source = tokens.source;
    this.draft = draft;
    this.expectTitle = expectTitle;
  }

  void scan() throws IOException {
    boolean going = true;
    while (going && carried.isEmpty()) {
      Tokenizer.Next next = tokens.next();
      if (next == Tokenizer.Next.END) {
        held.forEach(comment -> draft.comment(comment, true));
        held.clear();
      }
      going = !endsBefore(next) && read(next);
      expectTitle &= next == Tokenizer.Next.SEMICOLON;
    }
    if (tokens.lists > 0) {
      draft.fail(Objects.requireNonNull(unclosedList));
      tokens.lists = 0;
    }
  }

  private boolean endsBefore(Tokenizer.Next next) throws IOException {
    return switch (next) {
      case END -> true;
      case TAG -> draft.hasMoveText();
      case LIST_OPENS -> draft.hasResult();
      case WORD ->
          draft.hasResult()
              && !draft.restatesResult(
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
          draft.begin(line);
          carried = draft.add(tokens.tag());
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
      draft.begin(line);
      draft.fail(e.at(line, column));
      return next == Tokenizer.Next.TAG || e.code() != NotationException.Code.UNCLOSED;
    }
  }

  private void comment(int line) throws IOException {
    boolean introducesNext = draft.hasResult() && (tokens.afterBlankLine || !held.isEmpty());
    boolean braced = source.peek(0) == '{';
    Aside comment = new Aside(line, tokens.comment());
    if (introducesNext) {
      held.add(comment);
    } else {
      draft.comment(comment, braced);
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
    Aside rest = new Aside(line, source.peekLine(Tokenizer.GLANCE).substring(1));
    if (draft.isProse(rest)) {
      comment(line);
      return;
    }
    tokens.mark();
    boolean spaced = rest.typed.startsWith(" ") && (source.column == 2 || source.afterSpace());
    if ((spaced || draft.hasTags()) && !rest.typed.contains(";") && draft.isMoves(rest)) {
      draft.note("note.semicolon", rest);
    }
  }

  private void openList(int line, int column) throws IOException {
    draft.begin(line);
    draft.beginMoves();
    tokens.mark();
    if (tokens.lists++ == 0) {
      unclosedList =
          new NotationException(NotationException.Code.UNCLOSED, "the list is never closed with ]")
              .at(line, column);
      if (hadList || draft.hasMoves()) {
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
            && (bulleted || !draft.hasMoves())
            && BULLET.matcher(UserText.fold(source.peekLine(Tokenizer.GLANCE))).matches();
    if (expectTitle) {
      Aside first = new Aside(line, source.peekLine().trim());
      if (!draft.startsWithMoves(bullet ? new Aside(line, first.typed.substring(1)) : first)) {
        draft.title(new Aside(line, source.takeLine().trim()));
        return;
      }
    }
    draft.begin(line);
    if (bullet) {
      bulleted = true;
      tokens.mark();
    } else if (source.peek(0) == '('
        && !draft.isEffect(UserText.fold(source.peekLine(8)).replaceFirst("\\).*", ")"))) {
      variation(line);
    } else {
      draft.word(tokens.word(), line, column);
    }
  }

  private void variation(int line) throws IOException {
    Aside variation = new Aside(line, tokens.variation());
    if (!draft.hasMoves()) {
      throw MoveLexer.about(
          variation.typed,
          NotationException.Code.AMBIGUOUS,
          "could be moves or a variation, but follows no move; leave out the brackets, or use"
              + " {braces}");
    }
    draft.comment(variation, true);
    if (!draft.hasTags()
        && draft.startsWithMove(new Aside(line, variation.typed.substring(1).replace(')', ' ')))) {
      draft.note("note.variation", variation);
    }
  }
}
