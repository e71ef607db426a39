package io.mancala.referee;

import io.mancala.Clause;
import io.mancala.Game;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Step;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.notation.Fault;
import io.mancala.notation.Replay;
import io.mancala.notation.Transcript;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where one game first goes differently under two rulesets. Immutable and safe across threads. */
public final class Comparison extends ValueObject {
  /** What one of the rulesets makes of the move at which they part. */
  public static final class Branch extends ValueObject {
    private final Position position;
    private final Clause clause;

    /** The fault of a move that these rules refuse, or else the sentences of one that they play. */
    private final @Nullable Fault fault;

    private final List<Sentence> told;

    private Branch(Position position, Clause clause, @Nullable Fault fault, List<Sentence> told) {
      super(position, clause, fault, told);
      this.position = position;
      this.clause = clause;
      this.fault = fault;
      this.told = told;
    }

    /** Returns the board after the move, or before it if these rules refuse it. */
    public Position position() {
      return position;
    }

    /** Returns the rule that makes the difference. */
    public Clause clause() {
      return clause;
    }

    /** Returns what happens, in English. */
    public String message() {
      return message(Wording.english());
    }

    /** Returns what happens, in a wording. */
    public String message(Wording wording) {
      return fault != null
          ? wording.say("comparison.refused", "cause", fault.message(wording))
          : told.isEmpty()
              ? wording.say("comparison.start")
              : told.stream()
                  .map(sentence -> sentence.text(wording))
                  .collect(Collectors.joining(" "));
    }

    /** Returns the rules, what happens and the clause's id. */
    @Override
    public String toString() {
      return position.rules().id() + ": " + message() + " [" + clause.id() + "]";
    }
  }

  private final int moveNumber;
  private final Branch first;
  private final Branch second;

  private Comparison(int moveNumber, Branch first, Branch second) {
    super(moveNumber, first, second);
    this.moveNumber = moveNumber;
    this.first = first;
    this.second = second;
  }

  /**
   * Plays a game under its own rules and under others. The result is empty if they never part: they
   * may both refuse one move.
   *
   * @throws NotationException if the other rules have another number of pits, or cannot hold the
   *     start
   */
  public static Optional<Comparison> of(Transcript game, Ruleset other) {
    Replay one = game.replay();
    Replay two = game.replay(other);
    int shared = Math.min(one.game().moveCount(), two.game().moveCount());
    int number = 0;
    while (number <= shared
        && Variant.isAlike(one.game().positionAt(number), two.game().positionAt(number))) {
      number++;
    }
    if (number > shared && one.game().moveCount() == two.game().moveCount()) {
      return Optional.empty();
    }
    return Optional.of(new Comparison(number, branch(one, two, number), branch(two, one, number)));
  }

  /** Returns the move at which they part, counted from 1; 0 if their starts differ. */
  public int moveNumber() {
    return moveNumber;
  }

  /** Returns what happens under the game's own rules. */
  public Branch first() {
    return first;
  }

  /** Returns what happens under the other rules. */
  public Branch second() {
    return second;
  }

  /** Returns the move's number, and a line for each branch. */
  @Override
  public String toString() {
    return moveNumber + "\n" + first + "\n" + second;
  }

  private static Branch branch(Replay own, Replay other, int number) {
    Game game = own.game();
    if (number == 0) {
      Clause setUp =
          game.rules().clauses().isEmpty() ? Clause.TURNS : game.rules().clauses().get(0);
      return new Branch(game.positionAt(0), setUp, null, List.of());
    }
    if (number > game.moveCount()) {
      Fault fault = own.fault().get();
      return new Branch(game.position(), fault.clause(), fault, List.of());
    }
    Move move = game.moves().get(number - 1);

    List<Step> steps = move.steps();
    List<Step> others =
        number > other.game().moveCount()
            ? List.of()
            : other.game().moves().get(number - 1).steps();
    int at = 0;
    while (at < steps.size() - 1
        && at < others.size()
        && sameEffect(steps.get(at), others.get(at))) {
      at++;
    }
    Clause clause =
        at < others.size()
            ? counterpart(game.rules(), steps.get(at).clause(), others.get(at).clause())
            : steps.get(at).clause();
    return new Branch(move.after(), clause, null, Sentence.explain(move));
  }

  private static boolean sameEffect(Step one, Step two) {
    return one.kind() == two.kind()
        && one.side() == two.side()
        && one.cell().equals(two.cell())
        && one.seeds() == two.seeds();
  }

  /**
   * Prefers these rules' own reading of the clause that the others apply: K9b, when K9a ends their
   * game and this one just goes on.
   */
  private static Clause counterpart(Ruleset rules, Clause own, Clause other) {
    return rules.clauses().stream()
        .filter(clause -> !clause.id().equals(other.id()) && stem(clause).equals(stem(other)))
        .findFirst()
        .orElse(own);
  }

  private static String stem(Clause clause) {
    return clause.id().replaceFirst("[a-z]$", "");
  }
}
