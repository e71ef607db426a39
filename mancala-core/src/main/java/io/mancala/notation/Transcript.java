package io.mancala.notation;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.dialects.Tags;
import io.mancala.notation.reading.Header;
import io.mancala.notation.reading.WrittenGame;
import io.mancala.notation.reading.WrittenMove;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game as it was written: readable, but perhaps not legal. This is what a referee judges.
 * Immutable and safe across threads.
 */
public final class Transcript extends ValueObject {
  private final WrittenGame written;
  private final Header header;

  Transcript(WrittenGame written) {
    super(
        written.header.start,
        written.header.notation,
        written.header.tags,
        written.moves.stream().map(move -> move.text).toArray(),
        written.comments.byMove());
    this.written = written;
    header = written.header;
  }

  /**
   * Returns a game as if it were written, with any claims that the options make about its end.
   *
   * @throws NotationException if a claimed result is malformed
   */
  public static Transcript of(Game game, ReadOptions options) {
    return new Transcript(WrittenGame.of(game, options.withStart(game.positionAt(0)).given));
  }

  /**
   * Reads one record, or just moves.
   *
   * @throws MancalaException if the text is malformed or too long, or is not exactly one game
   */
  public static Transcript parse(String text) {
    return parse(text, ReadOptions.defaults());
  }

  /**
   * Reads one record, or just moves, with what the caller knows about it.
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
    return Notation.of(header.notation);
  }

  /**
   * Returns the tags, but for those that give the format, rules, notation and start. A result after
   * the moves is among them.
   */
  public Map<String, String> tags() {
    return Collections.unmodifiableMap(header.tags);
  }

  /** Returns the result that is claimed, by a tag or after the moves. */
  public Result result() {
    return header.result;
  }

  /**
   * Returns the board that the {@code Final} tag claims, if there is one.
   *
   * @throws MancalaException if it is malformed
   */
  public Optional<Setup> finalBoard() {
    return Optional.ofNullable(header.tags.get(Tags.FINAL))
        .map(text -> header.notation.setup(rules(), text));
  }

  /** Returns the notation in which the {@link #finalBoard()} is written. */
  public Notation finalNotation() {
    return Notation.of(header.notation.ofBoard(rules(), header.tags.getOrDefault(Tags.FINAL, "")));
  }

  /** Returns the number of moves written, legal or not. */
  public int moveCount() {
    return written.moves.size();
  }

  /** Returns the line of the input on which the game begins, from 1. */
  public int line() {
    return written.line;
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
    return List.of(
        written.notes.stream().map(note -> note.toString(wording)).toArray(String[]::new));
  }

  /**
   * Returns what the {@code Termination} tag claims; {@code OTHER} if that does not fit the result.
   */
  public Termination termination() {
    Termination said = Termination.read(header.tags, header.result);
    if (said == Termination.BOARD && header.notation.dialect.callsResigningNormal()) {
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
    return new Replay(from, header.notation.dialect, written.moves);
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
          String.format(
              "%s has %s pits, but the game is written for %s",
              other.id(), other.pits(), rules().pits()));
    }
    return replay(start(other));
  }

  /**
   * Returns where {@link #replay(Ruleset)} would begin under other rules.
   *
   * @throws NotationException if they cannot hold the start
   */
  public Position start(Ruleset other) {
    Position usual = rules().start();
    boolean mayRestart =
        !header.statesStart || Arrays.equals(usual.counts(), other.start().counts());
    if (mayRestart && (start().equals(usual) || start().equals(usual.mirrored()))) {
      return start().equals(usual) ? other.start() : other.start().mirrored();
    }
    return start().withRules(other);
  }

  /**
   * Plays one more written move in a game that has the earlier ones. The result is empty if there
   * is no more, or the move is illegal there, or its written effect is false.
   */
  public Optional<Game> playNext(Game soFar) {
    int played = soFar.moveCount();
    List<WrittenMove> next =
        played < moveCount() ? written.moves.subList(played, played + 1) : List.of();
    return Optional.of(WrittenMove.play(soFar, header.notation.dialect, next))
        .filter(game -> game.moveCount() > played);
  }

  /**
   * Returns the legal games that the moves would be in a notation. If no rules were named, they are
   * tried under other likely games too.
   */
  public List<Game> readings(Notation notation) {
    return Collections.unmodifiableList(written.readings(notation.syntax));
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
    tags.computeIfPresent(
        Tags.FINAL,
        (name, text) ->
            finalNotation() == Notation.NATIVE ? text : nativeFinal(replay.game().position()));
    if (!replay.game().isOver()
        && tags.containsKey(Tags.RESULT)
        && termination() != Termination.read(tags, header.result)) {
      // Our own format would take that program's word to mean something else.
      tags.put(Tags.TERMINATION, termination().word);
    }
    return new GameRecord(replay.game(), tags, written.comments.upTo(replay.game().moveCount()));
  }

  /** Writes the claimed board as a position's text. A claim is kept even if it is no position. */
  private String nativeFinal(Position end) {
    Setup claim = finalBoard().get();
    Side likely = end.isOver() ? Side.SOUTH : end.toMove();
    List<Setup> readings =
        claim.toMove().isPresent()
            ? List.of(claim)
            : List.of(claim.withToMove(likely), claim.withToMove(likely.opponent()));
    return readings.stream()
        .flatMap(board -> board.position().map(Stream::of).orElseGet(Stream::empty))
        .map(Position::toString)
        .findFirst()
        .orElse(readings.get(0).toString());
  }

  /** Returns the moves as they were written. */
  @Override
  public String toString() {
    return written.moves.stream().map(move -> move.text).collect(Collectors.joining(" "));
  }
}
