package io.mancala.notation;

import io.mancala.Game;
import io.mancala.IllegalMoveException;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Refusal;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.TakeBackException;
import io.mancala.Wording;
import io.mancala.notation.dialects.Tags;
import io.mancala.notation.reading.Comments;
import io.mancala.notation.reading.WrittenGame;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal game with its tags and comments, in the form to save it in. What {@link #write()} gives,
 * {@link #parse(String)} reads back equal, in this and every later release. Immutable and safe
 * across threads.
 *
 * <p>It is serializable if its rules are, as the shipped ones are.
 */
@SuppressWarnings("serial") // A saved form is written in its place.
public final class GameRecord implements Serializable {
  /** The most moves a written game may have. */
  public static final int MAX_MOVES = WrittenGame.MAX_MOVES;

  /** The most characters a written game may take. */
  public static final int MAX_LENGTH = WrittenGame.MAX_LENGTH;

  private static final int LINE_WIDTH = 80;

  private final Game game;
  private final Map<String, String> tags;
  private final transient Comments comments;
  final Result result;

  /** Takes ownership of the tags. */
  GameRecord(Game game, Map<String, String> tags, Comments comments) {
    Result claimed = Tags.result(tags.getOrDefault(Tags.RESULT, ""));
    result = claimed.isKnown() || !game.isOver() ? claimed : Result.by(game.position().margin());
    tags.put(Tags.RESULT, result.toString());
    this.game = game;
    this.tags = tags;
    this.comments = comments;
  }

  /** Returns a record of a game, with the result that the board shows. */
  public static GameRecord of(Game game) {
    return new GameRecord(game, new LinkedHashMap<>(), Comments.NONE);
  }

  /**
   * Reads one record, or just the moves of a game of {@code kalah}.
   *
   * @throws NotationException if the text is malformed, or is not exactly one game
   * @throws IllegalRecordException if a move is illegal
   * @throws LimitExceededException if the game is too long
   */
  public static GameRecord parse(String text) {
    return parse(text, ReadOptions.defaults());
  }

  /** Reads one record as {@link #parse(String)} does, with what the caller knows about it. */
  public static GameRecord parse(String text, ReadOptions options) {
    return Transcript.parse(text, options).toRecord();
  }

  /** Returns the game. */
  public Game game() {
    return game;
  }

  /**
   * Returns the tags, such as {@code South}, {@code North} and {@code Result}, but not those that
   * give the format, rules and start.
   */
  public Map<String, String> tags() {
    return Collections.unmodifiableMap(tags);
  }

  /** Returns whether the game has ended, on the board or by a result such as a resignation. */
  public boolean isOver() {
    return result.isKnown();
  }

  /**
   * Returns who won: by the board if it is finished. Empty for a draw, or until {@link #isOver()}.
   */
  public Optional<Side> winner() {
    return (game.isOver() ? Result.by(game.position().margin()) : result).winner();
  }

  /** Returns the legal moves in ascending order; none once it {@link #isOver()}. */
  public List<Integer> legalMoves() {
    return isOver() ? List.of() : game.legalMoves();
  }

  /**
   * Returns why a side may not play a pit now, which is {@code GAME_OVER} once it {@link
   * #isOver()}; empty if it may.
   */
  public Optional<Refusal> refusal(Side side, int pit) {
    return isOver() ? Optional.of(Refusal.gameOver()) : game.refusal(side, pit);
  }

  /**
   * Returns this record after a side plays a pit.
   *
   * @throws IllegalMoveException with the {@link #refusal}, if there is one
   */
  public GameRecord play(Side side, int pit) {
    if (isOver()) {
      throw new IllegalMoveException(game.position(), pit, Refusal.gameOver());
    }
    return withGame(game.play(side, pit));
  }

  /** Returns why the game ended; empty until {@link #isOver()}. */
  public Optional<Termination> termination() {
    if (!isOver()) {
      return Optional.empty();
    }
    Termination said = Termination.read(tags, result);
    Termination offBoard = said == Termination.BOARD ? Termination.OTHER : said;
    return Optional.of(game.isOver() ? Termination.BOARD : offBoard);
  }

  /** Returns a sentence that says who won and how; empty until {@link #isOver()}. */
  public Optional<String> ending(Wording wording) {
    Side side = winner().orElse(Side.SOUTH);
    Object outcome = game.outcome().map(Object.class::cast).orElse("");
    return termination().map(how -> wording.say(endingKey(how), "side", side, "outcome", outcome));
  }

  private String endingKey(Termination how) {
    return switch (how) {
      case BOARD -> "ending.board";
      case RESIGNATION -> "ruling.resigned";
      case TIME -> "ruling.lost-on-time";
      case AGREEMENT -> "ruling.agreed-draw";
      default -> winner().isPresent() ? "ending.decided" : "ending.drawn";
    };
  }

  private Object writeReplace() {
    return new Saved(game, write());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    throw new InvalidObjectException("a record is read from its saved form");
  }

  /** A record as it is serialized. */
  private static final class Saved implements Serializable {
    private static final long serialVersionUID = 1;

    private final Ruleset rules;
    private final String text;

    /** It has what the text has not, such as leave to undo. Null in what 1.1.0 wrote. */
    private final @Nullable Game game;

    Saved(Game game, String text) {
      this.rules = game.rules();
      this.text = text;
      this.game = game;
    }

    private Object readResolve() {
      GameRecord record = parse(text, ReadOptions.defaults().withResolver(id -> rules));
      return game == null ? record : record.withGame(game);
    }
  }

  /** Returns the comments that follow this many moves; 0 gives those before the first. */
  public List<String> comments(int moves) {
    return comments.after(moves);
  }

  /**
   * Returns this record with a tag set, whatever it held. The value may be any text. Withdrawing a
   * result, by setting it to {@code *}, withdraws its {@code Termination} too.
   *
   * @throws NotationException if the name is malformed or is one that the game itself decides, or a
   *     {@code Result} is not one
   */
  public GameRecord withTag(String name, String value) {
    String tag = settable(name);
    Map<String, String> changed = new LinkedHashMap<>(tags);
    changed.put(
        tag,
        tag.equals(Tags.RESULT) ? Tags.result(value).toString() : Objects.requireNonNull(value));
    if (isOver() && tag.equals(Tags.RESULT) && !Tags.result(value).isKnown()) {
      changed.remove(Tags.TERMINATION);
    }
    return new GameRecord(game, changed, comments);
  }

  /**
   * Returns this record without a tag. Without its {@code Result}, it has the one that the board
   * shows.
   *
   * @throws NotationException if the name is malformed or is one that the game itself decides
   */
  public GameRecord withoutTag(String name) {
    String tag = settable(name);
    if (tag.equals(Tags.RESULT)) {
      return withTag(tag, "*");
    }
    Map<String, String> changed = new LinkedHashMap<>(tags);
    changed.remove(tag);
    return new GameRecord(game, changed, comments);
  }

  private static String settable(String name) {
    String tag = Tags.name(name);
    if (Tags.DERIVED.contains(tag)) {
      throw new NotationException("the " + tag + " tag comes from the game and cannot be set");
    }
    return tag;
  }

  /**
   * Returns this record with a comment, of any text, after this many moves.
   *
   * @throws IndexOutOfBoundsException unless that is 0 to the number of moves
   */
  public GameRecord withComment(int moves, String text) {
    if (moves < 0 || moves > game.moveCount()) {
      throw new IndexOutOfBoundsException(
          "no comment can follow " + moves + " moves: the game has " + game.moveCount());
    }
    Comments changed = comments.with(moves, Objects.requireNonNull(text));
    return new GameRecord(game, new LinkedHashMap<>(tags), changed);
  }

  /**
   * Returns this record for a game that has gone on or gone back. Comments on the moves they share
   * stay. Claims about the ending go, as they should when a move is taken back or replaced.
   *
   * @throws MancalaException if this one {@link #isOver()} and the other adds moves to it or, after
   *     a result off the board, does anything but take moves back; to withdraw such a result,
   *     remove the {@code Result} tag
   */
  public GameRecord withGame(Game other) {
    if (other.equals(game)) {
      return new GameRecord(other, new LinkedHashMap<>(tags), comments);
    }
    int shared = game.sharedMoves(other);
    boolean sameStart = other.positionAt(0).equals(game.positionAt(0));
    boolean goesBack = sameStart && shared == other.moveCount();
    // A result on the board goes with the moves that gave it; one off the board is never replayed.
    if (game.isOver() ? sameStart && shared == game.moveCount() : !goesBack) {
      requireOpen();
    }
    Map<String, String> kept = new LinkedHashMap<>(tags);
    kept.keySet().removeAll(Tags.ENDING);
    return new GameRecord(other, kept, comments.upTo(shared));
  }

  /**
   * Returns this record with its last move taken back, and so any result withdrawn.
   *
   * @throws TakeBackException unless its game {@link Game#canUndo()}
   */
  public GameRecord undo() {
    return withGame(game.undo());
  }

  /**
   * Returns this record as resigned by a side.
   *
   * @throws MancalaException if it {@link #isOver()}
   */
  public GameRecord resignedBy(Side loser) {
    return ended(lossOf(loser), Termination.RESIGNATION);
  }

  /**
   * Returns this record as lost on time by a side.
   *
   * @throws MancalaException if it {@link #isOver()}
   */
  public GameRecord lostOnTimeBy(Side loser) {
    return ended(lossOf(loser), Termination.TIME);
  }

  /**
   * Returns this record as drawn by agreement.
   *
   * @throws MancalaException if it {@link #isOver()}
   */
  public GameRecord agreedDrawn() {
    return ended(Result.DRAW, Termination.AGREEMENT);
  }

  /**
   * Returns the text to save.
   *
   * @throws LimitExceededException if it would pass a limit, and so could not be read back
   */
  public String write() {
    String text = toString();
    if (game.moveCount() > MAX_MOVES || text.length() > MAX_LENGTH) {
      throw new LimitExceededException(
          String.format(
              "a record is limited to %s moves and %s characters; this one has %s and %s",
              MAX_MOVES, MAX_LENGTH, game.moveCount(), text.length()));
    }
    return text;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameRecord that
        && game.equals(that.game)
        && tags.equals(that.tags)
        && comments.byMove().equals(that.comments.byMove());
  }

  @Override
  public int hashCode() {
    return Objects.hash(game, tags);
  }

  /** Returns the text of {@link #write()}, whatever its length. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(Tags.write(allTags()));
    List<String> words = new ArrayList<>();
    List<Move> moves = game.moves();
    for (int played = 0; played <= moves.size(); played++) {
      comments.after(played).forEach(comment -> words.add("{" + Tags.escape(comment, '}') + "}"));
      words.add(played < moves.size() ? moves.get(played).toString() : result.verdict().toString());
    }
    int width = LINE_WIDTH;
    for (String word : words) {
      boolean wraps = width + 1 + word.length() > LINE_WIDTH;
      text.append(wraps ? '\n' : ' ').append(word);
      width = (wraps ? 0 : width + 1) + word.length();
    }
    return text.append('\n').toString();
  }

  /** Returns the tags as they are written, those that come from the game among them. */
  Map<String, String> allTags() {
    Map<String, String> all = new LinkedHashMap<>();
    all.put(Tags.FORMAT, Tags.VERSION);
    all.put(Tags.RULES, game.rules().id());
    if (!game.positionAt(0).equals(game.rules().start())) {
      all.put(Tags.START, game.positionAt(0).toString());
    }
    all.putAll(tags);
    all.remove(Tags.RESULT);
    all.put(Tags.RESULT, result.toString());
    return all;
  }

  private static Result lossOf(Side loser) {
    return loser.opponent() == Side.SOUTH ? Result.SOUTH_WINS : Result.NORTH_WINS;
  }

  private GameRecord ended(Result by, Termination how) {
    requireOpen();
    return withTag(Tags.RESULT, by.toString()).withTag(Tags.TERMINATION, how.word);
  }

  private void requireOpen() {
    if (isOver()) {
      throw new MancalaException("the game is already over, with the result " + result);
    }
  }
}
