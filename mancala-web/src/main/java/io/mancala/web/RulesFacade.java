package io.mancala.web;

import static io.mancala.web.Given.view;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Result;
import io.mancala.Ruleset;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.RecordReader;
import io.mancala.notation.Series;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import io.mancala.referee.Standing;
import io.mancala.rules.Rulesets;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * Rules, records and rulings, which {@code package/core.ts} types. They are compiled to plain
 * JavaScript. Each gives a {@link Reply}. A game is the handle of a record, and words are that of a
 * wording. An empty string is an argument left out.
 */
public final class RulesFacade {
  private RulesFacade() {}

  @JSExport
  public static void connect(Host host) {
    Bundles.connect(host);
  }

  @JSExport
  public static @Nullable JSObject words(
      String language, String[] keysAndTexts, boolean counts, String you) {
    return Reply.to(() -> Given.wording(language, keysAndTexts, counts, you));
  }

  @JSExport
  public static @Nullable JSObject say(Object words, String key, String[] namesAndValues) {
    return Reply.to(() -> ((Wording) words).say(key, (Object[]) namesAndValues));
  }

  @JSExport
  public static @Nullable JSObject hasText(Object words, String key) {
    return Reply.to(() -> ((Wording) words).keys().contains(key));
  }

  @JSExport
  public static @Nullable JSObject constants() {
    return Reply.to(
        () ->
            Map.of(
                "presets", Rulesets.presets().stream().map(Ruleset::id).toList(),
                "notations", List.of(Notation.values()),
                "maxStrength", Bot.MAX_STRENGTH,
                "clockwise", Move.clockwise(0)));
  }

  @JSExport
  public static @Nullable JSObject rules(String id, Object words) {
    return Reply.to(() -> view(words).of(Rulesets.parse(id)));
  }

  @JSExport
  public static @Nullable JSObject withOption(String id, String option, String value) {
    return Reply.to(
        () -> {
          Ruleset rules = Rulesets.parse(id);
          return Rulesets.options(rules).stream()
              .filter(each -> each.id().equals(option))
              .findFirst()
              .orElseThrow(
                  () ->
                      new NotationException(
                          NotationException.Code.BAD_RULES, id + " has no option " + option))
              .set(rules, value)
              .id();
        });
  }

  @JSExport
  public static @Nullable JSObject start(String id, String position) {
    return Reply.to(
        () -> {
          Ruleset rules = Rulesets.parse(id);
          return GameRecord.of(
              Game.from(position.isEmpty() ? rules.start() : Position.parse(rules, position)));
        });
  }

  @JSExport
  public static @Nullable JSObject parse(String text, String rules, String notation) {
    return Reply.to(() -> Transcript.parse(text, Given.options(rules, notation)).toRecord());
  }

  @JSExport
  public static @Nullable JSObject write(Object game) {
    return on(game, GameRecord::write);
  }

  @JSExport
  public static @Nullable JSObject describe(Object game, Object words) {
    return on(game, view(words)::of);
  }

  @JSExport
  public static @Nullable JSObject play(Object game, int pit, String side) {
    return on(game, record -> record.play(Given.mover(record, side), pit));
  }

  @JSExport
  public static @Nullable JSObject refusal(Object game, int pit, String side, Object words) {
    return on(
        game,
        record -> record.refusal(Given.mover(record, side), pit).map(view(words)::of).orElse(null));
  }

  @JSExport
  public static @Nullable JSObject preview(Object game, int pit, Object words) {
    return on(
        game,
        record ->
            view(words)
                .of(record.play(Given.mover(record, ""), pit).game().lastMove().orElseThrow()));
  }

  @JSExport
  public static @Nullable JSObject otherReadings(Object game, int pit, Object words) {
    return on(game, record -> view(words).otherReadings(record.game().preview(pit)));
  }

  @JSExport
  public static @Nullable JSObject canUndo(Object game, String side) {
    return on(
        game,
        record ->
            side.isEmpty() ? record.game().canUndo() : record.game().canUndoTo(Given.side(side)));
  }

  @JSExport
  public static @Nullable JSObject undo(Object game, String side) {
    return on(
        game,
        record ->
            record.withGame(
                side.isEmpty() ? record.game().undo() : record.game().undoTo(Given.side(side))));
  }

  @JSExport
  public static @Nullable JSObject forStudy(Object game) {
    return on(game, record -> record.withGame(record.game().forStudy()));
  }

  @JSExport
  public static @Nullable JSObject resign(Object game, String side) {
    return on(game, record -> record.resignedBy(Given.side(side)));
  }

  @JSExport
  public static @Nullable JSObject nextRound(Object game) {
    return on(
        game,
        record -> {
          Series series = Series.of(record);
          return series.hasNext() ? series.next().current() : null;
        });
  }

  @JSExport
  public static @Nullable JSObject withTag(Object game, String name, @Nullable String value) {
    return on(
        game, record -> value == null ? record.withoutTag(name) : record.withTag(name, value));
  }

  @JSExport
  public static @Nullable JSObject rulesOf(Object game) {
    return on(game, record -> record.game().rules().id());
  }

  @JSExport
  public static @Nullable JSObject position(Object game) {
    return on(game, record -> record.game().position());
  }

  @JSExport
  public static @Nullable JSObject counts(Object game) {
    return on(game, record -> Arrays.stream(record.game().position().counts()).boxed().toList());
  }

  @JSExport
  public static @Nullable JSObject toMove(Object game) {
    return on(game, record -> record.isOver() ? null : Reply.code(record.game().toMove()));
  }

  @JSExport
  public static @Nullable JSObject legalPits(Object game) {
    return on(game, GameRecord::legalMoves);
  }

  @JSExport
  public static @Nullable JSObject tags(Object game) {
    return on(game, GameRecord::tags);
  }

  @JSExport
  public static @Nullable JSObject moves(Object game) {
    return on(
        game,
        record ->
            record.game().moves().stream()
                .map(
                    move ->
                        Map.of(
                            "side", Reply.code(move.side()),
                            "pit", move.pit(),
                            "captured", move.captured(),
                            "again", move.earnsExtraMove()))
                .toList());
  }

  @JSExport
  public static @Nullable JSObject at(Object game, int moves) {
    return on(
        game,
        record -> {
          Game whole = record.game();
          if (moves > whole.moveCount()) {
            throw new IllegalArgumentException(
                "the game has " + whole.moveCount() + " moves, not " + moves);
          }
          Game part = Game.from(whole.positionAt(0));
          for (Move move : whole.moves().subList(0, moves)) {
            part = part.play(move.pit());
          }
          GameRecord then = record.withGame(part);
          return then.isOver() && !part.isOver() ? reopened(then) : then;
        });
  }

  /** Returns a record as it was before it ended off the board, as by resignation. */
  private static GameRecord reopened(GameRecord ended) {
    GameRecord open = GameRecord.of(ended.game());
    for (Map.Entry<String, String> tag : ended.tags().entrySet()) {
      if (!List.of("Result", "Termination").contains(tag.getKey())) {
        open = open.withTag(tag.getKey(), tag.getValue());
      }
    }
    for (int moves = 0; moves <= ended.game().moveCount(); moves++) {
      for (String comment : ended.comments(moves)) {
        open = open.withComment(moves, comment);
      }
    }
    return open;
  }

  @JSExport
  public static @Nullable JSObject seriesOf(Object game) {
    return on(game, Series::of);
  }

  @JSExport
  public static @Nullable JSObject parseSeries(String text) {
    return Reply.to(() -> Series.parse(text));
  }

  @JSExport
  public static @Nullable JSObject writeSeries(Object series) {
    return Reply.to(((Series) series)::write);
  }

  @JSExport
  public static @Nullable JSObject rounds(Object series) {
    return Reply.to(((Series) series)::rounds);
  }

  @JSExport
  public static @Nullable JSObject withRound(Object series, Object game) {
    return on(game, ((Series) series)::with);
  }

  @JSExport
  public static @Nullable JSObject hasNext(Object series) {
    return Reply.to(((Series) series)::hasNext);
  }

  @JSExport
  public static @Nullable JSObject next(Object series) {
    return Reply.to(((Series) series)::next);
  }

  @JSExport
  public static @Nullable JSObject seriesWinner(Object series) {
    return Reply.to(
        () -> {
          Result result = ((Series) series).result();
          return result.equals(Result.UNKNOWN)
              ? null
              : result.winner().map(Reply::code).orElse("draw");
        });
  }

  @JSExport
  public static @Nullable JSObject referee(
      String text, String rules, String notation, Object words) {
    return Reply.to(
        () -> ruled(Transcript.parse(text, Given.options(rules, notation)), null, words));
  }

  @JSExport
  public static @Nullable JSObject refereeAll(
      String text, String rules, String notation, Object words) {
    return Reply.to(
        () -> {
          List<Object> rulings = new ArrayList<>();
          Transcript before = null;
          for (Transcript written :
              RecordReader.of(new StringReader(text), Given.options(rules, notation))) {
            rulings.add(ruled(written, before, words));
            before = written;
          }
          return rulings;
        });
  }

  /** Only a written game can hold an illegal move, so the moves are handed over as one. */
  @JSExport
  public static @Nullable JSObject judge(Object game, String moves, Object words) {
    return on(
        game,
        record -> {
          ReadOptions options =
              ReadOptions.defaults()
                  .withRules(record.game().rules())
                  .withStart(record.game().position().toString());
          return ruled(Transcript.parse(moves + " *", options), null, words);
        });
  }

  @JSExport
  public static @Nullable JSObject positionText(
      String board, String toMove, String rules, String notation) {
    return Reply.to(
        () -> Given.options(rules, notation).readBoard(board).withToMove(Given.side(toMove)));
  }

  @JSExport
  public static @Nullable JSObject standings(
      String board, String rules, String notation, Object words) {
    return Reply.to(
        () ->
            Standing.of(board, Given.options(rules, notation)).stream()
                .map(view(words)::of)
                .toList());
  }

  private static @Nullable JSObject on(Object game, Function<GameRecord, @Nullable Object> call) {
    return Reply.to(() -> call.apply((GameRecord) game));
  }

  private static Map<String, @Nullable Object> ruled(
      Transcript written, @Nullable Transcript before, Object words) {
    Map<String, @Nullable Object> view =
        view(words).of(before == null ? Ruling.on(written) : Ruling.on(written, before));
    view.put("game", written.legalPart());
    return view;
  }
}
