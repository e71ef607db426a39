package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Message;
import io.mancala.Outcome;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.Fault;
import io.mancala.notation.Replay;
import io.mancala.notation.Series;
import io.mancala.notation.Termination;
import io.mancala.notation.Transcript;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The referee's judgement of a written game. Immutable and safe across threads. */
public final class Ruling extends ValueObject implements Message {
  /** How the game stands. */
  public enum Status {
    /** Played to its end. */
    FINISHED,
    /** Legal so far, with no result. */
    UNFINISHED,
    /** Won on an unfinished board, and not said to be on time. */
    RESIGNED,
    /** Lost on the clock, on an unfinished board. */
    LOST_ON_TIME,
    /** Drawn on an unfinished board. */
    AGREED_DRAW,
    /** Decided on an unfinished board in another way, such as forfeit or adjudication. */
    DECIDED_OTHERWISE,
    /** A move breaks the rules. */
    ILLEGAL_MOVE,
    /** The moves are legal, but do not lead to the claimed result or final position. */
    WRONG_CLAIM
  }

  private final Transcript transcript;
  private final Claims claims;
  private final Replay replay;
  private final Status status;
  private final List<Variant> variants;
  private final boolean rightIfNorthStarts;
  private final @Nullable Mismatch mismatch;

  /** The other notations and games in which a game that is not upheld would be. */
  private final List<Message> otherReadings = new ArrayList<>();

  /** Why this round of a series does not follow the one before it. */
  private final @Nullable Message gap;

  private Ruling(Transcript transcript, @Nullable Message gap) {
    super(transcript, gap);
    this.gap = gap;
    this.transcript = transcript;
    claims = new Claims(transcript);
    replay = transcript.replay();
    status =
        replay.fault().isPresent()
            ? Status.ILLEGAL_MOVE
            : gap != null ? Status.WRONG_CLAIM : claims.status(replay.game());
    // Rules under which a finished game merely goes on do not make its claimed winner right.
    boolean mustFinish = status == Status.WRONG_CLAIM && claims.board == null;
    Predicate<Game> upholds =
        game -> gap == null && claims.hold(game) && (!mustFinish || game.isOver());

    if (!isUpheld()) {
      otherReadings.addAll(OtherReadings.games(transcript, claims, upholds));
      // Another game that fits as it is makes a mixture of house rules far-fetched.
      variants =
          Variant.nearest(transcript, otherReadings.isEmpty() ? Integer.MAX_VALUE : 1, upholds);
      otherReadings.addAll(OtherReadings.notations(transcript, upholds));
    } else if (claims.termination == Termination.UNSTATED
        && claims.result.isKnown()
        && !replay.game().isOver()) {
      variants = Variant.nearest(transcript, 1, game -> claims.status(game) == Status.FINISHED);
    } else {
      variants = List.of();
    }
    Position start = transcript.start();
    rightIfNorthStarts =
        !isUpheld()
            && start.equals(transcript.rules().start())
            && Variant.passes(transcript.replay(start.mirrored()), upholds);
    mismatch =
        status == Status.WRONG_CLAIM && claims.board != null && !claims.boardHolds(replay.game())
            ? new Mismatch(claims.board, replay.game())
            : null;
  }

  /**
   * Judges a game: its moves, then what its {@code Result} and {@code Final} tags claim.
   *
   * @throws MancalaException if the claimed final position is malformed
   */
  public static Ruling on(Transcript transcript) {
    return new Ruling(transcript, null);
  }

  /**
   * Judges a game that follows another in a file. If it is marked as a later round of a {@link
   * Series}, it also claims to start as that one left it.
   */
  public static Ruling on(Transcript transcript, Transcript before) {
    return new Ruling(transcript, Series.gap(before, transcript).orElse(null));
  }

  /** Returns how the game stands. */
  public Status status() {
    return status;
  }

  /** Returns whether every move is legal and every claim true. */
  public boolean isUpheld() {
    return status != Status.ILLEGAL_MOVE && status != Status.WRONG_CLAIM;
  }

  /**
   * Returns the game as far as it is legal. Its legal moves are those that were open in place of
   * the fault.
   */
  public Game game() {
    return replay.game();
  }

  /** Returns the first illegal move, if there is one. */
  public Optional<Fault> fault() {
    return replay.fault();
  }

  /** Returns how the claimed final position is wrong, if the moves are legal and it is. */
  public Optional<Mismatch> mismatch() {
    return Optional.ofNullable(mismatch);
  }

  /**
   * Returns the tags whose claims the moves belie: {@code Result}, {@code Final}, both or neither.
   */
  public List<String> falseTags() {
    return List.of(
        Stream.of(claims.resultHolds(game()) ? "" : "Result", mismatch == null ? "" : "Final")
            .filter(tag -> status == Status.WRONG_CLAIM && !tag.isEmpty())
            .toArray(String[]::new));
  }

  /** Returns the judgement in English. */
  public String message() {
    return message(Wording.english());
  }

  /** Returns the judgement in a wording. */
  public String message(Wording wording) {
    Game game = replay.game();
    String key = "ruling." + UserText.code(status);
    Side winner = claims.result.winner().orElse(Side.SOUTH);
    if (claims.isStopped(game)
        && (status == Status.AGREED_DRAW || status == Status.DECIDED_OTHERWISE)) {
      String stopped = status == Status.AGREED_DRAW ? "ruling.stopped.draw" : "ruling.stopped";
      return wording.say(stopped, "side", winner, "score", claims.result);
    }
    return switch (status) {
      case FINISHED -> ending(wording) + claims.whichScore(game, wording);
      case UNFINISHED -> {
        boolean isSame = game.moveCount() == 0 && claims.board != null;
        yield wording.say(
            isSame ? "ruling.same" : key, "moves", game.moveCount(), "side", game.toMove());
      }
      case RESIGNED ->
          wording.say(
              claims.termination == Termination.UNSTATED ? key + ".unstated" : key, "side", winner);
      case LOST_ON_TIME, AGREED_DRAW -> wording.say(key, "side", winner);
      case DECIDED_OTHERWISE -> {
        String text = UserText.quote(transcript.tags().getOrDefault("Termination", ""));
        boolean isWon = claims.result.winner().isPresent();
        yield wording.say(isWon ? key : key + ".draw", "side", winner, "text", text);
      }
      case WRONG_CLAIM ->
          Stream.concat(Stream.of(gap).filter(Objects::nonNull), claims.objections(game).stream())
              .map(objection -> objection.toString(wording))
              .collect(Collectors.joining(" "));
      case ILLEGAL_MOVE -> {
        Fault fault = replay.fault().get();
        yield wording.say(
            game.isOver() ? key + ".over" : key,
            "n",
            fault.moveNumber(),
            "text",
            UserText.quote(fault.text()),
            "line",
            fault.line(),
            "column",
            fault.column(),
            "cause",
            fault.message(wording),
            "citation",
            transcript.rules().cite(fault.clause(), wording),
            "legal",
            Standing.legalMoves(game.position()));
      }
    };
  }

  private String ending(Wording wording) {
    Outcome outcome = game().outcome().get();
    Clause clause = outcome.clause();
    String citation = transcript.rules().cite(clause, wording);
    return wording.say(
        "ruling.finished", "outcome", outcome, "clause", clause, "citation", citation);
  }

  private static String endOfSeries(Result result, Wording wording) {
    Optional<Side> winner = result.winner();
    return winner.isPresent()
        ? wording.say("series.won", "side", winner.get())
        : wording.say("series.drawn");
  }

  /**
   * Returns what a person should know before trusting the judgement: the {@link Transcript#notes},
   * and likely causes of a game that is not upheld. A clean input has none.
   */
  public List<String> notes() {
    return notes(Wording.english());
  }

  /** Returns the notes in a wording. */
  public List<String> notes(Wording wording) {
    List<String> notes = new ArrayList<>(transcript.notes(wording));
    if (rightIfNorthStarts) {
      notes.add(
          wording.say(
              status == Status.ILLEGAL_MOVE ? "note.north-starts" : "note.north-starts.claim"));
    }
    otherReadings.forEach(reading -> notes.add(reading.toString(wording)));
    if (!isUpheld()) {
      OtherReadings.loneSeed(game(), variants).ifPresent(note -> notes.add(note.toString(wording)));
    }
    return Collections.unmodifiableList(notes);
  }

  /**
   * Returns the nearest rules under which a game that is not upheld would be. For a result on an
   * unfinished board, they are those under which the board itself gives that result.
   */
  public List<Variant> alternatives() {
    return variants;
  }

  /** Returns the message, any mismatch, and a line for each alternative and each note. */
  @Override
  public String toString(Wording wording) {
    String key =
        status == Status.ILLEGAL_MOVE
            ? "ruling.legal-if"
            : status == Status.WRONG_CLAIM ? "ruling.right-if" : "ruling.ends-if";
    List<String> lines = new ArrayList<>(List.of(message(wording)));
    if (status == Status.ILLEGAL_MOVE && game().isOver()) {
      lines.add(ending(wording));
    }
    if (status == Status.FINISHED) {
      game().nextRound().ifPresent(next -> lines.add(wording.say("series.next", "position", next)));
      game().seriesResult().ifPresent(result -> lines.add(endOfSeries(result, wording)));
    }
    if (mismatch != null) {
      lines.add(mismatch.toString(wording));
    }
    for (Variant variant : variants) {
      lines.add(wording.say(key, "variant", variant.toString(wording), "rules", variant.ruleset()));
    }
    notes(wording).forEach(note -> lines.add(wording.say("ruling.note", "note", note)));
    return String.join("\n", lines);
  }
}
