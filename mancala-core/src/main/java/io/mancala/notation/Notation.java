package io.mancala.notation;

import io.mancala.Cell;
import io.mancala.Game;
import io.mancala.LimitExceededException;
import io.mancala.MancalaException;
import io.mancala.Move;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.Lent;
import io.mancala.internal.Setup;
import io.mancala.internal.Traits;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The ways that moves and positions are written. The examples show the 4-seed game after {@code S3
 * S6}. A notation with no form of its own for positions uses the native one.
 */
public enum Notation {
  /** This library's: {@code S3 S6} or {@code 3 6}. */
  NATIVE(new NativeDialect()),
  /** Cell indices from 0: {@code 2 5}; {@code 4,4,0,5,5,0,2,5,5,5,5,4,4,0}. */
  ARRAY(new ArrayDialect(0)),
  /**
   * Wikipedia's: cells from 1, a dash joining the moves of one turn: {@code 3-6}; positions as in
   * {@link #ARRAY}.
   */
  BINS(new BinsDialect()),
  /** Pits from 0 on each side, a dash changing player: {@code 25}. At most 10 pits. */
  IRVING(new IrvingDialect()),
  /**
   * Cell 0 is North's store: {@code 3 6}; {@code 0,4,4,0,5,5,0,2,5,5,5,5,4,4}. In Oware, pits from
   * 0: {@code 2}; {@code 1 | 0 0 | 4 4 0 5 5 5 5 4 4 4 4 4}.
   */
  OPENSPIEL(new OpenSpielDialect()),
  /**
   * The Kalah Game Protocol's: {@code 3 6}; {@code <6,2,0,4,4,0,5,5,0,5,5,5,5,4,4>}. Its server
   * shows an agent the board as South, so South is to move unless the caller says otherwise. Under
   * {@code kgp} a board gives its own size.
   */
  KGP(new KgpDialect()),
  /** Capitals for South, small letters for North: {@code CF}; {@code +2} may follow a capture. */
  LETTERS(new LettersDialect()),
  /**
   * For Togyzkumalak: starting pit, landing pit, then the new total or {@code X}: {@code 1. 87(10)
   * 68X}. At most 9 pits.
   */
  PLAYOK(new PlayOkDialect()),
  /**
   * The board as it lies before South, {@code 0 | 4 4 5 5 5 5 / 4 4 0 5 5 0 | 2}, or a {@link
   * Position#diagram()}. Moves are native.
   */
  TABLE(new TableDialect()),
  /** Aualé's, for Oware: {@code 1. C}; {@code 4-4-0-5-5-5-5-4-4-4-4-4-0-0-N}. */
  OGN(new OgnDialect()),
  /**
   * For Oware, Togyzkumalak and Bestemshe: {@code c1f2}; {@code 4S,4S,4S,4S,4S,5S/4S,4S,1,5S,5S,5S
   * 0 0 N 1}.
   */
  PLAYSTRATEGY(new PlayStrategyDialect()),
  /**
   * Oware's houses, from 1, with no number for a store: {@code 3 7}; {@code
   * 4,4,0,5,5,5,5,4,4,4,4,4,0,0}.
   */
  HOUSES(new HousesDialect(1)),
  /** The same from 0: {@code 2 6}. */
  HOUSES0(new HousesDialect(0));

  @SuppressWarnings("ImmutableEnumChecker") // A dialect has no state.
  final Dialect dialect;

  Notation(Dialect dialect) {
    this.dialect = dialect;
  }

  /**
   * Returns the notation with this name, in any letter case.
   *
   * @throws NotationException if there is none
   */
  public static Notation parse(String name) {
    for (Notation notation : values()) {
      if (notation.name().equalsIgnoreCase(UserText.fold(name))) {
        return notation;
      }
    }
    throw new NotationException(
        "unknown notation "
            + UserText.quote(name)
            + "; the notations are "
            + Arrays.toString(values()));
  }

  /**
   * Plays written moves from a position.
   *
   * @throws MancalaException if the text is malformed or too long, or a move is illegal
   */
  public Game readMoves(Position start, String moves) {
    ReadOptions options = ReadOptions.defaults().withStart(start).withNotation(this);
    return RecordReader.ofMoves(moves, options).only().toRecord().game();
  }

  /**
   * Writes a game's moves on one line.
   *
   * @throws NotationException if this notation cannot name that many pits, or a store in which a
   *     move ends
   */
  public String writeMoves(Game game) {
    return writeMoves(game, moves -> "");
  }

  /**
   * Writes a game as a whole file. {@link #OGN} and {@link #PLAYSTRATEGY} write their programs'
   * own; the others write tags that this library reads.
   *
   * @throws NotationException as {@link #writeMoves} and {@link #requireMadeFor} do, or if that
   *     program would play the game otherwise
   */
  public String writeGame(GameRecord record) {
    requireMadeFor(record.game().rules());
    return this == NATIVE ? record.write() : Export.write(this, record);
  }

  /**
   * Checks that the programs which use this notation play a game. A user's own game passes.
   *
   * @throws NotationException if they do not
   */
  public void requireMadeFor(Ruleset rules) {
    if (!isFor(rules)) {
      throw new NotationException(
          this
              + " notation is for "
              + dialect.games().stream().map(Ruleset::id).collect(Collectors.joining(", "))
              + ", and cannot hold a game of "
              + rules.id());
    }
  }

  /** Writes moves, with any text after each number of them. */
  String writeMoves(Game game, IntFunction<String> after) {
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
            this
                + " notation cannot hold "
                + move
                + " of "
                + game.rules().id()
                + ", which ends in a store");
      }
      text.append(dialect.before(previous, move, opensRound ? ++rounds : 0));
      text.append(move.pit() == Move.SWAP ? move.toString() : dialect.write(move));
      text.append(after.apply(++played));
      previous = move;
    }
    return text.toString();
  }

  /**
   * Reads a position whose text, or notation, says who is to move.
   *
   * @throws MancalaException if the text is malformed, holds too many seeds, or does not say
   */
  public Position readPosition(Ruleset rules, String text) {
    return position(rules, text, null);
  }

  /**
   * Reads a position, with the side to move for a form that does not say. In other programs' forms,
   * a board on which the game has ended is read as finished and swept. The native form and the
   * diagram are always accepted.
   *
   * @throws MancalaException if the text is malformed or holds too many seeds
   */
  public Position readPosition(Ruleset rules, String text, Side toMove) {
    return position(rules, text, Objects.requireNonNull(toMove));
  }

  Position position(Ruleset named, String text, @Nullable Side toMove) {
    BoardForm form = formOf(named, text);
    if (form == null) {
      return Position.parse(named, text);
    }
    Position start = rules(named, text).start();
    Setup setup = setup(start.rules(), text);
    Side side = toMove != null ? toMove : form.usualMover();
    Setup.Checked<Position> south = setup.orToMove(side == Side.NORTH ? 1 : 0).under(start);
    if (side != null || setup.turn != Setup.UNSTATED) {
      return south.orThrow(problem -> bad(text, problem));
    }
    // The side need not be said if the game is over, and alike, whoever is to move.
    Position north = setup.orToMove(1).under(start).position;
    Position either = north != null ? north : south.orThrow(problem -> bad(text, problem));
    if (!either.isOver() || !either.equals(south.position)) {
      throw new NotationException(
          NotationException.Code.AMBIGUOUS,
          "the position "
              + UserText.quote(text)
              + " does not say who is to move; give the side, as --to-move S or --to-move N does");
    }
    return either;
  }

  /** Returns the rules of a board that is said to be under some. */
  Ruleset rules(Ruleset named, String text) {
    BoardForm form = formOf(named, text);
    return form == null ? named : reading(text, () -> form.rules(named, text));
  }

  /** Reads a board in this notation or the native one, without asking whether it is a position. */
  Setup setup(Ruleset rules, String text) {
    BoardForm form = formOf(rules, text);
    Position start = rules.start();
    return form == null
        ? Lent.model(start).read(start, text)
        : reading(text, () -> form.read(rules, text));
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
        (dialect == NATIVE.dialect ? TABLE : this)
            + " position "
            + UserText.quote(text)
            + ": "
            + problem);
  }

  /**
   * Writes a position. Other programs' forms may leave out the side to move and any extra state.
   */
  public String writePosition(Position position) {
    BoardForm form = dialect.boards(position.rules());
    return form == null ? position.toString() : form.write(position);
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the form that a position's text is in; null for the native one. */
  @Nullable BoardForm formOf(Ruleset rules, String text) {
    if (text.length() > UserText.MAX_POSITION_LENGTH) {
      throw new LimitExceededException(UserText.POSITION_TOO_LONG);
    }
    return UserText.isPositionText(text)
        ? null
        : (TableDialect.isDiagram(UserText.fold(text))
                    || (dialect.boards(rules) == null && UserText.fold(text).contains("|"))
                ? TABLE
                : this)
            .dialect.boards(rules);
  }

  /** Returns whether it is made for some rules. A user's are given the benefit of the doubt. */
  boolean isFor(Ruleset rules) {
    return dialect.games().isEmpty()
        || Traits.of(rules).family.isEmpty()
        || dialect.games().stream().anyMatch(game -> Traits.sameFamily(rules, game));
  }

  void requireFits(Ruleset rules) {
    if (rules.pits() > dialect.mostPits()) {
      throw new NotationException(
          this
              + " notation names at most "
              + dialect.mostPits()
              + " pits, but "
              + rules.id()
              + " has "
              + rules.pits());
    }
  }
}
