package io.mancala.internal;

/**
 * The base of rulesets that may be plain six-pit Kalah, for which {@link PackedMove} has a
 * shortcut. It has no method, so nothing of it shows in the API.
 */
public abstract class Packable {

  /**
   * The fewest facing seeds with which a lone last seed captures, or {@link PackedMove#DECLINED}.
   */
  final int leastFacing;

  /** Says which capture these rules have, if they are plain six-pit Kalah. */
  protected Packable(int leastFacing) {
    this.leastFacing = leastFacing;
  }
}
