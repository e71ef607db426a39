package io.mancala.tutor;

import io.mancala.Cell;
import io.mancala.Message;
import io.mancala.Move;
import io.mancala.Side;
import io.mancala.ValueObject;
import io.mancala.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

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
    /** After this turn the mover threatens to capture so many seeds by playing the pits. */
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
    /** The pit, a tempting move, seems to cost so many seeds. */
    OTHER_LOOKS_WORSE,
    /** No move is, or looks, better than the pit. */
    AS_GOOD,
    /** After the pit, the mover can capture whatever the opponent plays. */
    FORCES_CAPTURE,
    /** After any move but the pit, the opponent can force a capture. */
    ONLY_DEFENCE
  }

  private final Kind kind;
  private final List<Integer> pits;
  private final int seeds;
  private final String key;
  private final Side opponent;

  /** The key is that of a clause in the wording, less its prefix. */
  Reason(Kind kind, List<Integer> pits, int seeds, String key, Side opponent) {
    super(kind, List.copyOf(pits), seeds, key, opponent);
    this.kind = kind;
    this.pits = List.copyOf(pits);
    this.seeds = seeds;
    this.key = key;
    this.opponent = opponent;
  }

  static Reason extraMove(Move move) {
    boolean inStore = move.landing().equals(Optional.of(Cell.storeOf(move.side())));
    return new Reason(
        Kind.EXTRA_MOVE,
        List.of(move.pit()),
        move.before().seeds(move.side(), Move.pitNumber(move.pit())),
        inStore ? "extra-move.store" : "extra-move",
        move.side().opponent());
  }

  /** Returns the kind of fact. */
  public Kind kind() {
    return kind;
  }

  /** Returns the pits that it is about, in the order played. */
  public List<Integer> pits() {
    return pits;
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
    String clause = clause(wording);
    int first = Math.min(1, clause.length());
    return wording.say(
        "reason",
        "why",
        clause.substring(0, first).toUpperCase(Locale.ROOT) + clause.substring(first));
  }

  String clause(Wording wording) {
    return wording.say(
        key(),
        "side",
        opponent,
        "seeds",
        Math.abs(seeds),
        "moves",
        pits.size(),
        "pits",
        name(pits),
        "rest",
        name(pits.subList(1, pits.size())));
  }

  private static Message name(List<Integer> pits) {
    if (pits.isEmpty()) {
      return wording -> "";
    }
    List<Message> parts = new ArrayList<>();
    for (int pit : pits) {
      parts.add(Message.of("hint.then"));
      parts.add(
          Message.of(
              pit == Move.SWAP
                  ? "hint.the-swap"
                  : Move.isClockwise(pit) ? "hint.pit.clockwise" : "hint.pit",
              "pit",
              Move.pitNumber(pit)));
    }
    return Message.joined("hint.pits", parts.subList(1, parts.size()));
  }
}
