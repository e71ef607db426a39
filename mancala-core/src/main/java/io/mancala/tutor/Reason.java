package io.mancala.tutor;

import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.Trait;
import io.mancala.ValueObject;
import io.mancala.Wording;
import io.mancala.text.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One fact behind a {@link Hint}, with the values an app needs to word it itself. Immutable and
 * safe across threads.
 */
public final class Reason extends ValueObject implements Message {
  /** The kinds of fact, and what the pits and seeds of each are. A later release may add more. */
  public enum Kind {
    /** The pit is the only legal move. */
    ONLY_MOVE,
    /** The pit, with so many seeds, earns another move. */
    EXTRA_MOVE,
    /** The pits can be played in one turn, adding so many seeds to the store. */
    CHAIN,
    /** The pit captures so many seeds. */
    CAPTURE,
    /** The pits, played in one turn, end the game with so many seeds as the mover's score. */
    ENDS_GAME,
    /**
     * The opponent, if to move, would do best to capture so many seeds by playing the pits; after
     * this turn, fewer.
     */
    MEETS_THREAT,
    /** After this turn the opponent does best to capture so many seeds by playing the pits. */
    ALLOWS_CAPTURE,
    /** With best play for a few turns, the mover captures so many seeds by playing the pit. */
    MAKES_THREAT,
    /** South's final margin is, or is estimated at, so many seeds. */
    OUTLOOK,
    /** After the pit, a tempting move that is worse, the opponent would capture so many seeds. */
    AVOIDS_CAPTURE,
    /** The pit puts so many seeds in the mover's store. */
    BANKS,
    /** The pit keeps all of its so many seeds in the mover's row. */
    KEEPS_SEEDS,
    /** The pit sows so many seeds on the opponent's side. */
    FEEDS,
    /** The swap takes the opponent's side of the board. */
    SWAP,
    /**
     * After the pit, a tempting move that is worse, South's final margin is proven to be so many
     * seeds.
     */
    OTHER_IS_WORSE,
    /** The pit, a tempting move, costs about so many seeds, but only far ahead. */
    OTHER_LOOKS_WORSE,
    /** No move is, or looks, better than the pit. */
    AS_GOOD,
    /** After the pit, the mover can capture whatever the opponent plays. */
    FORCES_CAPTURE,
    /** After any move but the pit, the opponent can force a capture. */
    ONLY_DEFENCE,
    /** After the pit, a move that is worse, the opponent would win so many seeds. */
    AVOIDS_LOSS,
    /** With best play, the pit wins so many seeds in later turns. */
    WINS_SEEDS,
    /** The move keeps spare moves, so that the pit, with so many seeds, need not be emptied. */
    KEEPS_MOVES,
    /** So many seeds of the pit are counted out. */
    COUNTED
  }

  private final Kind kind;
  private final List<Move> moves;
  private final int seeds;
  private final String key;
  private final Side opponent;

  private final Object[] more;

  Reason(Kind kind, Move move, int seeds, String key, Object... more) {
    this(kind, List.of(move), seeds, key, move.side(), more);
  }

  /**
   * The key is that of a clause in the wording, less its prefix, and it may have more arguments.
   */
  Reason(Kind kind, List<Move> moves, int seeds, String key, Side advised, Object... more) {
    super(kind, Lines.pits(moves), seeds, key, advised, more);
    this.kind = kind;
    this.moves = moves;
    this.seeds = seeds;
    this.key = key;
    this.opponent = advised.opponent();
    this.more = more;
  }

  /** Returns the kind of fact. */
  public Kind kind() {
    return kind;
  }

  /** Returns the pits that it is about, in the order played. */
  public List<Integer> pits() {
    return List.copyOf(Lines.pits(moves));
  }

  /** Returns the number of seeds that it is about. */
  public int seeds() {
    return seeds;
  }

  /** Returns the opponent of the player who is advised. */
  public Side opponent() {
    return opponent;
  }

  /** Returns its key in a {@link Wording}, which tells cases of one kind apart. */
  public String key() {
    return "reason." + key;
  }

  /** Returns the fact in a wording. */
  @Override
  public String toString(Wording wording) {
    return sentence(clause(wording), wording);
  }

  static String sentence(String clause, Wording wording) {
    return wording.say("reason", "why", UserText.capitalised(clause));
  }

  String clause(Wording wording) {
    Object[] usual = {"side", opponent, "seeds", Math.abs(seeds), "moves", moves.size()};
    Object[] named = {"pits", name(moves), "rest", name(moves.subList(1, moves.size()))};
    return wording.say(key(), Stream.of(more, usual, named).flatMap(Stream::of).toArray());
  }

  /** Returns the fact as told of a move that has been played, and to nobody in particular. */
  Message aside() {
    return wording -> wording.sayOr("did." + key, clause(wording));
  }

  /** Returns what a key adds for a move's direction, in a game that has a choice of them. */
  static String direction(Move move) {
    String usual = move.before().rules().traits().has(Trait.BOTH_WAYS) ? ".counter-clockwise" : "";
    return Move.isClockwise(move.pit()) ? ".clockwise" : usual;
  }

  static Message name(List<Move> moves) {
    if (moves.isEmpty()) {
      return wording -> "";
    }
    List<Message> parts = new ArrayList<>();
    for (Move move : moves) {
      parts.add(Message.of("hint.then"));
      String key = move.pit() == Move.SWAP ? "hint.the-swap" : "hint.pit" + direction(move);
      parts.add(Message.of(key, "pit", Move.pitNumber(move.pit())));
    }
    return Message.joined("hint.pits", parts.subList(1, parts.size()));
  }
}
