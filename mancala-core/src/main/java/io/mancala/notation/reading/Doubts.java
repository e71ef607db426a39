package io.mancala.notation.reading;

import io.mancala.Game;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.notation.dialects.Tags;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is doubtful in a game that has been parsed: one table, a row for each refusal and note. */
final class Doubts {
  private static final int MOST_NOTES = 20;

  private final Header header;
  private final Position start;
  private final MoveLexer lexer;
  private final List<WrittenMove> moves;
  private final List<FreeText> texts;
  private final int words;
  private final boolean tagged;
  private final List<Message> notes = new ArrayList<>();
  private @Nullable Game played;

  /** Takes a game's header, its moves, and the text around so many words of them. */
  Doubts(Header header, MoveLexer lexer, List<FreeText> texts, int words) {
    this.header = header;
    this.start = header.start;
    this.lexer = lexer;
    this.moves = lexer.moves;
    this.texts = texts;
    this.words = words;
    tagged = !header.written.isEmpty();
  }

  /** Returns whether a title is all but surely a game, or part of one. */
  static boolean isMoreThanATitle(FreeText title, MoveLexer lexer) {
    return title.holdsPosition() || title.holdsMoves(lexer) == FreeText.Likeness.SURE;
  }

  /** Refuses a title that could be more than that. */
  void refuse() {
    refuse("a position; give that in a Start tag", FreeText::holdsPosition);
    refuse(
        "moves; put moves on a line of their own",
        title -> isMoreThanATitle(title, lexer) && !title.startsWithSetting(lexer));
    refuse(
        "a setting; give that in a tag, such as [Rules \"boqi\"]",
        title ->
            title.holdsSetting(lexer) || (title.words().size() == 1 && title.disagreesWith(start)));
  }

  List<Message> notes() {
    note(
        "note.comment",
        FreeText.Kind.BRACES,
        text -> !tagged && text.wordsBefore == 0 && text.isMoves(lexer) && !text.holdsPosition());
    note(
        "note.comment",
        FreeText.Kind.BRACES,
        text -> header.foreign && text.typed.contains("{") && !text.typed.contains("}"));
    note("note.comment", FreeText.Kind.LINE_COMMENT, this::mayHideMoves);
    note("note.semicolon", FreeText.Kind.AFTER_SEMICOLON, text -> text.isMoves(lexer));
    note("note.variation", FreeText.Kind.VARIATION, text -> !tagged && bracketsMoves(text));
    note(
        "note.title",
        FreeText.Kind.TITLE,
        text -> text.holdsMoves(lexer) == FreeText.Likeness.SLIGHT);
    note("note.setting", kept(this::isPreamble).filter(this::maySetUp));
    note(
        "note.setting",
        header.unread().stream()
            .filter(this::maySetUp)
            .map(tag -> new FreeText(tag.line, "[" + tag.name + " " + tag.value + "]")));
    note(
        "note.claim",
        kept(text -> isPreamble(text) || text.wordsBefore == words)
            .filter(text -> text.tellsEnd() && end().isOver() && text.deniesEnd(end())));
    int seeds = Arrays.stream(start.counts()).sum();
    if (header.foreign && addUpLikeABoard(seeds)) {
      noteMoves("note.list", moves.subList(0, 1));
    }
    noteMoves("note.move-number", lexer.numbering.misfits);
    if (lexer.numbering.mayBeUnmarked(moves)) {
      noteMoves("note.counting", moves.subList(0, 1));
    }
    String reason = header.tags.getOrDefault(Tags.TERMINATION, "");
    if (new FreeText(0, reason).deniesWinner(header.result)) {
      notes.add(Message.of("note.termination", "text", UserText.quote(reason)));
    }
    Ruleset rules = start.rules();
    if (rules.traits().has(Trait.SOUTH_OPENS) && start.equals(rules.start().mirrored())) {
      notes.add(Message.of("note.north-opens"));
    }
    if (rules.traits().has(Trait.PIE_RULE) && opensWithASwapItLacks()) {
      notes.add(Message.of("note.swap", "position", start + "/swap"));
    }
    int usual = Arrays.stream(rules.start().counts()).sum();
    if (seeds != usual) {
      notes.add(Message.of("note.total", "total", seeds, "rules", rules, "usual", usual));
    }
    return notes;
  }

  private boolean mayHideMoves(FreeText comment) {
    boolean followsMoves = !tagged && comment.wordsBefore > 0;
    return !comment.holdsPosition()
        && (comment.startsWithMove(lexer)
            || (followsMoves && comment.holdsMoves(lexer) == FreeText.Likeness.SURE));
  }

  private boolean bracketsMoves(FreeText variation) {
    return new FreeText(0, variation.typed.substring(1).replace(')', ' ')).startsWithMove(lexer);
  }

  /** In a file that we did not write, any text may have been meant to say something of the game. */
  private Stream<FreeText> kept(Predicate<FreeText> where) {
    return texts.stream()
        .filter(text -> header.foreign && text.kind != FreeText.Kind.AFTER_SEMICOLON)
        .filter(where);
  }

  private boolean isPreamble(FreeText text) {
    return text.wordsBefore == 0 || text.startsWithSetting(lexer);
  }

  private boolean maySetUp(FreeText text) {
    return text.holdsSetting(lexer)
        || text.looksLikeSetting()
        || text.disagreesWith(start)
        || (text.holdsPosition() && !moves.isEmpty());
  }

  private boolean maySetUp(Tag tag) {
    FreeText value = new FreeText(tag.line, tag.value);
    return header.foreign
        && (new FreeText(tag.line, tag.name + "=" + tag.value).startsWithSetting(lexer)
            || value.holdsPosition()
            || (!Tags.isKnown(tag.name)
                && (value.disagreesWith(start)
                    || (value.words().size() > 1 && value.isMoves(lexer)))));
  }

  private boolean addUpLikeABoard(int seeds) {
    return moves.size() == start.counts().length
        && moves.stream().mapToInt(move -> UserText.number(UserText.fold(move.text))).sum() == seeds
        && played().moveCount() < moves.size();
  }

  private boolean opensWithASwapItLacks() {
    return !moves.isEmpty()
        && moves.get(0).meaning.pit == Move.SWAP
        && start.isToMove(Side.NORTH)
        && !start.isLegal(Move.SWAP);
  }

  private Position end() {
    return played().position();
  }

  /** Returns the game as far as it is legal. */
  private Game played() {
    played =
        played != null
            ? played
            : WrittenMove.play(Game.from(start), header.notation.dialect, moves);
    return played;
  }

  private void refuse(String doubt, Predicate<FreeText> test) {
    for (FreeText title : texts) {
      if (title.kind == FreeText.Kind.TITLE && test.test(title)) {
        throw MoveLexer.ambiguous(
                title.typed, "could be a title or " + doubt + ", or the title in {braces}")
            .at(title.line, 1);
      }
    }
  }

  private void note(String key, FreeText.Kind kind, Predicate<FreeText> test) {
    note(key, texts.stream().filter(text -> text.kind == kind && test.test(text)));
  }

  private void noteMoves(String key, List<WrittenMove> doubtful) {
    note(key, doubtful.stream().map(move -> new FreeText(move.line, move.text)));
  }

  private void note(String key, Stream<FreeText> doubtful) {
    doubtful
        .limit(MOST_NOTES)
        .map(text -> Message.of(key, "line", text.line, "text", UserText.quote(text.typed)))
        .forEach(notes::add);
  }
}
