package io.mancala.web;

import static io.mancala.web.Given.view;

import io.mancala.Game;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.Wording;
import io.mancala.bot.Bot;
import io.mancala.notation.GameRecord;
import io.mancala.referee.Ruling;
import io.mancala.referee.Standing;
import io.mancala.render.View;
import io.mancala.rules.Rulesets;
import io.mancala.solver.Budget;
import io.mancala.solver.Solver;
import io.mancala.tutor.Lesson;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Review;
import io.mancala.tutor.Tutor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * The searches, which {@code package/search/jobs.ts} types. They are compiled both to WebAssembly
 * and to JavaScript. Each gives a {@link Reply}. A game comes from another thread, so it is a
 * record's text. An empty string, or a limit of 0, is an argument left out.
 */
public final class SearchFacade {
  /** Is told the share of a review that is done. */
  @JSFunctor
  public interface Progress extends JSObject {
    void report(double share);
  }

  private SearchFacade() {}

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
  public static @Nullable JSObject findMoves(
      String before, String after, String rules, String notation, Object words) {
    return Reply.to(
        () ->
            Standing.rulingsBetween(before, after, Given.options(rules, notation)).stream()
                .map(ruling -> withRecord(ruling, words))
                .toList());
  }

  @JSExport
  public static @Nullable JSObject botMove(
      String record, int strength, int seed, int millis, int nodes) {
    return on(
        record, game -> Bot.ofStrength(strength, seed).chooseMove(game, budget(millis, nodes)));
  }

  @JSExport
  public static @Nullable JSObject hint(String record, int millis, int nodes, Object words) {
    return on(record, game -> view(words).of(tutor(millis, nodes).hint(game)));
  }

  @JSExport
  public static @Nullable JSObject consider(
      String record, int pit, int millis, int nodes, Object words) {
    return on(record, game -> view(words).of(tutor(millis, nodes).consider(game, pit)));
  }

  @JSExport
  public static @Nullable JSObject review(
      String record, String side, int millis, int nodes, Object words, Progress progress) {
    return on(
        record,
        game -> {
          Side reader = side.isEmpty() ? null : Given.side(side);
          Review review = tutor(millis, nodes).review(game, progress::report);
          return view(words).of(reader == null ? review : review.forSide(reader));
        });
  }

  @JSExport
  public static @Nullable JSObject values(String record, int millis, int nodes) {
    return on(
        record,
        game ->
            View.in(Wording.english()).of(game, tutor(millis, nodes).values(game)).get("values"));
  }

  @JSExport
  public static @Nullable JSObject lesson(String id, Object words) {
    return Reply.to(() -> view(words).of(Lesson.of(Rulesets.parse(id))));
  }

  @JSExport
  public static @Nullable JSObject puzzles(
      String id, String name, int difficulty, int count, int seed, Object words) {
    return Reply.to(
        () -> {
          Ruleset rules = Rulesets.parse(id);
          Puzzle.Theme theme = Given.named(Puzzle.Theme.values(), name);
          return theme == Puzzle.Theme.WIN_THE_ENDING && !Solver.accepts(rules)
              ? List.of()
              : Tutor.create().puzzles(rules, theme, difficulty, count, seed).stream()
                  .map(view(words)::of)
                  .toList();
        });
  }

  private static @Nullable JSObject on(String record, Function<Game, @Nullable Object> call) {
    return Reply.to(() -> call.apply(GameRecord.parse(record).game()));
  }

  private static Map<String, @Nullable Object> withRecord(Ruling ruling, Object words) {
    Map<String, @Nullable Object> view = view(words).of(ruling);
    view.put("game", GameRecord.of(ruling.game()).write());
    return view;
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
