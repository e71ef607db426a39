package io.mancala.notation.dialects;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Setup;
import io.mancala.Side;
import io.mancala.rules.Rulesets;
import io.mancala.text.UserText;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A dialect under its name, with the reading and writing that all dialects share. Immutable. */
public final class Syntax {
  public static final Syntax NATIVE = new Syntax("native", new NativeDialect());
  public static final Syntax TABLE = new Syntax("table", new TableDialect());

  public final Dialect dialect;
  private final String name;

  /** Takes the name that tags and messages use. */
  public Syntax(String name, Dialect dialect) {
    this.name = name;
    this.dialect = dialect;
  }

  /** Returns the one of some notations that has a name, in any letter case. */
  public static Syntax named(String name, List<Syntax> all) {
    return all.stream()
        .filter(each -> each.name.equalsIgnoreCase(UserText.fold(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new NotationException(
                    "unknown notation " + UserText.quote(name) + "; the notations are " + all));
  }

  /** Writes moves, alone or for a whole file, with any text after each number of them. */
  public String writeMoves(Game game, boolean inFile, IntFunction<String> after) {
    requireFits(game.rules());
    int played = 0;
    StringBuilder text = new StringBuilder();
    Move previous = null;
    int rounds = 0;
    for (Move move : game.moves()) {
      boolean opensRound =
          previous == null || (move.side() == Side.SOUTH && !previous.earnsExtraMove());
      if (dialect.namesLanding() && move.landing().filter(Cell::isStore).isPresent()) {
        throw new NotationException(
            String.format(
                "%s notation cannot hold %s of %s, which ends in a store",
                this, move, game.rules().id()));
      }
      int round = opensRound ? ++rounds : 0;
      text.append(
          inFile
              ? dialect.beforeInFile(previous, move, round)
              : dialect.before(previous, move, round));
      text.append(move.pit() == Move.SWAP ? move.toString() : dialect.write(move));
      text.append(Move.isClockwise(move.pit()) ? "<" : "");
      text.append(after.apply(++played));
      previous = move;
    }
    return text.toString();
  }

  /** Reads a position, with the side to move for a form that does not say. */
  public Position position(Ruleset named, String text, @Nullable Side toMove) {
    if (formOf(named, text) == null) {
      return Position.parse(named, text);
    }
    Setup setup = setup(rules(named, text), text, toMove);
    try {
      return setup.toPosition();
    } catch (NotationException e) {
      throw e.code() != NotationException.Code.AMBIGUOUS
          ? bad(text, e.reason())
          : new NotationException(
              e.code(),
              "the position "
                  + UserText.quote(text)
                  + " does not say who is to move; give the side, as --to-move S or --to-move N"
                  + " does");
    }
  }

  /** Returns the rules of a board that is said to be under some. */
  public Ruleset rules(Ruleset named, String text) {
    BoardForm form = formOf(named, text);
    return form == null ? named : reading(text, () -> form.rules(named, text));
  }

  /** Reads a board in this notation or the native one, without asking whether it is a position. */
  public Setup setup(Ruleset rules, String text) {
    BoardForm form = formOf(rules, text);
    return form == null ? Setup.parse(rules, text) : reading(text, () -> form.read(rules, text));
  }

  /** Reads a board likewise. If it does not say who is to move, that side or the usual one is. */
  public Setup setup(Ruleset rules, String text, @Nullable Side toMove) {
    BoardForm form = formOf(rules, text);
    Setup setup = setup(rules, text);
    Side side = toMove != null || form == null ? toMove : form.usualMover();
    return side == null || setup.toMove().isPresent() || setup.isMarkedOver()
        ? setup
        : setup.withToMove(side);
  }

  private <T> T reading(String text, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (NotationException e) {
      throw bad(text, e.reason());
    }
  }

  private NotationException bad(String text, String problem) {
    return new NotationException(
        NotationException.Code.BAD_POSITION,
        (equals(NATIVE) ? TABLE : this) + " position " + UserText.quote(text) + ": " + problem);
  }

  /** Returns the notation that a board is written in: ours, the table's or this one. */
  public Syntax ofBoard(Ruleset rules, String text) {
    if (text.length() > UserText.MAX_POSITION_LENGTH) {
      throw new LimitExceededException(UserText.POSITION_TOO_LONG);
    }
    String folded = UserText.fold(text);
    boolean hasRows = folded.contains("|") || (folded.contains("/") && folded.matches("[\\d ,/]+"));
    boolean isTable = TableDialect.isDiagram(folded) || (dialect.boards(rules) == null && hasRows);
    return UserText.isPositionText(text) ? NATIVE : isTable ? TABLE : this;
  }

  private @Nullable BoardForm formOf(Ruleset rules, String text) {
    return ofBoard(rules, text).dialect.boards(rules);
  }

  /** Returns whether it is made for some rules. A user's are given the benefit of the doubt. */
  public boolean isFor(Ruleset rules) {
    Ruleset game = Rulesets.usual(rules);
    return dialect.games().isEmpty()
        || dialect.games().contains(game)
        || !Rulesets.presets().contains(game);
  }

  /** Returns the ids of the games that it is made for. */
  public String games() {
    return dialect.games().stream().map(Ruleset::id).collect(Collectors.joining(", "));
  }

  /** Checks that it can name every pit of some rules. */
  public void requireFits(Ruleset rules) {
    if (rules.pits() > dialect.mostPits()) {
      throw new NotationException(
          String.format(
              "%s notation names at most %s pits, but %s has %s",
              this, dialect.mostPits(), rules.id(), rules.pits()));
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
