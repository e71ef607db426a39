package io.mancala.notation;

import io.mancala.Game;
import io.mancala.MancalaException;
import io.mancala.NotationException;
import io.mancala.Position;
import io.mancala.Ruleset;
import io.mancala.Side;
import io.mancala.internal.text.UserText;
import java.util.Arrays;
import java.util.Locale;

/**
 * The ways that moves and positions are written. The examples show the 4-seed game after {@code S3
 * S6}. A notation with no form of its own for positions uses the native one.
 */
public enum Notation {
  /** This library's: {@code S3 S6} or {@code 3 6}. */
  NATIVE,
  /** Cell indices from 0: {@code 2 5}; {@code 4,4,0,5,5,0,2,5,5,5,5,4,4,0}. */
  ARRAY,
  /**
   * Wikipedia's: cells from 1, a dash joining the moves of one turn: {@code 3-6}; positions as in
   * {@link #ARRAY}.
   */
  BINS,
  /** Pits from 0 on each side, a dash changing player: {@code 25}. At most 10 pits. */
  IRVING,
  /** Cell 0 is North's store: {@code 3 6}; {@code 0,4,4,0,5,5,0,2,5,5,5,5,4,4}. */
  OPENSPIEL,
  /** The Kalah Game Protocol's: {@code 3 6}; {@code <6,2,0,4,4,0,5,5,0,5,5,5,5,4,4>}. */
  KGP,
  /** Capitals for South, small letters for North: {@code CF}; {@code +2} may follow a capture. */
  LETTERS,
  /**
   * For Togyzkumalak: starting pit, landing pit, then the new total or {@code X}: {@code 1. 87(10)
   * 68X}. At most 9 pits.
   */
  PLAYOK;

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
   * @throws NotationException if this notation cannot name that many pits
   */
  public String writeMoves(Game game) {
    return MoveWriter.write(this, game);
  }

  /**
   * Reads a position. Other programs' forms carry no side to move, so it is given here, and a board
   * on which the game has ended is read as finished and swept. The native form is always accepted,
   * and its own side to move counts.
   *
   * @throws MancalaException if the text is malformed or holds too many seeds
   */
  public Position readPosition(Ruleset rules, String text, Side toMove) {
    return CellList.isUsedBy(this) && !UserText.fold(text).contains("/")
        ? CellList.read(this, rules, text, toMove)
        : Position.parse(rules, text);
  }

  /** Writes a position. Other programs' forms leave out the side to move and any extra state. */
  public String writePosition(Position position) {
    return CellList.isUsedBy(this) ? CellList.write(this, position) : position.toString();
  }

  /** Returns the name in lower case. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  void requireFits(Ruleset rules) {
    int most = this == IRVING ? 10 : this == PLAYOK ? 9 : Ruleset.MAX_PITS;
    if (rules.pits() > most) {
      throw new NotationException(
          this
              + " notation names at most "
              + most
              + " pits, but "
              + rules.id()
              + " has "
              + rules.pits());
    }
  }

  /** Returns the number of South's pit 1 if moves are cell numbers; else -1. */
  int firstCell() {
    return this == ARRAY ? 0 : this == BINS || this == OPENSPIEL ? 1 : -1;
  }
}
