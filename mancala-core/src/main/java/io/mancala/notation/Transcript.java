package io.mancala.notation;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.internal.Layout;
import io.mancala.internal.Lent;
import io.mancala.internal.Message;
import io.mancala.internal.Result;
import io.mancala.internal.Setup;
import java.io.StringReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game as it was written: readable, but perhaps not legal. This is what a referee judges.
 * Immutable and safe across threads.
 */
public final class Transcript {
  final Header header;
  final List<WrittenMove> moves;
  final String moveText;
  private final Comments comments;
  private final List<Message> notes;
  private final int line;

  Transcript(
      Header header,
      List<WrittenMove> moves,
      String moveText,
      Comments comments,
      List<Message> notes,
      int line) {
    this.notes = notes;
    this.header = header;
    this.moves = moves;
    this.moveText = moveText;
    this.comments = comments;
    this.line = line;
  }

  /**
   * Reads one record, or bare moves.
   *
   * @throws MancalaException if the text is malformed or too long, or is not exactly one game
   */
  public static Transcript parse(String text) {
    return parse(text, ReadOptions.defaults());
  }

  /**
   * Reads one record, or bare moves, with what the caller knows about it.
   *
   * @throws MancalaException if the text is malformed or too long, or is not exactly one game
   */
  public static Transcript parse(String text, ReadOptions options) {
    return RecordReader.of(new StringReader(text), options).only();
  }

  /** Returns the rules that the game is said to follow. */
  public Ruleset rules() {
    return start().rules();
  }

  /** Returns the starting position. */
  public Position start() {
    return header.start;
  }

  /** Returns the notation it was read in. */
  public Notation notation() {
    return header.notation;
  }

  /**
   * Returns the tags, but for those that give the format, rules, notation and start. A result after
   * the moves is among them.
   */
  public Map<String, String> tags() {
    return Collections.unmodifiableMap(header.tags);
  }

  /** Returns the number of moves written, legal or not. */
  public int moveCount() {
    return moves.size();
  }

  /** Returns the line of the input on which the game begins, from 1. */
  public int line() {
    return line;
  }

  /**
   * Returns a sentence for each place where the text had another fair reading, or where something
   * like a move or a setting was not read as one. A clean input has none.
   */
  public List<String> notes() {
    return notes(Wording.english());
  }

  /** Returns the notes in a wording. */
  public List<String> notes(Wording wording) {
    return List.of(notes.stream().map(note -> note.in(wording::say)).toArray(String[]::new));
  }

  /**
   * Returns what the {@code Termination} tag claims; {@code OTHER} if that does not fit the result.
   */
  public Termination termination() {
    Termination said = Termination.read(header.tags, header.result);
    if (said == Termination.BOARD && notation().dialect.callsResigningNormal()) {
      return header.result.verdict().equals(Result.DRAW)
          ? Termination.AGREEMENT
          : Termination.RESIGNATION;
    }
    return said;
  }

  /** Plays the moves as far as they are legal. */
  public Replay replay() {
    return replay(start());
  }

  /** Plays the moves from another position, such as the start with North to move. */
  public Replay replay(Position from) {
    return Replay.of(Game.from(from), notation().dialect, moves);
  }

  /**
   * Plays the moves under other rules: from their own start or, if this game's start was set up,
   * from the same board.
   *
   * @throws NotationException if those rules have another number of pits, or cannot hold the start
   */
  public Replay replay(Ruleset other) {
    if (other.pits() != rules().pits()) {
      throw new NotationException(
          other.id()
              + " has "
              + other.pits()
              + " pits, but the game is written for "
              + rules().pits());
    }
    return replay(startLike(other.start()).orThrow(NotationException::new));
  }

  /** Returns where this game would begin under the rules of another start. */
  Setup.Checked<Position> startLike(Position other) {
    Position usual = rules().start();
    if (start().equals(usual) || start().equals(usual.mirrored())) {
      return new Setup.Checked<>(start().equals(usual) ? other : other.mirrored(), "");
    }
    return Lent.model(other)
        .change(
            start(), other, start().isOver() ? Layout.OVER : start().isToMove(Side.SOUTH) ? 0 : 1);
  }

  /**
   * Returns the game with its tags and comments. Claims about the result are kept, not checked.
   *
   * @throws IllegalRecordException if a move is illegal
   */
  public GameRecord toRecord() {
    Replay replay = replay();
    if (replay.fault().isPresent()) {
      throw new IllegalRecordException(replay, replay.fault().get());
    }
    return record(replay);
  }

  /**
   * Returns the game up to its first illegal move, if it has one, with the tags and the comments so
   * far. A game cut short loses its claims about the ending.
   */
  public GameRecord legalPart() {
    return record(replay());
  }

  private GameRecord record(Replay replay) {
    Map<String, String> tags = new LinkedHashMap<>(header.tags);
    if (replay.fault().isPresent()) {
      tags.keySet().removeAll(Tags.ENDING);
    }
    tags.computeIfPresent(Tags.FINAL, (name, text) -> nativeText(text, replay.game().position()));
    if (!replay.game().isOver()
        && tags.containsKey(Tags.RESULT)
        && termination() != Termination.read(tags, header.result)) {
      // Our own format would take that program's word to mean something else.
      tags.put(Tags.TERMINATION, termination().word);
    }
    return new GameRecord(replay.game(), tags, comments.upTo(replay.game().moveCount()));
  }

  private String nativeText(String claim, Position end) {
    return notation().formOf(rules(), claim) != null
        ? notation()
            .readPosition(rules(), claim, end.isOver() ? Side.SOUTH : end.toMove())
            .toString()
        : claim;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transcript that
        && start().equals(that.start())
        && notation() == that.notation()
        && tags().equals(that.tags())
        && toString().equals(that.toString())
        && comments.byMove.equals(that.comments.byMove);
  }

  @Override
  public int hashCode() {
    return Objects.hash(start(), notation(), tags(), toString(), comments.byMove);
  }

  /** Returns the moves as they were written. */
  @Override
  public String toString() {
    return moves.stream().map(move -> move.text).collect(Collectors.joining(" "));
  }
}
