package io.mancala.render;

import io.mancala.Cell;
import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.IllegalMoveException;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Refusal;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.StepFrame;
import io.mancala.TakeBackException;
import io.mancala.Wording;
import io.mancala.notation.Fault;
import io.mancala.notation.GameRecord;
import io.mancala.notation.IllegalRecordException;
import io.mancala.referee.Mismatch;
import io.mancala.referee.Ruling;
import io.mancala.referee.Sentence;
import io.mancala.referee.Standing;
import io.mancala.referee.Variant;
import io.mancala.text.UserText;
import io.mancala.tutor.Answer;
import io.mancala.tutor.Cause;
import io.mancala.tutor.Exercise;
import io.mancala.tutor.Figure;
import io.mancala.tutor.Hint;
import io.mancala.tutor.Lesson;
import io.mancala.tutor.Puzzle;
import io.mancala.tutor.Reason;
import io.mancala.tutor.Review;
import io.mancala.tutor.ReviewedMove;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a client is sent: maps, lists, strings, numbers, booleans and nulls, which any JSON library
 * can write. Each call returns a new map, the caller's to change. A later release may add members.
 * Immutable and safe across threads.
 *
 * <pre>{@code
 * String json = mapper.writeValueAsString(View.in(Wording.english()).of(game));
 * }</pre>
 */
public final class View {
  private final Wording wording;

  private View(Wording wording) {
    this.wording = Objects.requireNonNull(wording);
  }

  /** Returns the view whose texts are in a wording. */
  public static View in(Wording wording) {
    return new View(wording);
  }

  /** Returns some rules, with their clauses and their options. */
  public Map<String, @Nullable Object> of(Ruleset rules) {
    return new RulesView(rules, wording).data().members;
  }

  /** Returns a position. Its members are in the view of whatever has one, too. */
  public Map<String, @Nullable Object> of(Position position) {
    Ruleset rules = position.rules();
    Stream<Cell> marked = rules.layout().cells().stream().filter(position::isMarked);
    return new Data()
        .put("position", position)
        .put("over", position.isOver())
        .put("south", position.store(Side.SOUTH))
        .put("north", position.store(Side.NORTH))
        .put("counts", IntStream.of(position.counts()).boxed())
        .put("marked", marked.map(cell -> cell.index(rules)))
        .put("toMove", position.isOver() ? null : position.toMove())
        .put("legalPits", position.legalMoves())
        .members;
  }

  /** Returns a game, as a record with no tags shows it. */
  public Map<String, @Nullable Object> of(Game game) {
    return of(GameRecord.of(game));
  }

  /** Returns a recorded game. It is over, with no move open, after a resignation too. */
  public Map<String, @Nullable Object> of(GameRecord record) {
    Game game = record.game();
    List<Data> comments = new ArrayList<>();
    for (int moves = 0; moves <= game.moveCount(); moves++) {
      for (String text : record.comments(moves)) {
        comments.add(new Data().put("after", moves).put("text", text));
      }
    }
    return new Data()
        .put("rules", game.rules().id())
        .put("start", game.positionAt(0))
        .put("played", game.moves())
        .putAll(of(game.position()))
        .put("over", record.isOver())
        .put("toMove", record.isOver() ? null : game.toMove())
        .put("legalPits", record.legalMoves())
        .put("winner", record.winner())
        .put("termination", record.termination())
        .put("ending", record.ending(wording))
        .putAll(afterRound(game))
        .put("record", record.write())
        .put("tags", record.tags())
        .put("comments", comments)
        .members;
  }

  /** Returns a move, the position after it, its sentences and its frames. */
  public Map<String, @Nullable Object> of(Move move) {
    Ruleset rules = move.before().rules();
    return new Data()
        .put("side", move.side())
        .put("pit", move.pit())
        .put("clockwise", Move.isClockwise(move.pit()))
        .put("before", move.before())
        .putAll(of(move.after()))
        .put("captured", move.captured())
        .put("again", move.earnsExtraMove())
        .putEach("sentences", Sentence.explain(move), sentence -> sentence(rules, sentence))
        .putEach("frames", move.frames(), frame -> frame(rules, frame))
        .members;
  }

  /** Returns why a move may not be played. */
  public Map<String, @Nullable Object> of(Refusal refusal) {
    return new Data()
        .put("code", refusal.reason())
        .put("clause", refusal.clause().id())
        .put("message", refusal.message(wording))
        .members;
  }

  /** Returns an error's code and its message, with its place if it is about a text. */
  public Map<String, @Nullable Object> of(MancalaException error) {
    if (error instanceof IllegalMoveException illegal) {
      return of(illegal.refusal());
    }
    Data data = new Data().put("message", error.getMessage());
    if (error instanceof NotationException bad) {
      return data.put("code", bad.code())
          .put("line", bad.line())
          .put("column", bad.column())
          .members;
    }
    String code = error instanceof TakeBackException ? "no-take-back" : "bad-argument";
    code = error instanceof IllegalRecordException ? "illegal-move" : code;
    return data.put("code", error instanceof LimitExceededException ? "limit-exceeded" : code)
        .members;
  }

  /** Returns a ruling, with the position that its legal moves lead to. */
  public Map<String, @Nullable Object> of(Ruling ruling) {
    Game game = ruling.game();
    Fault fault = ruling.fault().orElse(null);
    Mismatch mismatch = ruling.mismatch().orElse(null);
    Data data =
        new Data()
            .put("rules", game.rules().id())
            .put("legal", fault == null)
            .put("status", ruling.status())
            .putAll(of(game.position()))
            .put("moves", game.moveCount());
    if (fault == null) {
      data.putAll(afterRound(game));
    } else {
      data.put("move", fault.moveNumber())
          .put("reason", fault.message(wording))
          .put("code", fault.reason().map(Object.class::cast).orElse("wrong-effect"))
          .putAll(cited(game.rules(), fault.clause()))
          .put("text", fault.text())
          .put("line", fault.line())
          .put("column", fault.column())
          .putEach("legalMoves", game.legalMoves(), game::preview);
    }
    if (mismatch != null) {
      data.putEach("differences", mismatch.differences(), View::difference)
          .put("causes", mismatch.causes(wording));
    }
    return data.put("message", ruling.message(wording))
        .putEach("variants", ruling.alternatives(), each -> variant(each, each.toString(wording)))
        .put("notes", ruling.notes(wording))
        .put("report", ruling.toString(wording))
        .members;
  }

  /** Returns what the rules make of a board as it lies. */
  public Map<String, @Nullable Object> of(Standing standing) {
    Position position = standing.position();
    return new Data()
        .put("rules", position.rules().id())
        .put("assumes", standing.assumes())
        .putAll(of(position))
        .putEach(
            "sentences", standing.sentences(), sentence -> sentence(position.rules(), sentence))
        .put("otherReadings", standing.otherReadings(wording))
        .put("message", standing.toString(wording))
        .put("notes", standing.notes(wording))
        .members;
  }

  /** Returns a hint and its reasons. */
  public Map<String, @Nullable Object> of(Hint hint) {
    return new Data()
        .put("best", hint.move())
        .put("turn", hint.turn())
        .put("margin", hint.margin().seeds())
        .put("exact", hint.margin().isExact())
        .put("pit", hint.move().pit())
        .put("text", hint.toString(wording))
        .putEach("reasons", hint.reasons(), this::reason)
        .members;
  }

  /** Returns a review, with each of its moves. */
  public Map<String, @Nullable Object> of(Review review) {
    View reader = in(review.side().map(wording::addressing).orElse(wording));
    return new Data()
        .put("side", review.side())
        .put("startMargin", review.startMargin().seeds())
        .put("startExact", review.startMargin().isExact())
        .put("turningPoint", review.turningPoint().map(ReviewedMove::number))
        .putEach("moments", review.moments(), ReviewedMove::number)
        .put("cutShort", review.isCutShort())
        .put("summary", review.summary(wording))
        .putEach("moves", review.moves(), reader::of)
        .members;
  }

  /** Returns the verdict on one move. */
  public Map<String, @Nullable Object> of(ReviewedMove move) {
    return new Data()
        .put("move", move.number())
        .put("played", move.move())
        .put("cost", move.cost().seeds())
        .put("exact", move.cost().isExact())
        .put("better", move.better())
        .put("whyBetter", move.explanation(wording))
        .put("why", move.why().map(this::cause))
        .put("reply", move.reply())
        .put("margin", move.margin().seeds())
        .put("marginExact", move.margin().isExact())
        .put("text", move.toString(wording))
        .members;
  }

  /** Returns a puzzle and its answer. */
  public Map<String, @Nullable Object> of(Puzzle puzzle) {
    return exercise(puzzle)
        .put("answer", puzzle.answer())
        .put("difficulty", puzzle.difficulty())
        .put("best", puzzle.move())
        .put("line", puzzle.line())
        .put("theme", puzzle.theme())
        .put("reason", puzzle.reason().toString(wording))
        .members;
  }

  /** Returns a lesson, with each of its steps. */
  public Map<String, @Nullable Object> of(Lesson lesson) {
    Function<Lesson.Part, Data> step =
        part ->
            exercise(part)
                .put("clause", part.clause().id())
                .put("sentence", part.sentence(wording));
    return new Data().putEach("steps", lesson.parts(), step).members;
  }

  /** Returns the value of each move in a game, as {@code Tutor.values} gave them. */
  public Map<String, @Nullable Object> of(Game game, Map<Integer, Figure> values) {
    Function<Map.Entry<Integer, Figure>, Data> move =
        value ->
            new Data()
                .put("move", game.preview(value.getKey()))
                .put("pit", value.getKey())
                .put("margin", value.getValue().seeds())
                .put("exact", value.getValue().isExact());
    return new Data().putEach("values", values.entrySet(), move).members;
  }

  private Data exercise(Exercise exercise) {
    Function<Answer, Data> tried =
        answer ->
            new Data()
                .put("choice", answer.choice())
                .put("right", answer.isRight())
                .put("text", answer.toString(wording))
                .put("line", answer.line());
    return new Data()
        .put("position", exercise.position())
        .put("question", exercise.question(wording))
        .put("asks", exercise.asks())
        .putEach("answers", exercise.answers(), tried);
  }

  private Data reason(Reason reason) {
    return new Data()
        .put("code", reason.kind())
        .put("pits", reason.pits())
        .put("seeds", reason.seeds())
        .put("text", reason.toString(wording));
  }

  private Data cause(Cause cause) {
    Ruleset rules = cause.line().get(0).before().rules();
    return new Data()
        .put("kind", cause.kind())
        .putEach("cells", cause.cells(), cell -> cell.index(rules))
        .put("seeds", cause.seeds())
        .put("line", cause.line())
        .put("text", cause.toString(wording));
  }

  /**
   * Returns the rules one option away that would change a move, and what would come of it under
   * each.
   */
  public List<Map<String, @Nullable Object>> otherReadings(Move move) {
    return Variant.changing(move).stream()
        .map(variant -> variant(variant, variant.tell(move, wording)).members)
        .collect(Collectors.toList());
  }

  /**
   * Returns the start of the next round or the winner of the series, if a finished round has one.
   */
  private static Map<String, @Nullable Object> afterRound(Game round) {
    Data data = new Data();
    round.nextRound().ifPresent(start -> data.put("nextRound", start));
    round
        .seriesResult()
        .ifPresent(
            result -> data.put("seriesWinner", result.winner().map(UserText::code).orElse("draw")));
    return data.members;
  }

  private static Data variant(Variant variant, String text) {
    return new Data().put("rules", variant.ruleset().id()).put("text", text);
  }

  private Data sentence(Ruleset rules, Sentence sentence) {
    Map<String, Object> arguments = new LinkedHashMap<>(sentence.arguments());
    arguments.replaceAll((name, value) -> value instanceof Number ? value : value.toString());
    return new Data()
        .put("code", sentence.code())
        .putAll(cited(rules, sentence.clause()))
        .put("arguments", arguments)
        .put("text", sentence.text(wording))
        .put("steps", sentence.cells().size());
  }

  private Map<String, @Nullable Object> cited(Ruleset rules, Clause clause) {
    OptionalInt number = rules.sheetRule(clause);
    return new Data()
        .put("clause", clause.id())
        .put("sheetRule", number.isPresent() ? number.getAsInt() : null)
        .put("citation", rules.cite(clause, wording))
        .members;
  }

  private static Data frame(Ruleset rules, StepFrame frame) {
    return new Data()
        .put("kind", frame.step().kind())
        .put("side", frame.step().side())
        .put("index", frame.step().cell().index(rules))
        .put("seeds", frame.step().seeds())
        .put("counts", IntStream.of(frame.counts()).boxed())
        .put("hand", frame.hand());
  }

  private static Data difference(Mismatch.Difference difference) {
    Cell cell = difference.cell();
    Object place = cell.isStore() ? "-store" : cell.isNeutral() ? "-end" : cell.pit();
    return new Data()
        .put("cell", (cell.side() == Side.SOUTH ? "S" : "N") + place)
        .put("claimed", difference.claimed())
        .put("actual", difference.actual());
  }
}
