package io.mancala.notation;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.notation.dialects.ArrayDialect;
import io.mancala.notation.dialects.BinsDialect;
import io.mancala.notation.dialects.BoardForm;
import io.mancala.notation.dialects.Dialect;
import io.mancala.notation.dialects.HousesDialect;
import io.mancala.notation.dialects.IrvingDialect;
import io.mancala.notation.dialects.KgpDialect;
import io.mancala.notation.dialects.LettersDialect;
import io.mancala.notation.dialects.OgnDialect;
import io.mancala.notation.dialects.OpenSpielDialect;
import io.mancala.notation.dialects.PlayOkDialect;
import io.mancala.notation.dialects.PlayStrategyDialect;
import io.mancala.notation.dialects.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ways that moves and positions are written. The examples show the 4-seed game after {@code S3
 * S6}. A notation with no form of its own for positions uses the native one.
 */
public enum Notation {
  /** This library's: {@code S3 S6} or {@code 3 6}. */
  NATIVE(Syntax.NATIVE),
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
  TABLE(Syntax.TABLE),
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

  static final List<Syntax> SYNTAXES =
      Stream.of(values()).map(each -> each.syntax).collect(Collectors.toList());

  @SuppressWarnings("ImmutableEnumChecker") // A syntax is immutable.
  final Syntax syntax;

  Notation(Dialect dialect) {
    syntax = new Syntax(toString(), dialect);
  }

  Notation(Syntax syntax) {
    this.syntax = syntax;
  }

  static Notation of(Syntax syntax) {
    return values()[SYNTAXES.indexOf(syntax)];
  }

  /**
   * Returns the notation with this name, in any letter case.
   *
   * @throws NotationException if there is none
   */
  public static Notation parse(String name) {
    return of(Syntax.named(name, SYNTAXES));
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
    return syntax.writeMoves(game, false, moves -> "");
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
    if (!syntax.isFor(rules)) {
      throw new NotationException(
          this
              + " notation is for "
              + syntax.games()
              + ", and cannot hold a game of "
              + rules.id());
    }
  }

  /**
   * Reads a position whose text, or notation, says who is to move.
   *
   * @throws MancalaException if the text is malformed, holds too many seeds, or does not say
   */
  public Position readPosition(Ruleset rules, String text) {
    return syntax.position(rules, text, null);
  }

  /**
   * Reads a position, with the side to move for a form that does not say. In other programs' forms,
   * a board on which the game has ended is read as finished and swept. The native form and the
   * diagram are always accepted.
   *
   * @throws MancalaException if the text is malformed or holds too many seeds
   */
  public Position readPosition(Ruleset rules, String text, Side toMove) {
    return syntax.position(rules, text, Objects.requireNonNull(toMove));
  }

  /**
   * Writes a position. Other programs' forms may leave out the side to move and any extra state.
   */
  public String writePosition(Position position) {
    BoardForm form = syntax.dialect.boards(position.rules());
    return form == null ? position.toString() : form.write(position);
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
