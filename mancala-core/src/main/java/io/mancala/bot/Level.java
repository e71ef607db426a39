package io.mancala.bot;

import io.mancala.Wording;
import java.util.Locale;

/** How well a {@link Bot} plays, weakest first. */
public enum Level {
  /** Plays at random. */
  BEGINNER(0, 1),
  /** Takes the most it can in this turn, but plays one move in three at random. */
  EASY(1, 1 / 3.0),
  /** Considers the reply to its turn. */
  MEDIUM(2, 0),
  /** Looks five turns ahead. */
  HARD(5, 0),
  /** Searches for the whole of its budget; see {@link AlphaBeta}. */
  STRONGEST(Integer.MAX_VALUE, 0);

  private final int turns;
  private final double randomShare;

  Level(int turns, double randomShare) {
    this.turns = turns;
    this.randomShare = randomShare;
  }

  Bot bot(long seed) {
    return this == STRONGEST
        ? AlphaBeta.create().withSeed(seed)
        : new Handicap(turns, 0, randomShare).counting(seed);
  }

  /** Returns the name to show a player. */
  public String displayName(Wording wording) {
    return wording.say("level." + name().toLowerCase(Locale.ROOT));
  }
}
