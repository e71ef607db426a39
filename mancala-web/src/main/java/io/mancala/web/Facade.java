package io.mancala.web;

import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import io.mancala.notation.Notation;
import io.mancala.notation.ReadOptions;
import io.mancala.notation.Series;
import io.mancala.notation.Transcript;
import io.mancala.referee.Ruling;
import io.mancala.referee.Standing;
import io.mancala.render.View;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Tutor;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The module's exports, which {@code package/core.ts} types. Each gives a {@link Reply}. A game is
 * the handle of a record, and words are that of a wording. An empty string, or a limit of 0, is an
 * argument left out.
 */
public final class Facade {
  /** Is told the share of a review that is done. */
  @JSFunctor
  public interface Progress extends JSObject {
    void report(double share);
  }

  private Facade() {}

  @JSExport
  public static @Nullable JSObject words(String language, String[] keysAndTexts, boolean counts) {
    return Reply.to(
        () -> {
          Wording wording = Wording.of(new Locale(language));
          for (int at = 0; at < keysAndTexts.length; at += 2) {
            wording = wording.with(keysAndTexts[at], keysAndTexts[at + 1]);
          }
          return counts ? wording : wording.withoutCounts();
        });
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
    return Reply.to(() -> Transcript.parse(text, options(rules, notation)).toRecord());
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
    return on(game, record -> record.play(side(record, side), pit));
  }

  @JSExport
  public static @Nullable JSObject refusal(Object game, int pit, String side, Object words) {
    return on(
        game, record -> record.refusal(side(record, side), pit).map(view(words)::of).orElse(null));
  }

  @JSExport
  public static @Nullable JSObject preview(Object game, int pit, Object words) {
    return on(
        game,
        record ->
            view(words).of(record.play(side(record, ""), pit).game().lastMove().orElseThrow()));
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
            side.isEmpty()
                ? record.game().canUndo()
                : record.game().canUndoTo(named(Side.values(), side)));
  }

  @JSExport
  public static @Nullable JSObject undo(Object game, String side) {
    return on(
        game,
        record ->
            record.withGame(
                side.isEmpty()
                    ? record.game().undo()
                    : record.game().undoTo(named(Side.values(), side))));
  }

  @JSExport
  public static @Nullable JSObject forStudy(Object game) {
    return on(game, record -> record.withGame(record.game().forStudy()));
  }

  @JSExport
  public static @Nullable JSObject resign(Object game, String side) {
    return on(game, record -> record.resignedBy(named(Side.values(), side)));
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
  public static @Nullable JSObject referee(
      String text, String rules, String notation, Object words) {
    return Reply.to(
        () -> {
          Transcript written = Transcript.parse(text, options(rules, notation));
          return ruled(Ruling.on(written), written.legalPart(), words);
        });
  }

  @JSExport
  public static @Nullable JSObject positionText(
      String board, String toMove, String rules, String notation) {
    return Reply.to(
        () ->
            options(rules, notation)
                .readBoard(board)
                .withToMove(named(Side.values(), toMove))
                .toString());
  }

  @JSExport
  public static @Nullable JSObject standings(
      String board, String rules, String notation, Object words) {
    return Reply.to(
        () -> Standing.of(board, options(rules, notation)).stream().map(view(words)::of).toList());
  }

  @JSExport
  public static @Nullable JSObject findMoves(
      String before, String after, String rules, String notation, Object words) {
    return Reply.to(
        () ->
            Standing.rulingsBetween(before, after, options(rules, notation)).stream()
                .map(ruling -> ruled(ruling, GameRecord.of(ruling.game()), words))
                .toList());
  }

  @JSExport
  public static @Nullable JSObject botMove(
      Object game, int strength, int seed, int millis, int nodes) {
    return on(
        game,
        record -> Bot.ofStrength(strength, seed).chooseMove(record.game(), budget(millis, nodes)));
  }

  @JSExport
  public static @Nullable JSObject hint(Object game, int millis, int nodes, Object words) {
    return on(game, record -> view(words).of(tutor(millis, nodes).hint(record.game())));
  }

  @JSExport
  public static @Nullable JSObject review(
      Object game, int millis, int nodes, Object words, Progress progress) {
    return on(
        game,
        record -> view(words).of(tutor(millis, nodes).review(record.game(), progress::report)));
  }

  @JSExport
  public static @Nullable JSObject puzzles(
      String id, String name, int difficulty, int count, int seed, Object words) {
    return Reply.to(
        () -> {
          Ruleset rules = Rulesets.parse(id);
          Puzzle.Theme theme = named(Puzzle.Theme.values(), name);
          return theme == Puzzle.Theme.WIN_THE_ENDING && !Solver.accepts(rules)
              ? List.of()
              : Tutor.create().puzzles(rules, theme, difficulty, count, seed).stream()
                  .map(view(words)::of)
                  .toList();
        });
  }

  private static @Nullable JSObject on(Object game, Function<GameRecord, @Nullable Object> call) {
    return Reply.to(() -> call.apply((GameRecord) game));
  }

  private static View view(Object words) {
    return View.in((Wording) words);
  }

  private static Map<String, @Nullable Object> ruled(Ruling ruling, GameRecord game, Object words) {
    Map<String, @Nullable Object> view = view(words).of(ruling);
    view.put("game", game);
    return view;
  }

  private static ReadOptions options(String rules, String notation) {
    ReadOptions options =
        rules.isEmpty()
            ? ReadOptions.defaults()
            : ReadOptions.defaults().withRules(Rulesets.parse(rules));
    return notation.isEmpty() ? options : options.withNotation(Notation.parse(notation));
  }

  /** With no side named, it is the one to move; in a finished game, either is refused alike. */
  private static Side side(GameRecord record, String side) {
    return !side.isEmpty()
        ? named(Side.values(), side)
        : record.game().position().isToMove(Side.NORTH) ? Side.NORTH : Side.SOUTH;
  }

  private static <E extends Enum<E>> E named(E[] constants, String name) {
    List<String> names = Arrays.stream(constants).map(Reply::code).toList();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(name + " is not one of " + names);
    }
    return constants[names.indexOf(name)];
  }

  private static Budget budget(int millis, int nodes) {
    Budget budget = nodes == 0 ? Budget.unlimited() : Budget.ofNodes(nodes);
    return millis == 0 ? budget : budget.withTime(Duration.ofMillis(millis));
  }

  private static Tutor tutor(int millis, int nodes) {
    return millis == 0 && nodes == 0
        ? Tutor.create()
        : Tutor.create().withBudget(budget(millis, nodes));
  }
}
