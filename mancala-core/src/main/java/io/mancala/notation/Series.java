package io.mancala.notation;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.Message;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.dialects.Tags;
import io.mancala.notation.reading.Comments;
import io.mancala.text.UserText;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The rounds of a game such as Congkak, of which the last is being played. Under rules that have no
 * {@link Ruleset#rounds()}, it is just one game. Immutable and safe across threads.
 *
 * <pre>{@code
 * series = series.with(series.current().play(side, pit));
 * if (series.hasNext()) series = series.next();
 * }</pre>
 */
public final class Series extends ValueObject {
  private final List<GameRecord> rounds;

  private Series(List<GameRecord> rounds) {
    super(rounds);
    this.rounds = rounds;
  }

  /**
   * Starts a series with its first round. If the rules have rounds, a {@code SeriesRound} tag
   * numbers each.
   */
  public static Series of(GameRecord first) {
    boolean needsNumber =
        first.game().rules().rounds().isPresent() && !first.tags().containsKey(Tags.SERIES_ROUND);
    return new Series(List.of(needsNumber ? first.withTag(Tags.SERIES_ROUND, "1") : first));
  }

  /** Reads what {@link #write()} gave, as {@link #read} does. */
  public static Series parse(String text) {
    return read(RecordReader.of(new StringReader(text), ReadOptions.defaults()));
  }

  /**
   * Reads one series, or one game, from a {@link RecordReader} or any other games.
   *
   * @throws MancalaException if a round cannot be read or is illegal, or does not follow the last
   */
  public static Series read(Iterator<Transcript> file) {
    if (!file.hasNext()) {
      throw new NotationException(
          NotationException.Code.NOT_ONE_GAME, "there is no game: no tag and no move was found");
    }
    Transcript last = file.next();
    List<GameRecord> rounds = new ArrayList<>(of(last.toRecord()).rounds);
    while (file.hasNext()) {
      Transcript round = file.next();
      if (number(round.tags()) < 2) {
        throw new NotationException(
                NotationException.Code.NOT_ONE_GAME,
                "expected one game or series, but another begins")
            .at(round.line(), 1);
      }
      String gap = gap(last, round).map(why -> why.toString(Wording.english())).orElse(null);
      if (gap != null) {
        throw new NotationException(NotationException.Code.CONTRADICTION, gap).at(round.line(), 1);
      }
      rounds.add(round.toRecord());
      last = round;
    }
    return new Series(List.copyOf(rounds));
  }

  /**
   * Says why a game, which is marked as a later round of a series, cannot follow the one before it.
   * It is empty if it can, or is not so marked.
   *
   * @throws NotationException if a round's number is malformed
   */
  public static Optional<Message> gap(Transcript before, Transcript round) {
    int number = number(round.tags());
    if (number < 2) {
      return Optional.empty();
    }
    Position due = before.replay().game().nextRound().orElse(null);
    if (number(before.tags()) != number - 1) {
      return Optional.of(Message.of("series.no-round", "n", number, "last", number - 1));
    }
    if (due == null) {
      return Optional.of(Message.of("series.no-next", "n", number));
    }
    return due.equals(round.start())
        ? Optional.empty()
        : Optional.of(
            Message.of("series.wrong-start", "n", number, "start", round.start(), "due", due));
  }

  /** Returns the number that some tags give a round; 0 if they give none. */
  private static int number(Map<String, String> tags) {
    String text = tags.getOrDefault(Tags.SERIES_ROUND, "0");
    int number = UserText.number(UserText.fold(text));
    if (number < 0) {
      throw new NotationException(
          NotationException.Code.BAD_TAG,
          Tags.SERIES_ROUND + " tag: " + UserText.quote(text) + " is not a number");
    }
    return number;
  }

  /** Returns the rounds so far. */
  public List<GameRecord> rounds() {
    return rounds;
  }

  /** Returns the last of them. */
  public GameRecord current() {
    return rounds.get(rounds.size() - 1);
  }

  /**
   * Returns this series with its current round played on, taken back or tagged.
   *
   * @throws IllegalArgumentException if that record has another start
   */
  public Series with(GameRecord current) {
    if (!current.game().positionAt(0).equals(current().game().positionAt(0))) {
      throw new IllegalArgumentException("that record does not start where the current round does");
    }
    String number = current().tags().get(Tags.SERIES_ROUND);
    return followedBy(
        rounds.size() - 1, number == null ? current : current.withTag(Tags.SERIES_ROUND, number));
  }

  private Series followedBy(int kept, GameRecord last) {
    List<GameRecord> all = new ArrayList<>(rounds.subList(0, kept));
    all.add(last);
    return new Series(List.copyOf(all));
  }

  /** Returns whether the current round is finished, and another follows it. */
  public boolean hasNext() {
    return current().game().nextRound().isPresent();
  }

  /**
   * Returns this series with its next round begun. It has the last one's tags, but for its result.
   *
   * @throws IllegalStateException unless it {@link #hasNext()}
   */
  public Series next() {
    Position start =
        current()
            .game()
            .nextRound()
            .orElseThrow(() -> new IllegalStateException("no round follows this one"));
    Map<String, String> tags = new LinkedHashMap<>(current().tags());
    tags.keySet().removeAll(Tags.ENDING);
    tags.put(Tags.SERIES_ROUND, Integer.toString(number(tags) + 1));
    return followedBy(rounds.size(), new GameRecord(Game.from(start), tags, Comments.NONE));
  }

  /**
   * Returns who has won. A round that ends off the board, as by resignation, ends the series too.
   */
  public Result result() {
    GameRecord last = current();
    Result ofRound =
        last.game().isOver() ? Result.by(last.game().position().margin()) : last.result.verdict();
    return hasNext() ? Result.UNKNOWN : last.game().seriesResult().orElse(ofRound);
  }

  /** Returns the text to save: the record of each round, with a blank line between them. */
  public String write() {
    return rounds.stream().map(GameRecord::write).collect(Collectors.joining("\n"));
  }
}
